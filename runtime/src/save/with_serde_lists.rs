//! Schedules and queues through serde. A load puts each item straight into the part.

use core::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Error;
use super::envelope::Kind;
use super::in_place::{Fields, read_struct};
use super::lists::{List, PlaceForm, ScheduleLoader, TaskForm, queue_form, schedule_form};
use super::with_serde::{State, Sum, check_of, compare, load, write};
use crate::events::{EventQueue, QueueLoader};
use crate::form::{Put, Sink};
use crate::stepping::Schedule;
use crate::units::Span;

impl<I: Iterator<Item: Serialize> + Clone, const N: usize> Serialize for List<I, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut sequence = serializer.serialize_seq(Some(self.0.clone().count()))?;
        (self.0.clone()).try_for_each(|it| sequence.serialize_element(&it))?;
        sequence.end()
    }
}

/// A value of the game's. The check counts it as 0.
///
/// It is a struct, so that JSON can tell an event that is `()` or `None` from no event.
#[derive(Serialize, Deserialize)]
struct Own<T> {
    value: T,
}

impl<T> Put for Own<T> {
    const BYTES: usize = u32::BYTES;

    fn put(&self, out: &mut impl Sink) {
        0_u32.put(out);
    }
}

/// Takes the items of a list into a part.
trait Loader<'de> {
    type Item: Put + Deserialize<'de>;
    const CAPACITY: usize;

    fn take(&mut self, item: Self::Item);

    /// Why the first item that has no room is refused.
    fn overflow<E: de::Error>(_: Self::Item) -> E {
        E::custom(Error::OtherSize)
    }
}

/// A list that is being read.
struct Items<L> {
    loader: L,
    count: usize,
    /// Of the items alone, since the fields that precede them as bytes may follow them here.
    sum: Sum,
}

impl<'de, L: Loader<'de>> Items<L> {
    const fn new(loader: L) -> Self {
        let (count, sum) = (0, Sum(0));
        Self { loader, count, sum }
    }

    /// The checksum of the byte form, given that of all that precedes the list.
    fn check_after(&self, before: u32) -> u32 {
        let mut head = Sum(before);
        (self.count as u32).put(&mut head);
        // A CRC is linear, so the head adds what its remainder becomes over as many zeros.
        let mut carried = Sum(!head.0);
        (0..self.count * L::Item::BYTES).for_each(|_| carried.take([0]));
        !carried.0 ^ self.sum.0
    }
}

impl<'de, L: Loader<'de>> Visitor<'de> for &mut Items<L> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of up to {} items", L::CAPACITY)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<(), A::Error> {
        while let Some(item) = sequence.next_element::<L::Item>()? {
            if self.count == L::CAPACITY {
                return Err(L::overflow(item));
            }
            item.put(&mut self.sum);
            self.loader.take(item);
            self.count += 1;
        }
        Ok(())
    }
}

impl<T: Serialize, const N: usize> Serialize for Schedule<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = schedule_form(self, |value| Own { value });
        write(Kind::Schedule, form, serializer)
    }
}

impl<'de, T: Copy + Deserialize<'de>, const N: usize> Deserialize<'de> for Schedule<T, N> {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        filled!(Self::unloaded(), |schedule| load(
            Items::new(ScheduleLoader::new(schedule)),
            from
        ))
    }
}

impl<'de, T: Copy + Deserialize<'de>, const N: usize> Loader<'de> for ScheduleLoader<'_, T, N> {
    type Item = TaskForm<Own<T>>;
    const CAPACITY: usize = N;

    fn take(&mut self, task: Self::Item) {
        self.push(task, |id| Ok(id.value));
    }
}

impl<'de, T: Copy + Deserialize<'de>, const N: usize> State<'de>
    for Items<ScheduleLoader<'_, T, N>>
{
    const KIND: Kind = Kind::Schedule;
    type Loaded = ();

    fn read<D: Deserializer<'de>>(&mut self, _: u8, from: D) -> Result<(), D::Error> {
        from.deserialize_seq(self)
    }

    fn finish(self, version: u8, check: u32) -> Result<(), Error> {
        let before = check_of(version, Self::KIND, &[0_u8; 0]);
        compare(check, self.check_after(before))?;
        self.loader.finish()
    }
}

impl<T: Serialize, const N: usize> Serialize for EventQueue<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = queue_form(self, |value| Own { value });
        write(Kind::EventQueue, form, serializer)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for EventQueue<T, N> {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        filled!(Self::new(), |queue| load(QueueState::new(queue), from))
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Loader<'de> for QueueLoader<'_, T, N> {
    type Item = PlaceForm<Own<T>>;
    const CAPACITY: usize = N;

    fn take(&mut self, place: Self::Item) {
        let (key, event) = place.into_state();
        self.push(key, event.map(|it| it.value));
    }

    fn overflow<E: de::Error>(place: Self::Item) -> E {
        // Waiting events come before free places.
        let cause = match place.into_state() {
            (_, Some(_)) => "has more events than this queue has places",
            (_, None) => "is of a queue with more places than this one has",
        };
        E::custom(format_args!("the save {cause} ({N})"))
    }
}

struct QueueState<'a, T, const N: usize> {
    now_nanos: u64,
    postings: u64,
    places: Items<QueueLoader<'a, T, N>>,
}

impl<'a, 'de, T: Deserialize<'de>, const N: usize> QueueState<'a, T, N> {
    const fn new(queue: &'a mut EventQueue<T, N>) -> Self {
        Self {
            now_nanos: 0,
            postings: 0,
            places: Items::new(QueueLoader::new(queue)),
        }
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Fields<'de> for QueueState<'_, T, N> {
    const STRUCT: &'static str = "QueueForm";
    const NAMES: &'static [&'static str] = &["now_nanos", "postings", "places"];

    fn read_field<D: Deserializer<'de>>(&mut self, index: usize, from: D) -> Result<(), D::Error> {
        match index {
            0 => u64::deserialize(from).map(|it| self.now_nanos = it),
            1 => u64::deserialize(from).map(|it| self.postings = it),
            _ => from.deserialize_seq(&mut self.places),
        }
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> State<'de> for QueueState<'_, T, N> {
    const KIND: Kind = Kind::EventQueue;
    type Loaded = ();

    fn read<D: Deserializer<'de>>(&mut self, _: u8, from: D) -> Result<(), D::Error> {
        read_struct(self, from)
    }

    fn finish(self, version: u8, check: u32) -> Result<(), Error> {
        let before = check_of(version, Self::KIND, &[self.now_nanos, self.postings]);
        compare(check, self.places.check_after(before))?;
        let (loader, now) = (self.places.loader, Span::from_nanos(self.now_nanos));
        loader.finish(now, self.postings).ok_or(Error::Impossible)
    }
}
