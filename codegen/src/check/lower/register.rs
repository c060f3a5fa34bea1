//! Registers: where they are, reading them, and writing them.

use super::{Lowering, required, scalar};
use crate::diagnostic::Checked;
use crate::model::{Change, Location, Register, RegisterTerm, Scalar, Write};
use crate::spec::Table;

impl Lowering<'_> {
    pub(super) fn registers(&mut self, table: &Table) -> Checked<Vec<Register>> {
        let nodes = self.some_items(table, "registers")?;
        let registers = self.each(nodes, |this, it| this.register(it, nodes.len() == 1))?;
        if registers.iter().any(|it| it.date.is_some()) {
            self.forbid(
                table,
                ["settle"],
                "for a date, which is always read until it holds still",
            )?;
            return match registers.iter().position(|it| it.date.is_none()) {
                Some(index) => Err(self.sink.error(
                    nodes[index].place,
                    "the other registers hold a date, but this one has no `is`",
                    "say which part it holds, like `is = \"minute\"`, or remove it",
                )),
                None => Ok(registers),
            };
        }
        if registers.iter().any(|it| it.term.is_some()) {
            self.forbid(
                table,
                ["settle"],
                "for a sum, which is always read until it holds still",
            )?;
            return match registers.iter().position(|it| it.term.is_none()) {
                Some(index) => Err(self.sink.error(
                    nodes[index].place,
                    "the other registers are added up, but this one has no `weight`",
                    "say what one of its units is worth, like `weight = 60` for minutes",
                )),
                None => Ok(registers),
            };
        }
        match registers.iter().map(|register| register.bits).sum::<u32>() {
            ..=64 => Ok(registers),
            bits => Err(self.error(
                table,
                "registers",
                format!("these registers have {bits} bits, and a reading has at most 64"),
                "leave out the highest, or give each its `bits`",
            )),
        }
    }

    fn register(&mut self, table: &Table, alone: bool) -> Checked<Register> {
        let scalar = required(scalar(table, "type"))?;
        let location = self.location(table, scalar);
        let before = table
            .list("before")
            .and_then(|it| self.each(it, Self::write));
        let term = self.register_term(table, scalar)?;
        let date = match term {
            Some(_) => None,
            None => self.date_field(table, scalar)?,
        };
        if date.is_some() {
            self.forbid(table, ["bits"], "beside `is`, which takes a `mask`")?;
        }
        let bits = table.integer("bits")?.map_or(scalar.bits(), |it| it as u32);
        if bits > scalar.bits() {
            let message = format!("{bits} bits don't fit in `{}`", scalar.name());
            let help = format!("give at most {}, or read a wider type", scalar.bits());
            return Err(self.error(table, "bits", message, help));
        }
        if scalar.is_signed()
            && date.is_none()
            && !(alone && term.is_none() && bits == scalar.bits())
        {
            let message = "only a register that is read alone and whole can be signed";
            return Err(self.error(table, "type", message, "use an unsigned type"));
        }
        Ok(Register {
            location: location?,
            before: before?,
            date,
            term,
            scalar,
            bits,
        })
    }

    fn register_term(&mut self, table: &Table, scalar: Scalar) -> Checked<Option<RegisterTerm>> {
        let Some(weight) = table.integer("weight")?.filter(|_| !table.has("is")) else {
            return Ok(None);
        };
        self.forbid(table, ["bits"], "beside `weight`, which takes a `mask`")?;
        self.forbid(table, ["multiply_by", "add"], "beside `weight`")?;
        let shift = self.shift(table, scalar)?;
        Ok(Some(RegisterTerm {
            shift,
            mask: self.mask(table, scalar.bits() - shift)?,
            bcd: table.flag("bcd")?,
            weight: weight as i64,
        }))
    }

    pub(super) fn write(&mut self, table: &Table) -> Checked<Write> {
        let has_any = |keys: &[&str]| keys.iter().any(|key| table.has(key));
        let is_whole = has_any(&["address", "port"]) && has_any(&["value", "set", "clear"]);
        let Some(scalar) = scalar(table, "type")?.filter(|_| is_whole) else {
            return Err(self.sink.error(
                table.place,
                "a write needs an `address` or a `port`, a `type`, and a `value` or bits to `set` or `clear`",
                "write it like `{ address = 0x0400_010A, type = \"u16\", value = 0x80 }`",
            ));
        };
        let location = self.location(table, scalar);
        let change = self.change(table, scalar);
        Ok(Write {
            location: location?,
            scalar,
            change: change?,
        })
    }

    fn change(&mut self, table: &Table, scalar: Scalar) -> Checked<Change> {
        for key in ["value", "set", "clear"] {
            if let Some(value) = table
                .integer(key)?
                .filter(|it| !scalar.range().contains(it))
            {
                let message = format!("{value} doesn't fit in `{}`", scalar.name());
                return Err(self.error(table, key, message, "check the value and the type"));
            }
        }
        if let Some(value) = table.integer("value")? {
            self.forbid(
                table,
                ["set", "clear"],
                "beside `value`, which replaces every bit",
            )?;
            return Ok(Change::Value(value));
        }
        let set = table.integer("set")?.unwrap_or(0) as u64;
        let clear = table.integer("clear")?.unwrap_or(0) as u64;
        if scalar.is_signed() {
            let message = "bits can be set and cleared only in an unsigned register";
            return Err(self.error(table, "type", message, "use an unsigned type"));
        }
        if set & clear != 0 {
            let message = format!("the bits {:#X} are both set and cleared", set & clear);
            return Err(self.error(table, "clear", message, "leave them out of one of the two"));
        }
        Ok(Change::Bits { set, clear })
    }

    fn location(&mut self, table: &Table, scalar: Scalar) -> Checked<Location> {
        match (table.integer("address")?, table.integer("port")?) {
            (Some(address), None) => self.aligned(table, address, scalar).map(Location::Address),
            (None, Some(port)) if !scalar.is_signed() && scalar.bits() <= 32 => {
                Ok(Location::Port(port as u16))
            }
            (None, Some(_)) => {
                let message = format!("a port can't be `{}`", scalar.name());
                Err(self.error(table, "type", message, "use `u8`, `u16` or `u32`"))
            }
            (Some(_), Some(_)) => Err(self.error(
                table,
                "port",
                "a register has an `address` or a `port`, not both",
                "keep one of them",
            )),
            (None, None) => Err(self.sink.error(
                table.place,
                "a register needs `address`, or on x86 `port`",
                "add `address = 0x0400_0108`",
            )),
        }
    }

    fn aligned(&mut self, table: &Table, address: i128, scalar: Scalar) -> Checked<u64> {
        let bytes = scalar.bits() / 8;
        if address % i128::from(bytes) == 0 {
            return Ok(address as u64);
        }
        Err(self.error(
            table,
            "address",
            format!("{address:#X} is not aligned for `{}`", scalar.name()),
            format!("use a multiple of {bytes}, or a narrower type"),
        ))
    }
}
