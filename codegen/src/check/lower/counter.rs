//! A reader and its rate.

use super::call::Purpose;
use super::{Lowering, required};
use crate::check::{hertz, names};
use crate::diagnostic::Checked;
use crate::model::{Counter, Fraction, Link, Rate, Reader, Scalar, Symbol};
use crate::spec::{Table, Value};

impl Lowering<'_> {
    /// A `posix` clock has none.
    pub(super) fn counter_reader(
        &mut self,
        table: &Table,
        noun: &str,
        purpose: Purpose,
    ) -> Checked<Option<Reader>> {
        match self.reader_key(table, noun, &["posix"])? {
            "posix" => Ok(None),
            _ => self.reader(table, noun, purpose).map(Some),
        }
    }

    /// An `f64` reading is turned into a count at `float_hz`.
    pub(super) fn counter(
        &mut self,
        table: &Table,
        noun: &str,
        reader: Checked<Option<Reader>>,
        float_hz: u64,
    ) -> Checked<Counter> {
        if let Some(clock) = table.text("posix")? {
            self.forbid(table, ["hz", "counts"], "for a `posix` clock")?;
            return reader.map(|_| Counter::Posix(clock.to_owned()));
        }
        let rate = self.rate(table, noun, "reading");
        match (required(reader)?, rate?) {
            (reader, rate) if reader.reading_type() != Scalar::F64 => {
                Ok(Counter::Integer { reader, rate })
            }
            (reader, Rate::Fixed(hz)) => Ok(Counter::Float {
                reader,
                hz,
                factor: (float_hz * hz.denominator) as f64 / hz.numerator as f64,
                scaled_hz: Fraction::whole(float_hz),
            }),
            (_, Rate::Measured { .. } | Rate::Chosen { .. }) => Err(self.error(
                table,
                "hz",
                "a float reading needs a fixed rate",
                "write `hz = 1` for seconds, or `hz = 1000` for milliseconds",
            )),
        }
    }

    /// Gives C the rate of `hz_macro`, if the table has one.
    pub(super) fn with_rate_macro(
        &mut self,
        table: &Table,
        counter: Counter,
        is_c: bool,
    ) -> Checked<Counter> {
        if !table.has("hz_macro") {
            return Ok(counter);
        }
        let symbol = Symbol {
            isolated: false,
            link: Link::default(),
            ..self.symbol(table, "hz_macro", names::c_macro)?
        };
        let Counter::Integer {
            reader,
            rate: mut rate @ Rate::Fixed(_),
        } = counter
        else {
            let message =
                "`hz_macro` needs a counter that is an integer, and a fixed `hz` for Rust";
            let help = "write the macro's usual value, like `hz = 1000`";
            return Err(self.error(table, "hz_macro", message, help));
        };
        if is_c {
            let reader = Box::new(Reader::Macro(symbol, Scalar::I64));
            rate = Rate::Measured {
                reader,
                divide_by: 1,
            };
        }
        Ok(Counter::Integer { reader, rate })
    }

    /// `counted` is what the rate is of.
    pub(super) fn rate(&mut self, table: &Table, noun: &str, counted: &str) -> Checked<Rate> {
        let value = table.value("hz")?;
        if let Some(Value::Table(measured)) = value {
            return self.measured_rate(measured);
        }
        let hz = value.and_then(|hz| hertz::parse(hz).ok());
        hz.map(Rate::Fixed).ok_or_else(|| {
            let is = |key, text| matches!(table.text(key), Ok(Some(it)) if it == text);
            let in_seconds = is("call", "time") || is("returns", "time_t") || is("type", "time_t");
            let example = if in_seconds { "1" } else { "1_000_000" };
            let help =
                format!("add how many units of the {counted} make a second, like `hz = {example}`");
            self.error(table, "hz", format!("this {noun} has no rate"), help)
        })
    }

    fn measured_rate(&mut self, table: &Table) -> Checked<Rate> {
        let reader = Box::new(self.reader(table, "rate", Purpose::Rate)?);
        if let Some(choice) = self.choice(table, &reader, |hz| hertz::parse(hz).ok())? {
            self.forbid(table, ["divide_by"], "beside `choose`")?;
            return Ok(Rate::Chosen { reader, choice });
        }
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
