//! How a sleep is told its time.

use super::Lowering;
use crate::diagnostic::Checked;
use crate::model::DurationPart::{self, Fraction, Seconds, Whole};
use crate::model::{Rate, Scalar};
use crate::spec::Table;
use crate::text::grouped;

/// Whether these are one time to sleep: whole, or as seconds and a fraction.
pub(super) fn is_one(parts: &[(DurationPart, Scalar)]) -> bool {
    matches!(
        parts,
        [(Whole, _)] | [(Seconds, _), (Fraction, _)] | [(Fraction, _), (Seconds, _)]
    )
}

impl Lowering<'_> {
    /// Establishes that each part can be given at the rate, which is the table's `hz`.
    pub(super) fn suits_rate(
        &mut self,
        table: &Table,
        parts: &[(DurationPart, Scalar)],
        rate: &Rate,
    ) -> Checked<()> {
        let fixed = match rate {
            Rate::Fixed(hz) => Some(*hz),
            Rate::Measured { .. } | Rate::Chosen { .. } => None,
        };
        let whole_hertz = fixed.filter(|hz| hz.denominator == 1);
        for &(part, scalar) in parts {
            let (message, help) = match (part, whole_hertz.map(|hz| i128::from(hz.numerator))) {
                (Whole, _) if scalar.is_float() && fixed.is_none() => (
                    "a duration that is a float needs a fixed rate".to_owned(),
                    "write `hz = 1` for seconds, or `hz = 1000` for milliseconds",
                ),
                (Fraction, None) => (
                    "a `fraction` of a second needs a rate that is a fixed whole number".to_owned(),
                    "write how many of its units make a second, like `hz = 1_000_000_000`",
                ),
                (Fraction, Some(hertz)) if !scalar.range().contains(&(hertz - 1)) => (
                    format!(
                        "at this rate the `fraction` goes up to {}, which doesn't fit in `{}`",
                        grouped(hertz - 1, ','),
                        scalar.name()
                    ),
                    "check the rate and the type",
                ),
                _ => continue,
            };
            return Err(self.error(table, "hz", message, help));
        }
        Ok(())
    }
}
