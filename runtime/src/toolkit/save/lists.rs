//! The saved forms of the parts that hold the game's own values: schedules and queues.

use super::Error;
use super::field::{Get, Put, Sink};
use super::parts::{Part, StepperForm};
use crate::events::{EventQueue, Key};
use crate::stepping::{Schedule, Stepper};
use crate::units::Span;

/// Up to `N` items, with no gaps. As bytes, their number comes first.
pub(super) struct List<T, const N: usize>(pub(super) [Option<T>; N]);

impl<T: Put, const N: usize> Put for List<T, N> {
    const BYTES: usize = 4 + N * T::BYTES;

    fn put(&self, out: &mut impl Sink) {
        let items = self.0.iter().flatten();
        (items.clone().count() as u32).put(out);
        items.for_each(|it| it.put(out));
    }
}

impl<T: Get, const N: usize> Get for List<T, N> {
    fn get(bytes: &mut &[u8]) -> Result<Self, Error> {
        let (mut items, count) = ([const { None }; N], u32::get(bytes)?);
        let places = usize::try_from(count)
            .ok()
            .and_then(|it| items.get_mut(..it));
        for place in places.ok_or(Error::OtherSize)? {
            *place = Some(T::get(bytes)?);
        }
        Ok(Self(items))
    }
}

form!(TaskForm<T> {
    id: T,
    stepper: Option<StepperForm>,
});

pub(super) type ScheduleForm<T, const N: usize> = List<TaskForm<T>, N>;

pub(super) fn schedule_form<'a, T, Id, const N: usize>(
    schedule: &'a Schedule<T, N>,
    id: impl Fn(&'a T) -> Id,
) -> ScheduleForm<Id, N> {
    List(schedule.state().map(|(name, stepper)| {
        let (id, stepper) = (id(name), stepper.map(Part::form));
        Some(TaskForm { id, stepper })
    }))
}

pub(super) fn schedule_from<T: Copy, Id, const N: usize>(
    form: ScheduleForm<Id, N>,
    id: impl Fn(Id) -> Result<T, Error>,
) -> Result<Schedule<T, N>, Error> {
    let task = |form: TaskForm<Id>| {
        let stepper = form
            .stepper
            .map(|it| Stepper::from_form(it).ok_or(Error::Impossible));
        Ok((id(form.id)?, stepper.transpose()?))
    };
    let tasks = form.0.map(|it| it.ok_or(Error::OtherSize).and_then(task));
    if let Some(error) = tasks.iter().find_map(|it| it.as_ref().err()) {
        return Err(*error);
    }
    let tasks = tasks.map(|it| it.unwrap_or_else(|_| unreachable!("there was no error")));
    Ok(Schedule::from_state(tasks))
}

form!(
    /// The waiting events come first, in the order of a binary heap. A free place has only its slot.
    PlaceForm<T> {
        handle: u64,
        due_nanos: u64,
        event: Option<T>,
    }
);

form!(QueueForm<T, N> {
    now_nanos: u64,
    postings: u64,
    places: List<PlaceForm<T>, N>,
});

pub(super) fn queue_form<'a, T, Event, const N: usize>(
    queue: &'a EventQueue<T, N>,
    event: impl Fn(&'a T) -> Event,
) -> QueueForm<Event, N> {
    let (postings, places) = queue.state();
    let mut places = places.map(|(key, waiting)| PlaceForm {
        handle: key.identity(),
        due_nanos: key.due(),
        event: waiting.map(&event),
    });
    QueueForm {
        now_nanos: queue.now().as_nanos(),
        postings,
        places: List(core::array::from_fn(|_| places.next())),
    }
}

/// The form may be of a smaller queue.
pub(super) fn queue_from<T, Event, const N: usize>(
    form: QueueForm<Event, N>,
    event: impl Fn(Event) -> Result<T, Error>,
) -> Result<EventQueue<T, N>, Error> {
    let mut places = [const { None }; N];
    for (place, saved) in places.iter_mut().zip(form.places.0.into_iter().flatten()) {
        let key = Key::new(saved.due_nanos, saved.handle);
        *place = Some((key, saved.event.map(&event).transpose()?));
    }
    let now = Span::from_nanos(form.now_nanos);
    EventQueue::from_state(now, form.postings, places).ok_or(Error::Impossible)
}
