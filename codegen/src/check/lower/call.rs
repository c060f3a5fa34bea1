//! A call of a C function.

use super::{Lowering, scalar};
use crate::check::names;
use crate::diagnostic::Checked;
use crate::model::{Argument, Call, Link, LinkKind, Scalar, Success};
use crate::spec::Table;

/// What a call is for, which decides the arguments that it may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Reading,
    Zone,
    Start,
    Sleep,
}

impl Purpose {
    pub(super) fn reads(self) -> bool {
        matches!(self, Self::Reading | Self::Zone)
    }
}

impl Lowering<'_> {
    pub(super) fn call(&mut self, table: &Table, purpose: Purpose) -> Checked<Call> {
        let function = self.name(table, "call", names::function).and_then(|name| {
            let help = "add `call = \"MyBoxSleep\"`, or `posix = \"nanosleep\"`";
            name.ok_or_else(|| self.error(table, "call", "this hook names no function", help))
        });
        let arguments = self.arguments(table, purpose);
        let header = self.name(table, "header", names::header);
        let link = self.link(table);

        // What the result means can be checked whether or not the names are good.
        let mut call = Call {
            function: function.clone().unwrap_or_default(),
            arguments: arguments?,
            returns: scalar(table, "returns")?,
            success: Success::Always,
            header: header.clone().unwrap_or_default(),
            link: link.clone().unwrap_or_default(),
            system_abi: table.text("abi")? == Some("system"),
        };
        let result = match purpose {
            Purpose::Reading | Purpose::Zone => self.gives_a_reading(table, &call),
            Purpose::Sleep => self.takes_one_duration(table, &call),
            Purpose::Start => Ok(()),
        };
        call.success = result.and_then(|()| self.success(table, &call, purpose))?;
        function?;
        let place = table.place_of("call");
        self.signatures.add(&call, place, self.sink)?;
        header.and(link).and(Ok(call))
    }

    fn gives_a_reading(&mut self, table: &Table, call: &Call) -> Checked<()> {
        if call.has_out() {
            return self.summable(&call.parts(), table.place_of("args"));
        }
        if table.text("ok")?.is_some_and(|ok| ok != "always") {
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
            None => Err(self.error(table, "call", "this call gives no reading", help)),
            Some(Scalar::Bool) => Err(self.error(table, "returns", "a `bool` is no reading", help)),
            Some(_) => Ok(()),
        }
    }

    fn takes_one_duration(&mut self, table: &Table, call: &Call) -> Checked<()> {
        let is_duration = |argument: &&Argument| matches!(argument, Argument::Duration(_));
        match call.arguments.iter().filter(is_duration).count() {
            1 => Ok(()),
            _ => Err(self.error(
                table,
                "args",
                "a sleep call takes exactly one `duration` argument",
                "write it like `args = [{ duration = \"u32\" }]`",
            )),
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
            _ => return Ok(Success::Always),
        };
        let (message, help) = match call.returns {
            None => (
                "`ok` tests the return value, but the call has no `returns`",
                "add the status's type, like `returns = \"i32\"`, or remove `ok`",
            ),
            Some(Scalar::F64) => (
                "an `f64` is no status",
                "return an integer type or `bool`, or write `ok = \"always\"`",
            ),
            Some(scalar) if success == Success::NonNegative && !scalar.is_signed() => (
                "an unsigned status is never negative, so no failure would be seen",
                "return a signed type, or write `ok = \"zero\"`",
            ),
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
        match call.returns.filter(|_| purpose.reads() && !call.has_out()) {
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
