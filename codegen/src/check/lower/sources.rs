//! The four sources of a platform: what their readings mean.

use super::call::Purpose;
use super::reader::key_names;
use super::{Lowering, scalar};
use crate::check::hertz;
use crate::diagnostic::Checked;
use crate::model::{
    Reader, Real, Scalar, Sleep, SleepMethod, StartStep, Tick, Width, Zone, ZoneMethod, ZoneTerm,
    calendar,
};
use crate::spec::{Table, Value, keys};
use crate::text::grouped;

/// A float becomes an integer at these rates: as fine as 53 bits allow for the size it reaches.
const FLOAT_TICK_HZ: u64 = 1_000_000_000;
const FLOAT_REAL_HZ: u64 = 1_000_000;

impl Lowering<'_> {
    pub(super) fn tick(&mut self, table: &Table) -> Checked<Tick> {
        let reader = self.counter_reader(table, "tick source");
        let width = reader.clone().and_then(|it| self.width(table, it));
        let counter = self.counter(table, "tick source", reader, FLOAT_TICK_HZ);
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
        match table.integer("bits")? {
            None if scalar.varies() => Ok(Width::Of(scalar)),
            None => Ok(Width::Bits(most)),
            Some(bits) if bits <= most.into() => Ok(Width::Bits(bits as u32)),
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

    fn start_step(&mut self, table: &Table) -> Checked<StartStep> {
        if table.has("call") {
            let stray = self.forbid(table, ["address", "type", "value"], "beside `call`");
            let call = self.call(table, Purpose::Start);
            return stray.and(call).map(StartStep::Call);
        }
        self.forbid(
            table,
            key_names(&[keys::CALL, keys::STATUS]),
            "without `call`",
        )?;
        let write = (
            table.integer("address")?,
            scalar(table, "type")?,
            table.integer("value")?,
        );
        let (Some(address), Some(scalar), Some(value)) = write else {
            return Err(self.sink.error(
                table.place,
                "a start step needs `call`, or all of `address`, `type` and `value`",
                "write it like `{ address = 0x0400_010A, type = \"u16\", value = 0x80 }`",
            ));
        };
        let address = self.aligned(table, address, scalar);
        if !scalar.range().contains(&value) {
            let message = format!("{value} doesn't fit in `{}`", scalar.name());
            return Err(self.error(table, "value", message, "check the value and the type"));
        }
        Ok(StartStep::Write {
            address: address?,
            scalar,
            value,
        })
    }

    pub(super) fn real(&mut self, table: &Table) -> Checked<Real> {
        let reader = self.counter_reader(table, "real-time source");
        let counter = self.counter(table, "real-time source", reader, FLOAT_REAL_HZ);
        let epoch_offset = self.epoch_offset(table);
        let requires = self.prose(table, "requires");
        Ok(Real {
            counter: counter?,
            epoch_offset: epoch_offset?,
            local: table.flag("local")?,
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

    pub(super) fn zone(&mut self, table: &Table) -> Checked<Zone> {
        let requires = self.prose(table, "requires");
        let units = || key_names(&[keys::ZONE_UNIT]);
        let method = match self.reader_key(table, "zone", &["posix", "sum"])? {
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
        if minus_reading && reader.reading_type() == Scalar::F64 {
            self.forbid(table, ["minus_reading"], "for an `f64` reading")?;
        }
        Ok(ZoneTerm {
            reader,
            minus_reading,
            seconds_per_unit,
            hz: table.integer("hz")?.unwrap_or(1) as i64,
        })
    }

    pub(super) fn sleep(&mut self, table: &Table) -> Checked<Sleep> {
        let requires = self.prose(table, "requires");
        let method = if table.has("posix") {
            let others = key_names(&[keys::CALL]).chain(["hz"]);
            self.forbid(table, others, "beside `posix`")?;
            SleepMethod::Posix
        } else {
            let call = self.call(table, Purpose::Sleep);
            let hz = table.value("hz")?.and_then(|hz| hertz::parse(hz).ok());
            let hz = hz.ok_or_else(|| {
                let help = "add how many units of the duration make a second, like `hz = 1000`";
                self.error(table, "hz", "this sleep hook has no rate", help)
            });
            SleepMethod::Call {
                call: call?,
                hz: hz?,
            }
        };
        Ok(Sleep {
            method,
            requires: requires?,
        })
    }
}
