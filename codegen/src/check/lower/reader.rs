//! Which reader a table names, and what readers share.

use super::call::Purpose;
use super::{Lowering, required, scalar};
use crate::check::merge::READERS;
use crate::check::names;
use crate::diagnostic::{Checked, Place, one_of};
use crate::model::{LinkKind, Part, Reader, Scalar};
use crate::spec::{Node, Table};

/// The keys that belong to some kinds of reader only, each with those kinds.
const OWNED_KEYS: &[(&[&str], &[&str])] = &[
    (
        &[
            "args",
            "returns",
            "ok",
            "failure",
            "return_weight",
            "return_fields",
            "when",
        ],
        &["call", "rust", "table"],
    ),
    (&["abi", "points_to"], &["call", "table"]),
    (&["header"], &["call", "variable", "macro", "table"]),
    (&["member"], &["table"]),
    (&["link", "link_kind", "hz_macro"], &["call", "variable"]),
    (&["isolate"], &["call"]),
    (&["optional"], &["rust"]),
    (&["type"], &["variable", "macro", "rust"]),
    (&["arch", "outputs", "clobbers", "duration"], &["asm"]),
    (&["settle"], &["registers"]),
];

/// The keys that mean nothing beside this kind of reader.
pub(super) fn foreign_keys(kind: &str) -> impl Iterator<Item = &'static str> {
    let foreign = OWNED_KEYS
        .iter()
        .filter(move |(_, kinds)| !kinds.contains(&kind));
    foreign.flat_map(|(keys, _)| keys.iter().copied())
}

/// The kinds that any table which gives a reading may have.
const READING_KINDS: &[&str] = &[
    "call",
    "asm",
    "registers",
    "variable",
    "macro",
    "rust",
    "table",
];

impl Lowering<'_> {
    /// The one key that names the table's reader. `others` are kinds that only this table has.
    pub(super) fn reader_key(
        &mut self,
        table: &Table,
        noun: &str,
        others: &[&str],
    ) -> Checked<&'static str> {
        self.kind_among(table, noun, &[READING_KINDS, others].concat())
    }

    pub(super) fn kind_among(
        &mut self,
        table: &Table,
        noun: &str,
        kinds: &[&str],
    ) -> Checked<&'static str> {
        let named: Vec<_> = READERS.iter().filter(|key| table.has(key)).collect();
        for key in &named {
            table.value(key)?;
        }
        let key = match named[..] {
            [key] => *key,
            [] => {
                return Err(self.sink.error(
                    table.place,
                    format!("this {noun} has no reader"),
                    format!(
                        "add {}, like `call = \"MyBoxRead\"`",
                        one_of(kinds.iter().copied())
                    ),
                ));
            }
            [first, second, ..] => {
                let message = format!("this {noun} has two readers, `{first}` and `{second}`");
                let help = match table.has("rust") {
                    true => "keep one of them, or move Rust's into an `in_rust` table",
                    false => "keep one of them",
                };
                return Err(self.error(table, second, message, help));
            }
        };
        if matches!(key, "call" | "table") && table.has("type") && !table.has("returns") {
            let help = "a function's type is given as `returns`";
            return Err(self.error(
                table,
                "type",
                format!("`type` means nothing beside `{key}`"),
                help,
            ));
        }
        if key == "macro" {
            self.refuse_called_macro(table)?;
        }
        self.forbid(table, foreign_keys(key), &format!("beside `{key}`"))?;
        Ok(key)
    }

    /// One mistake, however many of a call's keys the table has.
    fn refuse_called_macro(&mut self, table: &Table) -> Checked<()> {
        let mut of_calls = ["args", "returns", "return_fields", "points_to"].into_iter();
        let has_brackets = table.text("macro")?.is_some_and(|it| it.ends_with("()"));
        if !has_brackets && !of_calls.any(|key| table.has(key)) {
            return Ok(());
        }
        let message = "`macro` reads a value, which has a `type`, and calls nothing";
        Err(self.error(table, "macro", message, names::CALLED_MACRO))
    }

    pub(super) fn reader(
        &mut self,
        table: &Table,
        noun: &str,
        purpose: Purpose,
    ) -> Checked<Reader> {
        let others = if purpose == Purpose::Zone {
            &["constant"][..]
        } else {
            &[]
        };
        let key = self.reader_key(table, noun, others)?;
        let reader = match key {
            "rust" if table.has("type") => self.rust_constant(table)?,
            "call" | "rust" | "table" => Reader::Call(self.call(table, purpose)?),
            "calls" => Reader::Calls(self.date_calls(table)?),
            "asm" => Reader::Assembly(self.assembly(table, purpose)?),
            "registers" => Reader::Registers {
                registers: self.registers(table)?,
                settle: table.flag("settle")?,
            },
            "variable" => self.variable(table)?,
            "macro" => self.c_macro(table, purpose)?,
            "constant" => Reader::Constant(required(table.integer(key))? as i64),
            other => unreachable!("the caller deals with `{other}`"),
        };
        let list = ["registers", "points_to", "args", "return_fields"]
            .into_iter()
            .find(|it| table.has(it));
        self.whole_date(&reader, table.place_of(list.unwrap_or(key)), purpose)?;
        Ok(reader)
    }

    fn variable(&mut self, table: &Table) -> Checked<Reader> {
        let symbol = self.symbol(table, "variable", names::variable);
        let scalar = scalar(table, "type")?.ok_or_else(|| {
            self.error(
                table,
                "variable",
                "this variable has no `type`",
                "add it, like `type = \"u32\"`",
            )
        });
        let (symbol, scalar) = (symbol?, scalar?);
        if symbol.link.kind == LinkKind::WasmModule {
            let help = "import a function that returns it, and `call` that";
            return Err(self.error(
                table,
                "link_kind",
                "a variable can't come from a wasm module",
                help,
            ));
        }
        self.signatures
            .add_variable(&symbol, scalar, table.place_of("variable"), self.sink)?;
        Ok(Reader::Variable(symbol, scalar))
    }

    fn c_macro(&mut self, table: &Table, purpose: Purpose) -> Checked<Reader> {
        let symbol = self.symbol(table, "macro", names::c_macro);
        let scalar = match (scalar(table, "type")?, purpose) {
            (Some(scalar), _) => scalar,
            (None, Purpose::Rate | Purpose::Zone) => Scalar::I64,
            (None, _) => {
                let message = "a macro that counts needs a `type`, which says where it wraps";
                return Err(self.error(table, "macro", message, "add it, like `type = \"u32\"`"));
            }
        };
        Ok(Reader::Macro(symbol?, scalar))
    }

    fn rust_constant(&mut self, table: &Table) -> Checked<Reader> {
        let path = self.rust_path(table);
        let keys = foreign_keys("variable");
        self.forbid(
            table,
            keys,
            "beside `type`, which makes `rust` name a constant",
        )?;
        Ok(Reader::RustConstant(
            path?,
            required(scalar(table, "type"))?,
        ))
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
        if parts.iter().any(|part| part.date.is_some()) {
            return Ok(());
        }
        let used: Vec<_> = parts.iter().filter(|part| part.weight != 0).collect();
        let (message, help) = match used[..] {
            [] => (
                "every weight is 0, so there is no reading",
                "give the result that holds the reading `weight = 1`",
            ),
            [only] if only.weight == 1 => return Ok(()),
            _ if used.iter().any(|part| part.scalar.is_float()) => (
                "a float can't be weighted, or added to other results",
                "read it alone, and give its unit with `hz`",
            ),
            _ => return Ok(()),
        };
        Err(self.sink.error(place, message, help))
    }
}
