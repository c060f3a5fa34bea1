//! An exact length, through serde.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Length;
use crate::exact::Grains;
use crate::processor::divide;
use crate::units::NANOS_PER_SECOND;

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
