//! The saved forms of the parts that hold the game's own values: schedules and queues.

use super::Error;
use crate::events::{EventQueue, Key};
use crate::form::{Part, Put, Sink};
use crate::stepping::{Schedule, Stepper, StepperForm};

/// Fills a new part where it stands.
///
/// A part may be large. The new one is a constant, and is in its `Result` from the start, because
/// each move from one type to another takes as much stack again.
macro_rules! filled {
    ($new:expr, |$part:ident| $fill:expr) => {{
        let mut result = const { Ok($new) };
        if let Ok($part) = &mut result {
            $fill?;
        }
        result
    }};
}

/// Up to `N` items, which are made as they are written. As bytes, their number comes first.
pub(super) struct List<I, const N: usize>(pub(super) I);

impl<I: Iterator<Item: Put> + Clone, const N: usize> Put for List<I, N> {
    const BYTES: usize = 4 + N * I::Item::BYTES;

    fn put(&self, out: &mut impl Sink) {
        (self.0.clone().count() as u32).put(out);
        self.0.clone().for_each(|it| it.put(out));
    }
}

form!(TaskForm<T> {
    id: T,
    stepper: Option<StepperForm>,
});

pub(super) fn schedule_form<'a, T, Id, const N: usize>(
    schedule: &'a Schedule<T, N>,
    id: impl Fn(&'a T) -> Id + Clone,
) -> List<impl Iterator<Item = TaskForm<Id>> + Clone, N> {
    List(schedule.state().map(move |(name, stepper)| TaskForm {
        id: id(name),
        stepper: stepper.map(Part::form),
    }))
}

/// Builds a schedule from its tasks. A refusal waits for the end, since damage is reported first.
pub(super) struct ScheduleLoader<'a, T, const N: usize> {
    schedule: &'a mut Schedule<T, N>,
    count: Result<usize, Error>,
}

impl<'a, T, const N: usize> ScheduleLoader<'a, T, N> {
    pub(super) const fn new(schedule: &'a mut Schedule<T, N>) -> Self {
        let count = Ok(0);
        Self { schedule, count }
    }

    pub(super) fn push<Id>(&mut self, task: TaskForm<Id>, id: impl Fn(Id) -> Result<T, Error>) {
        self.count = self.count.and_then(|index| {
            let id = id(task.id)?;
            let stepper = |form| Stepper::from_form(form).ok_or(Error::Impossible);
            let stepper = task.stepper.map(stepper).transpose()?;
            self.schedule.load_task(index, id, stepper);
            Ok(index + 1)
        });
    }

    pub(super) fn finish(self) -> Result<(), Error> {
        self.count?;
        let is_whole = self.schedule.is_loaded();
        is_whole.then_some(()).ok_or(Error::OtherSize)
    }
}

form!(
    /// The waiting events come first, in the order of a binary heap. A free place has only its slot.
    PlaceForm<T> {
        handle: u64,
        due_nanos: u64,
        event: Option<T>,
    }
);

impl<T> PlaceForm<T> {
    pub(super) fn into_state(self) -> (Key, Option<T>) {
        (Key::new(self.due_nanos, self.handle), self.event)
    }
}

form!(QueueForm<Places> {
    now_nanos: u64,
    postings: u64,
    places: Places,
});

pub(super) fn queue_form<'a, T, Event, const N: usize>(
    queue: &'a EventQueue<T, N>,
    event: impl Fn(&'a T) -> Event + Clone,
) -> QueueForm<List<impl Iterator<Item = PlaceForm<Event>> + Clone, N>> {
    let (postings, places) = queue.state();
    QueueForm {
        now_nanos: queue.now().as_nanos(),
        postings,
        places: List(places.map(move |(key, waiting)| PlaceForm {
            handle: key.identity(),
            due_nanos: key.due(),
            event: waiting.map(&event),
        })),
    }
}
