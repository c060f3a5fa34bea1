//! A value that a reading chooses.

use super::{Lowering, all};
use crate::diagnostic::Checked;
use crate::model::{Choice, Reader};
use crate::spec::{Item, Table, Value};
use crate::text::shortened;

impl Lowering<'_> {
    /// `convert` is given only values that have passed the shape check.
    pub(super) fn choice<T>(
        &mut self,
        table: &Table,
        reader: &Reader,
        convert: fn(&Value) -> Option<T>,
    ) -> Checked<Option<Choice<T>>> {
        let Some(arms) = table.table("choose")? else {
            self.forbid(table, ["mask", "otherwise"], "without `choose`")?;
            return Ok(None);
        };
        if reader.reading_type().is_float() {
            return Err(self.error(
                table,
                "choose",
                "a float can't choose",
                "read an integer type",
            ));
        }
        if arms.items.is_empty() {
            let help = "give a value for each reading, like `choose = { 0 = 60, 1 = 50 }`";
            return Err(self.error(table, "choose", "`choose` is empty", help));
        }
        let mask = self.mask(table, reader.bits())?;
        let convert = |value| convert(value).expect("the shape check leaves only such values");
        let mut seen = Vec::new();
        let arms = all(arms.items.iter().map(|item| {
            let reading = self.possible_reading(item, reader, mask)?;
            if seen.contains(&reading) {
                let message = format!("the reading {reading} is listed twice");
                return Err(self
                    .sink
                    .error(item.key_place, message, "keep one of the two"));
            }
            seen.push(reading);
            Ok((reading, convert(item.node.valid()?)))
        }))?;
        let otherwise = table.value("otherwise")?.map(convert);
        Ok(Some(Choice {
            mask,
            arms,
            otherwise,
        }))
    }

    fn possible_reading(
        &mut self,
        item: &Item,
        reader: &Reader,
        mask: Option<u64>,
    ) -> Checked<i128> {
        let scalar = reader.reading_type();
        let range = match scalar.is_signed() {
            true => scalar.range(),
            false => 0..=(1 << reader.bits()) - 1,
        };
        let (message, help) = match (integer(&item.key), mask) {
            (None, _) => (
                format!("`{}` is not a whole number", shortened(&item.key)),
                "each key of `choose` is a reading, like `0`, `-1` or `0x10`".to_owned(),
            ),
            (Some(reading), Some(mask)) if reading & !i128::from(mask) != 0 => (
                format!("no reading is {reading} after the mask {mask:#X}"),
                "the mask keeps each bit in its place, so list the masked values".to_owned(),
            ),
            (Some(reading), None) if !range.contains(&reading) => (
                format!("no reading is {reading}"),
                format!(
                    "this reader gives from {} to {}",
                    range.start(),
                    range.end()
                ),
            ),
            (Some(reading), _) => return Ok(reading),
        };
        Err(self.sink.error(item.key_place, message, help))
    }
}

/// A key is text in TOML, however much it looks like a number.
fn integer(key: &str) -> Option<i128> {
    let (sign, digits) = key
        .strip_prefix('-')
        .map_or((1, key), |digits| (-1, digits));
    let (radix, digits) = match digits.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, digits),
    };
    let is_plain = digits.starts_with(|c: char| c.is_ascii_hexdigit());
    let magnitude = u64::from_str_radix(&digits.replace('_', ""), radix).ok();
    magnitude
        .filter(|_| is_plain)
        .map(|it| sign * i128::from(it))
}
