use core::hash::{Hash, Hasher};

use super::Stepper;
use crate::exact::Grains;
use crate::units::Ticks;

/// Steps this close are of one instant: each period that isn't whole is off by up to a grain.
const ONE_INSTANT: Grains = Grains::new(1 << 40);

/// A subsystem in a [`Schedule`], named by a value of yours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task<T> {
    /// `None` only while a save is being loaded.
    id: Option<T>,
    stepper: Option<Stepper>,
}

/// A derived hash would take an `isize`, which differs between peers.
impl<T: Hash> Hash for Task<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.iter().for_each(|it| it.hash(state));
        self.stepper.is_some().hash(state);
        self.stepper.iter().for_each(|it| it.hash(state));
    }
}

impl<T> Task<T> {
    /// Runs at the stepper's rate, with its cap and its phase.
    pub const fn stepped(id: T, stepper: Stepper) -> Self {
        let id = Some(id);
        let stepper = Some(stepper);
        Self { id, stepper }
    }

    /// Runs once at the end of each frame, and is given the frame's length.
    pub const fn every_frame(id: T) -> Self {
        let id = Some(id);
        Self { id, stepper: None }
    }

    /// How long before the end of the frame the first of the runs that are due fell due.
    fn age(&self, due: u32) -> Option<Grains> {
        let later_steps = due.checked_sub(1)?;
        let age = self.stepper.as_ref().map(|it| it.age(later_steps));
        Some(age.unwrap_or_default())
    }
}

/// Services subsystems at their own rates from one clock.
///
/// Steps run in the order in which they fell due, and those of one instant in the order of the
/// tasks. So how time is cut into frames doesn't change the order, unless a cap drops steps.
///
/// ```
/// use dusk_time::{Schedule, Span, Stepper, Task, hz};
///
/// let mut schedule = Schedule::new([
///     Task::stepped("physics", Stepper::new(hz!(120))),
///     Task::stepped("ai", Stepper::new(hz!(2)).with_phase(Span::from_millis(490))),
///     Task::every_frame("animation"),
/// ]);
///
/// let mut ran = Vec::new();
/// schedule.advance(hz!(60).period(), |task, _delta| ran.push(task));
/// assert_eq!(ran, ["physics", "ai", "physics", "animation"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule<T, const N: usize> {
    tasks: [Task<T>; N],
}

/// A derived hash would take a `usize`, which differs between peers.
impl<T: Hash, const N: usize> Hash for Schedule<T, N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tasks.iter().for_each(|it| it.hash(state));
    }
}

impl<T: Copy + PartialEq, const N: usize> Schedule<T, N> {
    /// A schedule of these tasks.
    pub const fn new(tasks: [Task<T>; N]) -> Self {
        Self { tasks }
    }

    /// Takes a frame, and calls `run` with each task that is due and the time that it covers.
    pub fn advance(&mut self, frame: impl Into<Ticks>, mut run: impl FnMut(T, Ticks)) {
        let frame = frame.into();
        let steppers = self.tasks.each_mut().map(|task| task.stepper.as_mut());
        let mut due = steppers.map(|stepper| stepper.map_or(1, |it| it.advance(frame)));
        let mut ages: [_; N] = core::array::from_fn(|index| self.tasks[index].age(due[index]));
        while let Some(index) = oldest(&ages) {
            let task = &self.tasks[index];
            due[index] -= 1;
            ages[index] = task.age(due[index]);
            if let Some(id) = task.id {
                run(id, task.stepper.as_ref().map_or(frame, Stepper::step));
            }
        }
    }

    /// A task's stepper, for its alpha or its dropped time.
    pub fn stepper(&self, id: T) -> Option<&Stepper> {
        self.tasks
            .iter()
            .find(|it| it.id == Some(id))?
            .stepper
            .as_ref()
    }

    /// A task's stepper, to change its rate.
    pub fn stepper_mut(&mut self, id: T) -> Option<&mut Stepper> {
        let task = self.tasks.iter_mut().find(|it| it.id == Some(id))?;
        task.stepper.as_mut()
    }
}

/// Of those with the greatest age, the first.
fn oldest(ages: &[Option<Grains>]) -> Option<usize> {
    let (mut oldest, mut age_to_beat) = (None, Grains::ZERO);
    for (index, age) in ages.iter().enumerate() {
        if let Some(age) = *age
            && age >= age_to_beat
        {
            (oldest, age_to_beat) = (Some(index), age.plus(ONE_INSTANT));
        }
    }
    oldest
}

/// For saves.
impl<T, const N: usize> Schedule<T, N> {
    pub(crate) fn state(&self) -> impl Iterator<Item = (&T, Option<&Stepper>)> + Clone {
        let tasks = self.tasks.iter();
        tasks.filter_map(|it| Some((it.id.as_ref()?, it.stepper.as_ref())))
    }

    /// A load fills this where it stands, since a copy may be too large for the stack.
    pub(crate) const fn unloaded() -> Self {
        let tasks = [const {
            Task {
                id: None,
                stepper: None,
            }
        }; N];
        Self { tasks }
    }

    pub(crate) fn load_task(&mut self, index: usize, id: T, stepper: Option<Stepper>) {
        if let Some(task) = self.tasks.get_mut(index) {
            (task.id, task.stepper) = (Some(id), stepper);
        }
    }

    pub(crate) fn is_loaded(&self) -> bool {
        self.tasks.iter().all(|it| it.id.is_some())
    }
}
