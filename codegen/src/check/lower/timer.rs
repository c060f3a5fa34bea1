//! A sleep on a timer that the system hands out.

use super::call::Purpose;
use super::{Lowering, duration, required};
use crate::check::hertz;
use crate::diagnostic::Checked;
use crate::model::{Argument, Call, Rate, Scalar, Success, Timer};
use crate::spec::Table;

impl Lowering<'_> {
    pub(super) fn timer(&mut self, table: &Table) -> Checked<Timer> {
        let open = self.open(required(table.table("open"))?)?;
        let wait = self.some_items(table, "wait").and_then(|steps| {
            self.each(steps, |this, it| {
                this.timer_call(it, Purpose::Wait(open.returns))
            })
        });
        let close = required(table.table("close"))?;
        let close = self.timer_call(close, Purpose::CloseTimer(open.returns));
        let (wait, close, negative) = (wait?, close?, table.flag("negative")?);

        let durations = Vec::from_iter(wait.iter().flat_map(Call::durations));
        let (key, message, help) = match durations[..] {
            _ if !close.values().any(|it| matches!(it, Argument::Handle(_))) => (
                "close",
                "`close` is not given the handle, so each sleep would leak a timer",
                "pass it, like `args = [{ handle = true }]`",
            ),
            [(_, only)] if negative && !only.is_signed() => (
                "negative",
                "an unsigned duration can't be negative",
                "give it a signed type, like `duration = \"i64\"`",
            ),
            [_, _] if negative && duration::is_one(&durations) => (
                "negative",
                "a time in `seconds` and a `fraction` can't be negative",
                "remove `negative`",
            ),
            [(_, first), ..] if duration::is_one(&durations) && !first.is_float() => {
                let hz = hertz::parse(required(table.value("hz"))?);
                let hz = hz.unwrap_or_else(|_| unreachable!("the shape check leaves only rates"));
                self.suits_rate(table, &durations, &Rate::Fixed(hz))?;
                return Ok(Timer {
                    open,
                    wait,
                    close,
                    hz,
                    negative,
                });
            }
            _ => (
                "wait",
                "the calls of `wait` take exactly one `duration` among them, which is an integer",
                "write it like `args = [{ handle = true }, { duration = \"u32\" }]`",
            ),
        };
        Err(self.error(table, key, message, help))
    }

    fn open(&mut self, table: &Table) -> Checked<Call> {
        let call = self.timer_call(table, Purpose::OpenTimer)?;
        let (message, help) = match call.returns {
            Some(kind) if kind.is_float() || kind == Scalar::Bool => (
                "a handle is a pointer or an integer",
                "give an integer type, or leave out `returns` for a pointer",
            ),
            Some(_) if call.success == Success::Always && !table.has("ok") => (
                "nothing tells a handle from a failure",
                "say which values are handles, like `ok = \"non-negative\"`",
            ),
            _ => return Ok(call),
        };
        Err(self.error(table, "returns", message, help))
    }

    fn timer_call(&mut self, table: &Table, purpose: Purpose) -> Checked<Call> {
        self.forbid(table, ["rust"], "in a timer, whose calls are C's")?;
        self.kind_among(table, "call of a timer", &["call", "table"])?;
        self.call(table, purpose)
    }
}
