//! A date in fields.

use super::call::Purpose;
use super::{Lowering, key_names, required, scalar};
use crate::check::names;
use crate::diagnostic::{Checked, Place, one_of};
use crate::model::{Call, DateField, DatePart, Reader, Scalar};
use crate::spec::{Table, keys};

impl Lowering<'_> {
    /// What a field, an out-argument or a register of this type holds of a date, if anything.
    pub(super) fn date_field(
        &mut self,
        table: &Table,
        scalar: Scalar,
    ) -> Checked<Option<DateField>> {
        let Some(is) = table.text("is")?.and_then(DatePart::named) else {
            self.forbid(table, key_names(keys::DATE_FIELD), "without `is`")?;
            return Ok(None);
        };
        self.forbid(table, ["weight", "count"], "beside `is`")?;
        if is.is_flag() {
            self.forbid(table, ["bcd", "multiply_by", "add"], "for a flag")?;
        }
        if table.flag("bcd")? {
            self.forbid(table, ["multiply_by"], "beside `bcd`")?;
        }
        if scalar.is_float() {
            return Err(self.error(
                table,
                "is",
                "a part of a date can't be a float",
                "use an integer type",
            ));
        }
        let shift = self.shift(table, scalar)?;
        Ok(Some(DateField {
            is,
            shift,
            mask: self.mask(table, scalar.bits() - shift)?,
            bcd: table.flag("bcd")?,
            multiply_by: table.integer("multiply_by")?.unwrap_or(1) as u8,
            add: table.integer("add")?.unwrap_or(0) as i32,
        }))
    }

    pub(super) fn return_fields(&mut self, call: &Table) -> Checked<Vec<DateField>> {
        if !call.has("return_fields") {
            return Ok(Vec::new());
        }
        self.forbid(call, ["return_weight"], "beside `return_fields`")?;
        let Some(returns) = scalar(call, "returns")? else {
            let help = "add the type that holds them, like `returns = \"u16\"`";
            return Err(self.error(call, "return_fields", "this call has no `returns`", help));
        };
        let fields = self.some_items(call, "return_fields")?;
        self.each(fields, |this, it| required(this.date_field(it, returns)))
    }

    pub(super) fn date_calls(&mut self, table: &Table) -> Checked<Vec<Call>> {
        let calls = self.some_items(table, "calls")?;
        self.each(calls, |this, table| {
            if table.has("macro") {
                return Err(this.error(table, "macro", "`macro` means nothing in `calls`", names::CALLED_MACRO));
            }
            this.forbid(table, ["variable", "registers", "type"], "in `calls`")?;
            this.kind_among(table, "call", &["call", "rust", "table"])?;
            let call = this.call(table, Purpose::Calendar)?;
            if call.parts().iter().all(|it| it.date.is_none()) {
                return Err(this.sink.error(
                    table.place,
                    "this call gives no part of the date",
                    "mark its results with `is`, or add `return_fields = [{ is = \"year\" }]` for what it returns",
                ));
            }
            Ok(call)
        })
    }

    pub(super) fn shift(&mut self, table: &Table, scalar: Scalar) -> Checked<u32> {
        let shift = table.integer("shift")?.unwrap_or(0) as u32;
        if shift >= scalar.bits() {
            let message = format!("a shift of {shift} leaves nothing of `{}`", scalar.name());
            return Err(self.error(table, "shift", message, "check the shift and the type"));
        }
        Ok(shift)
    }

    /// The table's mask, for a number of this many bits.
    pub(super) fn mask(&mut self, table: &Table, bits: u32) -> Checked<Option<u64>> {
        match table.integer("mask")? {
            Some(mask) if mask >> bits != 0 => {
                let help = match table.has("shift") {
                    true => "the mask is applied after `shift`, so shift it too",
                    false => "check the mask and the type",
                };
                Err(self.error(
                    table,
                    "mask",
                    format!("the mask {mask:#X} doesn't fit in {bits} bits"),
                    help,
                ))
            }
            mask => Ok(mask.map(|it| it as u64)),
        }
    }

    /// Establishes that a reader which has any part of a date is a calendar's, and has them all.
    pub(super) fn whole_date(
        &mut self,
        reader: &Reader,
        place: Place,
        purpose: Purpose,
    ) -> Checked<()> {
        let parts = reader.parts();
        let found: Vec<_> = parts.iter().filter_map(|it| Some(it.date?.is)).collect();
        if found.is_empty() {
            return Ok(());
        }
        let count = |part: &DatePart| found.iter().filter(|it| *it == part).count();
        let has_hour12 = found.contains(&DatePart::Hour12);
        let is_missing = |it: &DatePart| count(it) == 0 && !(has_hour12 && *it == DatePart::Hour);
        let missing = DatePart::NUMBERS.into_iter().filter(is_missing);
        let missing = one_of(missing.map(DatePart::name));
        let (message, help) = if purpose != Purpose::Calendar {
            (
                "only a `real` source can read a date in fields".to_owned(),
                "give each number a `weight` in place of `is`",
            )
        } else if let Some(twice) = DatePart::NUMBERS.iter().find(|it| count(it) > 1) {
            (
                format!("this date has its `{}` twice", twice.name()),
                "give each part once",
            )
        } else if !missing.is_empty() {
            (
                format!("this date has no {missing}"),
                match reader {
                    Reader::Registers { .. } => {
                        "mark each of its six parts with `is`; for a count of days, give each register a `weight` in seconds instead"
                    }
                    _ => "mark each of its six parts with `is`",
                },
            )
        } else if let Some(help) = twelve_hour_mistake(&found) {
            (
                "the parts of this date's 12-hour mode don't go together".to_owned(),
                help,
            )
        } else if parts.iter().any(|it| it.weight != 0) {
            (
                "a date in fields can't be added to a number".to_owned(),
                "give `weight = 0` to each result that has no `is`",
            )
        } else if found.contains(&DatePart::Busy) && !matches!(reader, Reader::Registers { .. }) {
            (
                "only a register can be `busy`, since a call is not repeated".to_owned(),
                "write `is = \"error\"`",
            )
        } else {
            return Ok(());
        };
        Err(self.sink.error(place, message, help))
    }
}

/// What to write, unless the parts of a date make exactly one hour.
fn twelve_hour_mistake(parts: &[DatePart]) -> Option<&'static str> {
    use DatePart::{Hour, Hour12, Mode12, Mode24, Pm};
    let count = |part| parts.iter().filter(|it| **it == part).count();
    let modes = count(Mode12) + count(Mode24);
    match (count(Hour), count(Hour12), count(Pm), modes) {
        (_, 0, 0, 0) | (0, 1, 1, 0) | (1, 1, 1, 1) => None,
        (1, 1, 1, _) => {
            Some("add one `mode12` or `mode24` flag, which says whether `hour` or `hour12` holds")
        }
        (0, 1, 1, _) => {
            Some("a clock that has both modes needs an `hour` too, for its 24-hour mode")
        }
        _ => Some(
            "mark the hour of that mode with `is = \"hour12\"`, and its flag with `is = \"pm\"`, once each",
        ),
    }
}
