//! The saved forms, through serde.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error as _, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Error;
use super::envelope::{Kind, VERSION, check_version};
use super::field::{Length, Put, Sink};
use super::lists::{self, List};
use super::parts::Part;
use crate::checksum;
use crate::date::Epoch;
use crate::events::{EventHandle, EventQueue, Stopwatch, Timer};
use crate::exact::Grains;
use crate::game_loop::GameTime;
use crate::processor::divide;
use crate::stepping::{Schedule, Stepper};
use crate::timelines::{AudioClock, LocalTimeline, Timeline};
use crate::units::{NANOS_PER_SECOND, Span};

#[derive(Serialize, Deserialize)]
struct Saved<F> {
    version: Version,
    state: F,
    /// The checksum of the byte form.
    check: u32,
}

/// Is checked as it is read, so that a later format isn't reported as a missing field.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
struct Version;

impl TryFrom<u8> for Version {
    type Error = Error;

    fn try_from(version: u8) -> Result<Self, Error> {
        check_version(version).map(|()| Self)
    }
}

impl From<Version> for u8 {
    fn from(_: Version) -> Self {
        VERSION
    }
}

fn check_of(kind: Kind, form: &impl Put) -> u32 {
    struct Sum(u32);

    impl Sink for Sum {
        fn take<const N: usize>(&mut self, bytes: [u8; N]) {
            self.0 = checksum::extend(self.0, &bytes);
        }
    }

    let mut sum = Sum(checksum::extend(0, &[VERSION, kind as u8]));
    form.put(&mut sum);
    sum.0
}

fn write<S: Serializer>(
    kind: Kind,
    state: impl Put + Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let (version, check) = (Version, check_of(kind, &state));
    Saved {
        version,
        state,
        check,
    }
    .serialize(serializer)
}

fn read<'de, D: Deserializer<'de>, F: Put + Deserialize<'de>, P>(
    kind: Kind,
    from: D,
    part: impl FnOnce(F) -> Result<P, Error>,
) -> Result<P, D::Error> {
    let Saved { state, check, .. } = Saved::deserialize(from)?;
    if check != check_of(kind, &state) {
        return Err(D::Error::custom(Error::Damaged));
    }
    part(state).map_err(D::Error::custom)
}

macro_rules! saved {
    ($($Part:ident)+) => {$(
        impl Serialize for $Part {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                write(Kind::$Part, self.form(), serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Part {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let part = |form| Self::from_form(form).ok_or(Error::Impossible);
                read(Kind::$Part, from, part)
            }
        }
    )+};
}

for_each_part!(saved);

/// No number in it is too large for JavaScript.
#[derive(Serialize, Deserialize)]
struct LengthForm {
    seconds: u64,
    nanos: u32,
    /// The high and the low word of those beyond the nanoseconds.
    grains: [u32; 2],
}

const NANOSECOND: Grains = Grains::from_nanos(1);

impl Serialize for Length {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (nanos, grains) = divide(self.0.get(), NANOSECOND.get() as u64);
        let (seconds, nanos) = divide(nanos, NANOS_PER_SECOND);
        let form = LengthForm {
            seconds: seconds as u64,
            nanos: nanos as u32,
            grains: [(grains >> 32) as u32, grains as u32],
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Length {
    /// A length that is too long stops at the longest, and then fails the check.
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let form = LengthForm::deserialize(from)?;
        let [high, low] = form.grains.map(u128::from);
        let seconds = Grains::from_nanos(NANOS_PER_SECOND).times(form.seconds);
        let rest = Grains::from_nanos(form.nanos.into()).plus(Grains::new(high << 32 | low));
        Ok(Self(seconds.plus(rest)))
    }
}

impl<T: Serialize, const N: usize> Serialize for List<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut items = self.0.iter().flatten();
        let mut sequence = serializer.serialize_seq(Some(items.clone().count()))?;
        items.try_for_each(|it| sequence.serialize_element(it))?;
        sequence.end()
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for List<T, N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Items(PhantomData))
    }
}

struct Items<T, const N: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for Items<T, N> {
    type Value = List<T, N>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of up to {N} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<List<T, N>, A::Error> {
        let mut items = [const { None }; N];
        let mut places = items.iter_mut();
        while let Some(item) = sequence.next_element()? {
            *places
                .next()
                .ok_or_else(|| A::Error::custom(Error::OtherSize))? = Some(item);
        }
        Ok(List(items))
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

impl<T: Serialize, const N: usize> Serialize for Schedule<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = lists::schedule_form(self, |value| Own { value });
        write(Kind::Schedule, form, serializer)
    }
}

impl<'de, T: Copy + Deserialize<'de>, const N: usize> Deserialize<'de> for Schedule<T, N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let part = |form| lists::schedule_from(form, |Own { value }| Ok(value));
        read(Kind::Schedule, from, part)
    }
}

impl<T: Serialize, const N: usize> Serialize for EventQueue<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = lists::queue_form(self, |value| Own { value });
        write(Kind::EventQueue, form, serializer)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for EventQueue<T, N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let part = |form| lists::queue_from(form, |Own { value }| Ok(value));
        read(Kind::EventQueue, from, part)
    }
}
