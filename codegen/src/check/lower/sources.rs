//! The sources that are read: what their readings mean.

use super::call::Purpose;
use super::{Lowering, key_names};
use crate::check::merge::has_date_fields;
use crate::diagnostic::Checked;
use crate::model::{
    ByInt, Counter, Display, Fraction, Rate, Reader, Real, Scalar, Tick, Width, Zone, ZoneMethod,
    ZoneTerm, calendar,
};
use crate::spec::{Table, Value, keys};
use crate::text::grouped;

/// A float becomes an integer at these rates: as fine as 53 bits allow for the size it reaches.
const FLOAT_TICK_HZ: u64 = 1_000_000_000;
const FLOAT_REAL_HZ: u64 = 1_000_000;

impl Lowering<'_> {
    pub(super) fn tick(&mut self, table: &Table, is_c: bool) -> Checked<Tick> {
        let reader = self.counter_reader(table, "tick source", Purpose::Reading);
        let width = reader.clone().and_then(|it| self.width(table, it));
        let counter = self.counter(table, "tick source", reader, FLOAT_TICK_HZ);
        let counter = counter.and_then(|it| self.with_rate_macro(table, it, is_c));
        let start = table.list("start");
        let start = start.and_then(|steps| self.each(steps, Self::start_step));
        let requires = self.prose(table, "requires");
        Ok(Tick {
            counter: counter?,
            width: width?,
            counts_down: table.text("counts")? == Some("down"),
            start: start?,
            counts_in_suspend: match table.text("suspend")? {
                Some("counts") => Some(true),
                Some("stops") => Some(false),
                _ => None,
            },
            requires: requires?,
        })
    }

    fn width(&mut self, table: &Table, reader: Option<Reader>) -> Checked<Width> {
        let Some(reader) = reader.filter(|it| it.reading_type() != Scalar::F64) else {
            self.forbid(table, ["bits"], "for a clock that isn't an integer counter")?;
            return Ok(Width::Bits(64));
        };
        let (scalar, most) = (reader.reading_type(), reader.bits());
        let up_to = |bits: u32| match reader.bits_with_short_int() {
            short if short >= bits => Width::Bits(bits),
            short => Width::ByInt(ByInt {
                short: short.into(),
                usual: bits.into(),
            }),
        };
        match table.integer("bits")? {
            None if scalar.varies() => Ok(Width::Of(scalar)),
            None => Ok(up_to(most)),
            Some(bits) if bits <= most.into() => Ok(up_to(bits as u32)),
            Some(bits) => {
                let proviso = if scalar.varies() {
                    " on some targets"
                } else {
                    ""
                };
                Err(self.error(
                    table,
                    "bits",
                    format!("{bits} bits don't fit in the reading, which has {most}{proviso}"),
                    format!("give at most {most}, or read a wider type"),
                ))
            }
        }
    }

    pub(super) fn real(&mut self, table: &Table) -> Checked<Real> {
        let reader = self.counter_reader(table, "real-time source", Purpose::Calendar);
        let (counter, epoch_offset) = match reader {
            Ok(Some(reader)) if reader.is_date() => {
                let stray = self.forbid(
                    table,
                    ["hz", "epoch", "epoch_offset"],
                    "for a date in fields",
                );
                let rate = Rate::Fixed(Fraction::whole(1));
                (stray.map(|()| Counter::Integer { reader, rate }), Ok(0))
            }
            // Of a date that is wrong, it would be no help to say that it has no rate.
            Err(reported) if table.has("calls") || has_date_fields(table) => return Err(reported),
            reader => (
                self.counter(table, "real-time source", reader, FLOAT_REAL_HZ),
                self.epoch_offset(table),
            ),
        };
        let requires = self.prose(table, "requires");
        let local = table.flag("local")?;
        if local {
            self.forbid(table, ["utc_offset"], "for a clock that shows local time")?;
        }
        Ok(Real {
            counter: counter?,
            epoch_offset: epoch_offset?,
            local,
            utc_offset: table.integer("utc_offset")?.unwrap_or(0) as i64,
            requires: requires?,
        })
    }

    fn epoch_offset(&mut self, table: &Table) -> Checked<i64> {
        let offset = table.integer("epoch_offset")?.map(|offset| offset as i64);
        match (table.value("epoch")?, offset) {
            (Some(&Value::Date(date)), Some(offset)) if date != offset => Err(self.error(
                table,
                "epoch_offset",
                format!(
                    "`epoch` and `epoch_offset` disagree: this offset is {}, not {}",
                    calendar::describe(offset),
                    calendar::describe(date),
                ),
                format!(
                    "remove one of them, or write `epoch_offset = {}`",
                    grouped(date.into(), '_')
                ),
            )),
            (Some(&Value::Date(offset)), _) | (_, Some(offset)) => Ok(offset),
            _ if table.has("posix") => Ok(0),
            _ => Err(self.error(
                table,
                "epoch",
                "this real-time source has no epoch",
                "add the date at which the clock reads 0, like `epoch = 1970-01-01`",
            )),
        }
    }

    pub(super) fn display(&mut self, table: &Table) -> Checked<Display> {
        let requires = self.prose(table, "requires");
        if !table.has("hz") {
            let help = "add its refreshes in a second, like `hz = \"60000/1001\"`";
            return Err(self.error(table, "hz", "this display has no rate", help));
        }
        Ok(Display {
            rate: self.rate(table, "display", "refreshes")?,
            requires: requires?,
        })
    }

    pub(super) fn zone(&mut self, table: &Table) -> Checked<Zone> {
        let requires = self.prose(table, "requires");
        let units = || key_names(keys::ZONE_UNIT);
        let method = match self.reader_key(table, "zone", &["posix", "sum", "constant"])? {
            "posix" => {
                self.forbid(table, units(), "beside `posix`")?;
                ZoneMethod::Posix
            }
            "sum" => {
                let stray = self.forbid(table, units(), "beside `sum`, whose terms each have one");
                let terms = self.some_items(table, "sum")?;
                let terms = self.each(terms, Self::zone_term);
                ZoneMethod::Sum(stray.and(terms)?)
            }
            _ => ZoneMethod::Sum(vec![self.zone_term(table)?]),
        };
        Ok(Zone {
            method,
            requires: requires?,
        })
    }

    fn zone_term(&mut self, table: &Table) -> Checked<ZoneTerm> {
        let reader = self.reader(table, "zone", Purpose::Zone);
        let seconds_per_unit = table.integer("seconds_per_unit")?.unwrap_or(1) as i64;
        if seconds_per_unit == 0 {
            return Err(self.error(
                table,
                "seconds_per_unit",
                "`seconds_per_unit` can't be 0",
                "write 1 for seconds east of UTC, or -60 for minutes west",
            ));
        }
        let (reader, minus_reading) = (reader?, table.flag("minus_reading")?);
        let choice = self.choice(table, &reader, |value| match value {
            Value::Integer(units) => Some(*units as i64),
            _ => None,
        })?;
        let when = self.when(table, &reader)?;
        if minus_reading && reader.reading_type() == Scalar::F64 {
            self.forbid(table, ["minus_reading"], "for a float reading")?;
        }
        if minus_reading && (choice.is_some() || when.is_some() || table.has("constant")) {
            self.forbid(
                table,
                ["minus_reading"],
                "beside `choose`, `when` or `constant`",
            )?;
        }
        let hz = table.integer("hz")?.unwrap_or(1) as i64;
        if let Reader::Constant(units) = reader {
            self.forbid(table, ["choose"], "beside `constant`")?;
            if (i128::from(units) * i128::from(seconds_per_unit) / i128::from(hz)).abs()
                >= 26 * 3600
            {
                let help = "give seconds east of UTC, like `constant = 32_400` for UTC+9";
                return Err(self.error(
                    table,
                    "constant",
                    "this zone is 26 hours or more from UTC",
                    help,
                ));
            }
        }
        Ok(ZoneTerm {
            reader,
            choice,
            when,
            minus_reading,
            seconds_per_unit,
            hz,
        })
    }

    fn when(&mut self, table: &Table, reader: &Reader) -> Checked<Option<i128>> {
        let (Some(when), Reader::Call(call)) = (table.integer("when")?, reader) else {
            return Ok(None);
        };
        let is_status = call.has_out() && call.return_weight == 0;
        let status = call
            .returns
            .filter(|it| is_status && !it.is_float() && *it != Scalar::Bool);
        let (message, help) = match status {
            Some(_) if reader.reading_type().is_float() => (
                "`when` can't stand beside a float reading".to_owned(),
                "read an integer type",
            ),
            Some(scalar) if scalar.range().contains(&when) => return Ok(Some(when)),
            Some(scalar) => (
                format!("{when} doesn't fit in `{}`", scalar.name()),
                "check the value and `returns`",
            ),
            None => (
                "`when` is for a call that returns an integer status beside an out-argument"
                    .to_owned(),
                "to go by the reading itself, use `choose`",
            ),
        };
        Err(self.error(table, "when", message, help))
    }
}
