//! A call of a function.

use super::{Lowering, all, places, required, scalar};
use crate::check::names::{self, Complaint};
use crate::diagnostic::Checked;
use crate::model::{
    Abi, Call, Callee, Field, Link, LinkKind, Member, RustPath, Scalar, Success, Symbol,
};
use crate::spec::{Node, Table, Value};

/// What a call is for, which decides the arguments that it may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Reading,
    Rate,
    Calendar,
    Zone,
    Start,
    Sleep,
    OpenTimer,
    /// With the type of the handle, unless that is a pointer.
    Wait(Option<Scalar>),
    CloseTimer(Option<Scalar>),
}

impl Purpose {
    pub(super) fn reads(self) -> bool {
        matches!(
            self,
            Self::Reading | Self::Rate | Self::Calendar | Self::Zone
        )
    }
}

/// Whether the call returns a value whose meaning the entry has not said.
pub(super) fn may_return_the_reading(call: &Table) -> bool {
    let returns_number = matches!(scalar(call, "returns"), Ok(Some(it)) if it != Scalar::Bool);
    returns_number && !call.has("return_weight") && !call.has("return_fields") && !call.has("ok")
}

pub(super) const RETURNED_READING: &str = "if the reading is the return value, add `return_weight = 1` to the call, and give its other results `weight = 0`";

