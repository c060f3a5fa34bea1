//! A reader and its rate.

use super::Lowering;
use super::call::Purpose;
use crate::check::hertz;
use crate::diagnostic::Checked;
use crate::model::{Counter, Fraction, Rate, Scalar};
use crate::spec::{Table, Value};

impl Lowering<'_> {
    /// An `f64` reading is turned into a count at `float_hz`.
    pub(super) fn counter(&mut self, table: &Table, noun: &str, float_hz: u64) -> Checked<Counter> {
        let key = self.reader_key(table, noun, &["posix"]);
        if table.has("posix") {
            self.forbid(table, ["hz", "counts"], "for a `posix` clock")?;
            let clock = key.and(table.text("posix"))?;
            return Ok(Counter::Posix(clock.unwrap_or_default().to_owned()));
        }
        let reader = key.and_then(|_| self.reader(table, noun, Purpose::Reading));
        let rate = self.rate(table, noun);
        match (reader?, rate?) {
            (reader, rate) if reader.reading_type() != Scalar::F64 => {
                Ok(Counter::Integer { reader, rate })
            }
            (reader, Rate::Fixed(hz)) => Ok(Counter::Float {
                reader,
                hz,
                factor: (float_hz * hz.denominator) as f64 / hz.numerator as f64,
                scaled_hz: Fraction::whole(float_hz),
            }),
            (_, Rate::Measured { .. }) => Err(self.error(
                table,
                "hz",
                "an `f64` reading needs a fixed rate",
                "write `hz = 1` for seconds, or `hz = 1000` for milliseconds",
            )),
        }
    }

    fn rate(&mut self, table: &Table, noun: &str) -> Checked<Rate> {
        let value = table.value("hz")?;
        if let Some(Value::Table(measured)) = value {
            return self.measured_rate(measured);
        }
        let hz = value.and_then(|hz| hertz::parse(hz).ok());
        hz.map(Rate::Fixed).ok_or_else(|| {
            let help = "add how many units of the reading make a second, like `hz = 1_000_000`";
            self.error(table, "hz", format!("this {noun} has no rate"), help)
        })
    }

    fn measured_rate(&mut self, table: &Table) -> Checked<Rate> {
        let reader = self.reader(table, "rate", Purpose::Reading)?;
        if reader.reading_type() == Scalar::F64 {
            return Err(self.sink.error(
                table.place,
                "a rate that is read at run time must be an integer",
                "read an integer type; `divide_by` can make a fraction of it",
            ));
        }
        Ok(Rate::Measured {
            reader,
            divide_by: table.integer("divide_by")?.unwrap_or(1) as u64,
        })
    }
}
