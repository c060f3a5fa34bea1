use super::Stepper;
use crate::Ticks;

/// A subsystem in a [`Schedule`], named by a value of yours.
#[derive(Clone, Debug)]
pub struct Task<T> {
    id: T,
    stepper: Option<Stepper>,
}

impl<T> Task<T> {
    /// Runs at the stepper's rate, with its cap and its phase.
    pub const fn stepped(id: T, stepper: Stepper) -> Self {
        let stepper = Some(stepper);
        Self { id, stepper }
    }

    /// Runs once at the end of each frame, and is given the frame's length.
    pub const fn every_frame(id: T) -> Self {
        Self { id, stepper: None }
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
#[derive(Clone, Debug)]
pub struct Schedule<T, const N: usize> {
    tasks: [Task<T>; N],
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
        while let Some(index) = self.longest_due(&due) {
            due[index] -= 1;
            let task = &self.tasks[index];
            run(task.id, task.stepper.as_ref().map_or(frame, Stepper::step));
        }
    }

    fn longest_due(&self, due: &[u32; N]) -> Option<usize> {
        let ages = self.tasks.iter().zip(due).enumerate();
        let ages = ages.filter_map(|(index, (task, due))| {
            let later_steps = due.checked_sub(1)?;
            let age = task.stepper.as_ref().map(|it| it.age(later_steps));
            Some((index, age.unwrap_or((0, 1))))
        });
        let older =
            |a: (u128, u128), b: (u128, u128)| a.0.saturating_mul(b.1) > b.0.saturating_mul(a.1);
        let oldest = ages.reduce(|best, next| if older(next.1, best.1) { next } else { best });
        oldest.map(|(index, _)| index)
    }

    /// A task's stepper, for its alpha or its dropped time.
    pub fn stepper(&self, id: T) -> Option<&Stepper> {
        self.tasks.iter().find(|it| it.id == id)?.stepper.as_ref()
    }

    /// A task's stepper, to change its rate.
    pub fn stepper_mut(&mut self, id: T) -> Option<&mut Stepper> {
        let task = self.tasks.iter_mut().find(|it| it.id == id)?;
        task.stepper.as_mut()
    }
}