impl Lowering<'_> {
    pub(super) fn call(&mut self, table: &Table, purpose: Purpose) -> Checked<Call> {
        let callee = self.callee(table);
        let arguments = self.arguments(table, purpose);
        let points_to = self.points_to(table);
        let return_fields = self.return_fields(table);

        // What the result means can be checked whether or not the names are good.
        let mut call = Call {
            callee: callee.clone().unwrap_or(Callee::Table {
                slots: Vec::new(),
                member: None,
            }),
            arguments: arguments?,
            returns: scalar(table, "returns")?,
            return_weight: table.integer("return_weight")?.unwrap_or(0) as i64,
            return_fields: return_fields?,
            points_to: points_to?,
            returns_handle: purpose == Purpose::OpenTimer && !table.has("returns"),
            success: Success::Always,
            abi: table.text("abi")?.and_then(Abi::named).unwrap_or_default(),
        };
        if purpose.reads() {
            self.gives_a_reading(table, &call)?;
        }
        call.success = self.success(table, &call, purpose)?;
        callee?;
        self.signatures
            .add_call(&call, table.place_of("call"), self.sink)?;
        Ok(call)
    }

    fn callee(&mut self, table: &Table) -> Checked<Callee> {
        if table.has("rust") {
            let (path, optional) = (self.rust_path(table)?, table.flag("optional")?);
            Ok(Callee::Rust { path, optional })
        } else if table.has("table") {
            let slots = integers(self.some_items(table, "table")?)?;
            Ok(Callee::Table {
                member: self.member(table, slots.len())?.map(Box::new),
                slots: slots.into_iter().map(|it| it as u32).collect(),
            })
        } else {
            self.symbol(table, "call", names::function)
                .map(Callee::Symbol)
        }
    }

    fn member(&mut self, table: &Table, slots: usize) -> Checked<Option<Member>> {
        if !table.has("member") {
            if self.headers(table)?.is_empty() {
                return Ok(None);
            }
            let message = "beside `table`, a header is only for `verify`, which needs `member` too";
            let help = "name the first table's type and each slot, like `member = \"struct host.timers.count\"`";
            return Err(self.error(table, "header", message, help));
        }
        let symbol = self.symbol(table, "member", names::member)?;
        let (message, help) = if symbol.name.matches('.').count() != slots {
            (
                "`member` and `table` lead through different numbers of slots",
                "after the first table's type, name one member for each item of `table`",
            )
        } else if symbol.headers.is_empty() {
            (
                "`member` needs the header that declares its table",
                "add it, like `header = \"host.h\"`, or remove `member`",
            )
        } else {
            return Ok(Some(Member {
                symbol,
                slots_place: table.place_of("table"),
            }));
        };
        Err(self.error(table, "member", message, help))
    }

    pub(super) fn rust_path(&mut self, table: &Table) -> Checked<RustPath> {
        let path = required(self.name(table, "rust", names::rust_path))?;
        Ok(RustPath(
            names::path_segments(&path).map(str::to_owned).collect(),
        ))
    }

    pub(super) fn symbol(
        &mut self,
        table: &Table,
        key: &str,
        rule: fn(&str) -> Result<(), Complaint>,
    ) -> Checked<Symbol> {
        let name = required(self.name(table, key, rule));
        let headers = self.headers(table);
        let link = self.link(table);
        if table.flag("isolate")? && headers.as_ref().is_ok_and(Vec::is_empty) {
            self.forbid(table, ["isolate"], "without `header`")?;
        }
        Ok(Symbol {
            name: name?,
            headers: headers?,
            headerless: matches!(table.value("header")?, Some(Value::Bool(false))),
            isolated: table.flag("isolate")?,
            link: link?,
            places: Box::new(places::of_symbol(table, key)),
        })
    }

    fn points_to(&mut self, table: &Table) -> Checked<Vec<Field>> {
        if !table.has("points_to") {
            return Ok(Vec::new());
        }
        let keys = ["returns", "ok", "failure", "return_weight", "when"];
        self.forbid(
            table,
            keys,
            "beside `points_to`, where a null pointer is the failure",
        )?;
        let fields = self.some_items(table, "points_to")?;
        self.each(fields, Self::field)
    }

    fn gives_a_reading(&mut self, table: &Table, call: &Call) -> Checked<()> {
        if !call.has_out() || call.returns.is_none_or(|it| it == Scalar::Bool) {
            self.forbid(
                table,
                ["return_weight"],
                "unless a number is returned beside an out-argument",
            )?;
        }
        if call.has_out() || !call.points_to.is_empty() {
            let is_unweighted = call
                .parts()
                .iter()
                .all(|it| it.weight == 0 && it.date.is_none());
            if is_unweighted && may_return_the_reading(table) {
                let help = format!(
                    "{RETURNED_READING}; if not, give the result that holds it `weight = 1`"
                );
                return Err(self.error(
                    table,
                    "args",
                    "every weight is 0, so there is no reading",
                    help,
                ));
            }
            let list = if call.has_out() { "args" } else { "points_to" };
            return self.summable(&call.parts(), table.place_of(list));
        }
        if table.value("ok")?.is_some() && table.text("ok")? != Some("always") {
            return Err(self.error(
                table,
                "ok",
                "the return value is a status, but no out-argument receives the reading",
                "add one, like `args = [{ out = \"u64\" }]`; if the reading is returned, remove `ok`",
            ));
        }
        let help =
            "give its return type, like `returns = \"u32\"`, or `args = [{ out = \"u64\" }]`";
        match call.returns {
            None => {
                let key = ["rust", "table"].into_iter().find(|key| table.has(key));
                Err(self.error(
                    table,
                    key.unwrap_or("call"),
                    "this call gives no reading",
                    help,
                ))
            }
            Some(Scalar::Bool) if !table.has("choose") => {
                Err(self.error(table, "returns", "a `bool` is no reading", help))
            }
            Some(_) => Ok(()),
        }
    }

    fn success(&mut self, table: &Table, call: &Call, purpose: Purpose) -> Checked<Success> {
        if let Some(failure) = table.integer("failure")? {
            return self.failure(table, call, failure, purpose);
        }
        let success = match table.text("ok")? {
            Some("zero") => Success::Zero,
            Some("non-zero") => Success::NonZero,
            Some("non-negative") => Success::NonNegative,
            None if table.has("ok") => Success::OneOf(integers(self.some_items(table, "ok")?)?),
            _ => return Ok(Success::Always),
        };
        let (message, help) = match call.returns {
            None => (
                "`ok` tests the return value, but the call has no `returns`",
                "add the status's type, like `returns = \"i32\"`, or remove `ok`",
            ),
            Some(scalar) if scalar.is_float() => (
                "a float is no status",
                "return an integer type or `bool`, or write `ok = \"always\"`",
            ),
            Some(scalar) if success == Success::NonNegative && !scalar.is_signed() => (
                "an unsigned status is never negative, so no failure would be seen",
                "return a signed type, or write `ok = \"zero\"`",
            ),
            Some(scalar) if matches!(&success, Success::OneOf(all) if scalar == Scalar::Bool || !all.iter().all(|it| scalar.range().contains(it))) => {
                (
                    "`ok` lists a number that the return type can't be",
                    "check the values and `returns`",
                )
            }
            Some(_) => return Ok(success),
        };
        Err(self.error(table, "ok", message, help))
    }

    fn failure(
        &mut self,
        table: &Table,
        call: &Call,
        failure: i128,
        purpose: Purpose,
    ) -> Checked<Success> {
        let is_reading = !call.has_out() || call.return_weight != 0;
        if call.has_out() && is_reading {
            self.forbid(table, ["ok"], "beside `failure`")?;
        }
        match call
            .returns
            .filter(|it| purpose.reads() && is_reading && *it != Scalar::Bool)
        {
            Some(scalar) if failure == -1 || scalar.range().contains(&failure) => {
                Ok(Success::Except(failure))
            }
            Some(scalar) => {
                let message = format!("{failure} doesn't fit in `{}`", scalar.name());
                Err(self.error(table, "failure", message, "check the value and `returns`"))
            }
            None => Err(self.error(
                table,
                "failure",
                "`failure` is for a call that returns its reading",
                "with an out-argument, say what success is, like `ok = \"zero\"`",
            )),
        }
    }

    fn link(&mut self, table: &Table) -> Checked<Link> {
        let (rust, c) = match table.table("link")? {
            Some(by_language) => (
                self.name(by_language, "rust", names::library),
                self.name(by_language, "c", names::library),
            ),
            None => {
                let both = self.name(table, "link", names::library);
                (both.clone(), both)
            }
        };
        if !table.has("link") {
            self.forbid(table, ["link_kind"], "without `link`")?;
        }
        let kind = match table.text("link_kind")? {
            Some("static") => LinkKind::Static,
            Some("framework") => LinkKind::Framework,
            Some("raw-dylib") => LinkKind::RawDylib,
            Some("wasm-module") => LinkKind::WasmModule,
            _ => LinkKind::Dylib,
        };
        Ok(Link {
            rust: rust?,
            c: c?,
            kind,
        })
    }
}

fn integers(nodes: &[Node]) -> Checked<Vec<i128>> {
    all(nodes.iter().map(|node| match node.valid()? {
        Value::Integer(integer) => Ok(*integer),
        _ => unreachable!("the shape check leaves only integers"),
    }))
}
