//! Which reader a table names, and the simplest of them, registers.

use super::call::Purpose;
use super::{Lowering, required, scalar};
use crate::check::inherit::READERS;
use crate::diagnostic::{Checked, Place, one_of};
use crate::model::{Part, Reader, Register, Scalar};
use crate::spec::shape::Key;
use crate::spec::{Node, Table, keys};

pub(super) fn key_names(groups: &[&'static [Key]]) -> impl Iterator<Item = &'static str> + use<> {
    let keys = groups.iter().copied().flatten();
    keys.map(|key| key.name).collect::<Vec<_>>().into_iter()
}

impl Lowering<'_> {
    /// The one key that names the table's reader. `others` are kinds that only this table has.
    pub(super) fn reader_key(
        &mut self,
        table: &Table,
        noun: &str,
        others: &[&str],
    ) -> Checked<&'static str> {
        let named: Vec<_> = READERS.iter().filter(|key| table.has(key)).collect();
        for key in &named {
            table.value(key)?;
        }
        let key = match named[..] {
            [key] => *key,
            [] => {
                let kinds = ["call", "asm", "registers"].iter().chain(others).copied();
                return Err(self.sink.error(
                    table.place,
                    format!("this {noun} has no reader"),
                    format!("add {}, like `call = \"MyBoxRead\"`", one_of(kinds)),
                ));
            }
            [first, second, ..] => {
                let message = format!("this {noun} has two readers, `{first}` and `{second}`");
                return Err(self.error(table, second, message, "keep one of them"));
            }
        };
        let foreign = match key {
            "call" => key_names(&[keys::ASSEMBLY]),
            "asm" => key_names(&[keys::CALL, keys::STATUS, keys::FAILURE]),
            _ => key_names(&[keys::CALL, keys::STATUS, keys::FAILURE, keys::ASSEMBLY]),
        };
        self.forbid(table, foreign, &format!("beside `{key}`"))?;
        Ok(key)
    }

    pub(super) fn reader(
        &mut self,
        table: &Table,
        noun: &str,
        purpose: Purpose,
    ) -> Checked<Reader> {
        match self.reader_key(table, noun, &[])? {
            "call" => self.call(table, purpose).map(Reader::Call),
            "asm" => self.assembly(table).map(Reader::Assembly),
            _ => self.registers(table).map(Reader::Registers),
        }
    }

    /// A list that must have something in it.
    pub(super) fn some_items<'t>(&mut self, table: &'t Table, key: &str) -> Checked<&'t [Node]> {
        match table.list(key)? {
            [] => Err(self.error(
                table,
                key,
                format!("`{key}` is missing or empty"),
                format!("give `{key}` at least one item"),
            )),
            nodes => Ok(nodes),
        }
    }

    /// The weight of one of `count` parts. With several, a forgotten weight is a wrong rate.
    pub(super) fn weight(&mut self, table: &Table, count: usize) -> Checked<i64> {
        match table.integer("weight")? {
            Some(weight) => Ok(weight as i64),
            None if count == 1 => Ok(1),
            None => Err(self.error(
                table,
                "weight",
                "this is one of several results, so it needs a `weight`",
                "add what to multiply it by before it joins the reading, or `weight = 0` to ignore it",
            )),
        }
    }

    pub(super) fn summable(&mut self, parts: &[Part], place: Place) -> Checked<()> {
        let used: Vec<_> = parts.iter().filter(|part| part.weight != 0).collect();
        let (message, help) = match used[..] {
            [] => (
                "every weight is 0, so there is no reading",
                "give the result that holds the reading `weight = 1`",
            ),
            [only] if only.weight == 1 => return Ok(()),
            _ if used.iter().any(|part| part.scalar == Scalar::F64) => (
                "an `f64` can't be weighted, or added to other results",
                "read it alone, and give its unit with `hz`",
            ),
            _ => return Ok(()),
        };
        Err(self.sink.error(place, message, help))
    }

    fn registers(&mut self, table: &Table) -> Checked<Vec<Register>> {
        let nodes = self.some_items(table, "registers")?;
        let registers = self.each(nodes, |this, it| this.register(it, nodes.len() == 1))?;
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
        let address = self.aligned(table, required(table.integer("address"))?, scalar);
        let bits = table.integer("bits")?.map_or(scalar.bits(), |it| it as u32);
        if bits > scalar.bits() {
            let message = format!("{bits} bits don't fit in `{}`", scalar.name());
            let help = format!("give at most {}, or read a wider type", scalar.bits());
            return Err(self.error(table, "bits", message, help));
        }
        if scalar.is_signed() && !(alone && bits == scalar.bits()) {
            let message = "only a register that is read alone and whole can be signed";
            return Err(self.error(table, "type", message, "use an unsigned type"));
        }
        Ok(Register {
            address: address?,
            scalar,
            bits,
        })
    }

    pub(super) fn aligned(&mut self, table: &Table, address: i128, scalar: Scalar) -> Checked<u64> {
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
