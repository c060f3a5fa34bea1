//! The saved forms, through serde.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Error;
use super::envelope::{Kind, VERSION, check_version};
use crate::checksum;
use crate::date::Epoch;
use crate::events::{EventHandle, Stopwatch, Timer};
use crate::form::{Part, Put, Sink};
use crate::game_loop::GameTime;
use crate::stepping::Stepper;
use crate::timelines::{AudioClock, LocalTimeline, Timeline};
use crate::units::Span;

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
pub(super) struct Version;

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

/// The checksum of the bytes so far.
pub(super) struct Sum(pub(super) u32);

impl Sink for Sum {
    fn take<const N: usize>(&mut self, bytes: [u8; N]) {
        self.0 = checksum::extend(self.0, &bytes);
    }
}

pub(super) fn check_of(kind: Kind, form: &impl Put) -> u32 {
    let mut sum = Sum(checksum::extend(0, &[VERSION, kind as u8]));
    form.put(&mut sum);
    sum.0
}

pub(super) fn write<S: Serializer>(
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
