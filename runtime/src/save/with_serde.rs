//! The saved forms, through serde.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Error;
use super::envelope::{Kind, check_version, latest_version};
use super::in_place::{Fields, read_struct};
use super::parts::*;
use crate::checksum;
use crate::form::{Part, Put, Sink};

#[derive(Serialize)]
struct Saved<S> {
    /// While it is being read, this is 0 until it is known, since the fields may come in any order.
    version: u8,
    state: S,
    /// The checksum of the byte form.
    check: u32,
}

/// The checksum of the bytes so far.
pub(super) struct Sum(pub(super) u32);

impl Sink for Sum {
    fn take<const N: usize>(&mut self, bytes: [u8; N]) {
        self.0 = checksum::extend(self.0, &bytes);
    }
}

pub(super) fn check_of(version: u8, kind: Kind, form: &impl Put) -> u32 {
    let mut sum = Sum(checksum::extend(0, &[version, kind as u8]));
    form.put(&mut sum);
    sum.0
}

pub(super) fn write<S: Serializer>(
    kind: Kind,
    state: impl Put + Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let version = latest_version(kind as u8);
    let check = check_of(version, kind, &state);
    Saved {
        version,
        state,
        check,
    }
    .serialize(serializer)
}

/// The state of a part that is being read.
pub(super) trait State<'de> {
    const KIND: Kind;
    /// Nothing, if the part is filled in place.
    type Loaded;

    fn read<D: Deserializer<'de>>(&mut self, version: u8, from: D) -> Result<(), D::Error>;

    /// Fails unless `check` is the checksum of the byte form of what was read.
    fn finish(self, version: u8, check: u32) -> Result<Self::Loaded, Error>;
}

impl<'de, S: State<'de>> Fields<'de> for Saved<S> {
    const STRUCT: &'static str = "Saved";
    const NAMES: &'static [&'static str] = &["version", "state", "check"];

    fn read_field<D: Deserializer<'de>>(&mut self, index: usize, from: D) -> Result<(), D::Error> {
        match index {
            // It is checked at once, so that a later format isn't reported as a missing field.
            0 => check_version(u8::deserialize(from)?, S::KIND as u8)
                .map(|it| self.version = it)
                .map_err(D::Error::custom),
            1 => self.state.read(self.version, from),
            _ => u32::deserialize(from).map(|it| self.check = it),
        }
    }
}

/// Out of line, so that its callers are small enough to be inlined, which saves a copy of the part.
#[inline(never)]
pub(super) fn load<'de, S: State<'de>, D: Deserializer<'de>>(
    state: S,
    from: D,
) -> Result<S::Loaded, D::Error> {
    let (version, check) = (0, 0);
    let mut saved = Saved {
        version,
        state,
        check,
    };
    read_struct(&mut saved, from)?;
    let loaded = saved.state.finish(saved.version, saved.check);
    loaded.map_err(D::Error::custom)
}

pub(super) fn compare(check: u32, expected: u32) -> Result<(), Error> {
    (check == expected).then_some(()).ok_or(Error::Damaged)
}

/// The form of a part of fixed size, once it has been read.
struct Fixed<P: Part>(Option<P::Form>);

macro_rules! saved {
    ($($Part:ident $(($First:ty))?)+) => {$(
        impl Serialize for $Part {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                write(Kind::$Part, self.form(), serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Part {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                load(Fixed::<Self>(None), from)
            }
        }

        impl<'de> State<'de> for Fixed<$Part> {
            const KIND: Kind = Kind::$Part;
            type Loaded = $Part;

            // A format that puts the version last names its fields, so the added one can be missing.
            fn read<D: Deserializer<'de>>(&mut self, version: u8, from: D) -> Result<(), D::Error> {
                self.0 = match version {
                    $(1 => as_version(&<$First>::deserialize(from)?).ok(),)?
                    _ => Some(Deserialize::deserialize(from)?),
                };
                Ok(())
            }

            fn finish(self, version: u8, check: u32) -> Result<$Part, Error> {
                let form = self.0.ok_or(Error::Damaged)?;
                compare(check, match version {
                    $(1 => check_of(1, Self::KIND, &as_version::<$First>(&form)?),)?
                    _ => check_of(version, Self::KIND, &form),
                })?;
                $Part::from_form(form).ok_or(Error::Impossible)
            }
        }
    )+};
}

for_each_part!(saved);
