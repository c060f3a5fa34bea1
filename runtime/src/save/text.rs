//! Lengths, rates and scales as a person writes them in a config file.
//!
//! Put `#[serde(with = "dusk_time::save::text")]` on a field of one of these types. Each value reads
//! back exactly as it was.
//!
//! | Type | Reads | Writes |
//! |---|---|---|
//! | [`Span`] | A decimal and `h`, `min`, `s`, `ms`, `us` or `ns` | `"1.5s"`, `"250ms"` |
//! | [`Rate`] | Hertz: `60`, `59.94`, `"59.94"` or `"60000/1001"` | `60`, `"60000/1001"` |
//! | [`Scale`] | `2`, `0.25`, `"0.25"` or `"1/3"` | `2`, `"1/4"` |
//!
//! A format that isn't for people to read always holds a string.
//!
//! ```
//! use dusk_time::Span;
//!
//! #[derive(serde::Deserialize)]
//! struct Weapon {
//!     #[serde(with = "dusk_time::save::text")]
//!     cooldown: Span,
//! }
//!
//! let bow: Weapon = serde_json::from_str(r#"{ "cooldown": "1.5s" }"#)?;
//! assert_eq!(bow.cooldown, Span::from_millis(1500));
//! # Ok::<(), serde_json::Error>(())
//! ```

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserializer, Serializer};

use crate::exact::fraction::reduce;
use crate::form::Part;
use crate::timelines::Scale;
use crate::units::{NANOS_PER_SECOND, Rate, Span};
use sealed::Text;

/// Writes a [`Span`], a [`Rate`] or a [`Scale`].
///
/// # Errors
/// If the serializer fails.
pub fn serialize<T: Text, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.write(serializer)
}

/// Reads a [`Span`], a [`Rate`] or a [`Scale`].
///
/// # Errors
/// If the value is malformed or out of range, or is a length that has no unit or is not whole
/// nanoseconds.
pub fn deserialize<'de, T: Text, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    match from.is_human_readable() {
        true => from.deserialize_any(Reader(PhantomData)),
        false => from.deserialize_str(Reader(PhantomData)),
    }
}

mod sealed {
    #[diagnostic::on_unimplemented(message = "`save::text` takes a `Span`, a `Rate` or a `Scale`")]
    pub trait Text: Sized {
        const EXPECTED: &str;

        fn write<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;

        fn from_text(text: &str) -> Option<Self> {
            Self::from_ratio(super::ratio(text)?)
        }

        fn from_ratio(_: (u64, u64)) -> Option<Self> {
            None
        }

        fn from_float(_: f64) -> Option<Self> {
            None
        }
    }
}

struct Reader<T>(PhantomData<T>);

impl<T: Text> Visitor<'_> for Reader<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        T::from_text(text.trim_ascii())
            .ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        let value = T::from_ratio((number, 1));
        value.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        match number.try_into() {
            Ok(number) => self.visit_u64(number),
            Err(_) => Err(E::invalid_value(Unexpected::Signed(number), &self)),
        }
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        T::from_float(number).ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }
}

/// Digits with at most one point, as a numerator and a power of ten.
fn decimal(text: &str) -> Option<(u128, u128)> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let places = fraction.trim_end_matches('0');
    let mut numerator = 0_u128;
    for digit in whole.chars().chain(places.chars()) {
        let digit = digit.to_digit(10)?.into();
        numerator = numerator.checked_mul(10)?.checked_add(digit)?;
    }
    let denominator = 10_u128.checked_pow(places.len().try_into().ok()?)?;
    (!matches!(text, "" | ".")).then_some((numerator, denominator))
}

/// A decimal or a fraction, in lowest terms.
fn ratio(text: &str) -> Option<(u64, u64)> {
    let term = |digits: &str| digits.trim_ascii().parse().ok();
    let (numerator, denominator) = match text.split_once('/') {
        Some((above, below)) => (term(above)?, term(below)?),
        None => decimal(text)?,
    };
    match (numerator.try_into().ok()?, denominator.try_into().ok()?) {
        (_, 0) => None,
        (numerator, denominator) => Some(reduce(numerator, denominator)),
    }
}

fn write_ratio<S: Serializer>(numerator: u64, denominator: u64, to: S) -> Result<S::Ok, S::Error> {
    // Every format for people holds 32 bits exactly, and not all of them hold 64.
    match (u32::try_from(numerator), denominator) {
        (Ok(whole), 1) if to.is_human_readable() => to.serialize_u32(whole),
        (_, 1) => to.collect_str(&numerator),
        _ => to.collect_str(&format_args!("{numerator}/{denominator}")),
    }
}

impl Text for Span {
    const EXPECTED: &str = "a length such as \"1.5s\" or \"250ms\", with a unit (h, min, s, ms, us \
                            or ns), in whole nanoseconds from 0 to 584 years";

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nanos = self.as_nanos();
        let (unit, mut places) = match nanos {
            0 | NANOS_PER_SECOND.. => ("s", 9),
            1_000_000.. => ("ms", 6),
            1_000.. => ("us", 3),
            _ => ("ns", 0),
        };
        let one = 10_u64.pow(places as u32);
        let (whole, mut fraction) = (nanos / one, nanos % one);
        if fraction == 0 {
            return serializer.collect_str(&format_args!("{whole}{unit}"));
        }
        while fraction % 10 == 0 {
            (fraction, places) = (fraction / 10, places - 1);
        }
        serializer.collect_str(&format_args!("{whole}.{fraction:0places$}{unit}"))
    }

    fn from_text(text: &str) -> Option<Self> {
        let (number, unit) =
            text.split_at_checked(text.find(|it| !matches!(it, '0'..='9' | '.'))?)?;
        let unit = match unit.trim_ascii() {
            "h" => 3600 * NANOS_PER_SECOND,
            "min" => 60 * NANOS_PER_SECOND,
            "s" => NANOS_PER_SECOND,
            "ms" => 1_000_000,
            "us" | "µs" => 1_000,
            "ns" => 1,
            _ => return None,
        };
        let (numerator, denominator) = decimal(number)?;
        let scaled = numerator.checked_mul(unit.into())?;
        let nanos = (scaled % denominator == 0).then_some(scaled / denominator)?;
        nanos.try_into().ok().map(Self::from_nanos)
    }
}

impl Text for Rate {
    const EXPECTED: &str =
        "a rate in hertz above 0, such as 60, 59.94 or \"60000/1001\", with terms that fit 64 bits";

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_ratio(self.numerator(), self.denominator(), serializer)
    }

    fn from_ratio((numerator, denominator): (u64, u64)) -> Option<Self> {
        Self::new(numerator, denominator).ok()
    }

    fn from_float(hertz: f64) -> Option<Self> {
        hertz.try_into().ok()
    }
}

impl Text for Scale {
    const EXPECTED: &str =
        "a scale of 0 or more, such as 2, 0.25 or \"1/3\", with terms up to 1,000,000";

    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [numerator, denominator] = self.form().map(u64::from);
        write_ratio(numerator, denominator, serializer)
    }

    fn from_ratio((numerator, denominator): (u64, u64)) -> Option<Self> {
        Self::new(numerator.try_into().ok()?, denominator.try_into().ok()?).ok()
    }

    /// `try_from` would raise a number that is too small to the smallest scale.
    fn from_float(scale: f64) -> Option<Self> {
        let is_in_range = scale == 0.0 || scale >= 1e-6;
        scale.try_into().ok().filter(|_| is_in_range)
    }
}
