//! The saved forms of the parts that hold the game's own values: schedules and queues.

use super::field::{Get, Put, Sink};
use super::parts::{Part, StepperForm};
use super::{ENVELOPE_BYTES, Error, Kind, Save, sealed};
use crate::events::EventQueue;
use crate::events::heap::{Heap, Key};
use crate::stepping::{Schedule, Stepper, Task};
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
    List(schedule.tasks.each_ref().map(|task| {
        let (id, stepper) = (id(&task.id), task.stepper.as_ref().map(Part::form));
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
        let (id, stepper) = (id(form.id)?, stepper.transpose()?);
        Ok(Task { id, stepper })
    };
    let tasks = form.0.map(|it| it.ok_or(Error::OtherSize).and_then(task));
    if let Some(error) = tasks.iter().find_map(|it| it.as_ref().err()) {
        return Err(*error);
    }
    let tasks = tasks.map(|it| it.unwrap_or_else(|_| unreachable!("there was no error")));
    Ok(Schedule { tasks })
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
    let mut places = queue.heap.state().map(|key| PlaceForm {
        handle: key.identity(),
        due_nanos: key.due(),
        event: queue
            .events
            .get(key.slot())
            .and_then(Option::as_ref)
            .map(&event),
    });
    QueueForm {
        now_nanos: queue.now().as_nanos(),
        postings: queue.heap.postings(),
        places: List(core::array::from_fn(|_| places.next())),
    }
}

/// The form may be of a smaller queue.
pub(super) fn queue_from<T, Event, const N: usize>(
    form: QueueForm<Event, N>,
    event: impl Fn(Event) -> Result<T, Error>,
) -> Result<EventQueue<T, N>, Error> {
    let places = form.places.0.iter().flatten();
    let keys = places.map(|it| (Key::new(it.due_nanos, it.handle), it.event.is_some()));
    let mut queue = EventQueue::starting_at(Span::from_nanos(form.now_nanos));
    queue.heap = Heap::from_state(keys, form.postings).ok_or(Error::Impossible)?;
    for place in form.places.0.into_iter().flatten() {
        let slot = queue.events.get_mut(Key::new(0, place.handle).slot());
        *slot.ok_or(Error::Impossible)? = place.event.map(&event).transpose()?;
    }
    Ok(queue)
}

fn named<T: TryFrom<u32>>(number: u32) -> Result<T, Error> {
    number.try_into().map_err(|_| Error::UnknownName(number))
}

impl<T, const N: usize> sealed::Sealed for Schedule<T, N> {}

impl<T: Copy + Into<u32> + TryFrom<u32>, const N: usize> Save for Schedule<T, N> {
    const BYTES: usize = ENVELOPE_BYTES + ScheduleForm::<u32, N>::BYTES;

    fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], Error> {
        let form = schedule_form(self, |&id| id.into());
        super::write(Kind::Schedule, &form, Self::BYTES, buffer)
    }

    fn load_next(bytes: &mut &[u8]) -> Result<Self, Error> {
        super::read(Kind::Schedule, bytes, |form| schedule_from(form, named))
    }
}

impl<T, const N: usize> sealed::Sealed for EventQueue<T, N> {}

impl<T: Copy + Into<u32> + TryFrom<u32>, const N: usize> Save for EventQueue<T, N> {
    const BYTES: usize = ENVELOPE_BYTES + QueueForm::<u32, N>::BYTES;

    fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], Error> {
        let form = queue_form(self, |&event| event.into());
        super::write(Kind::EventQueue, &form, Self::BYTES, buffer)
    }

    fn load_next(bytes: &mut &[u8]) -> Result<Self, Error> {
        super::read(Kind::EventQueue, bytes, |form| queue_from(form, named))
    }
}
