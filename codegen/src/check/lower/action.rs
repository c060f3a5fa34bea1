//! What gives no reading: the steps that start a counter, and sleeping.

use super::call::Purpose;
use super::reader::foreign_keys;
use super::{Lowering, duration, key_names};
use crate::diagnostic::Checked;
use crate::model::{Action, Sleep, SleepMethod, StartStep};
use crate::spec::{Table, keys};

/// The keys that name an action, other than a write.
const KINDS: [&str; 4] = ["call", "asm", "rust", "table"];

impl Lowering<'_> {
    pub(super) fn start_step(&mut self, table: &Table) -> Checked<StartStep> {
        let action = match KINDS.into_iter().find(|key| table.has(key)) {
            Some(kind) => {
                let of_writes = key_names(keys::LOCATION).chain(key_names(keys::WRITING));
                self.forbid(table, of_writes, &format!("beside `{kind}`"))?;
                let kind = self.kind_among(table, "start step", &KINDS)?;
                self.action(table, kind, Purpose::Start)?
            }
            None => {
                let foreign = foreign_keys("").filter(|key| *key != "type");
                self.forbid(table, foreign, "in a write")?;
                Action::Write(self.write(table)?)
            }
        };
        Ok(StartStep {
            action,
            once: table.flag("once")?,
        })
    }

    fn action(&mut self, table: &Table, kind: &str, purpose: Purpose) -> Checked<Action> {
        if kind == "asm" {
            self.assembly(table, purpose).map(Action::Assembly)
        } else {
            self.call(table, purpose).map(Action::Call)
        }
    }

    pub(super) fn sleep(&mut self, table: &Table) -> Checked<Sleep> {
        let requires = self.prose(table, "requires");
        let timer = table
            .table("timer")
            .and_then(|it| it.map(|it| self.timer(it)).transpose());
        let kind = self.kind_among(table, "sleep hook", &[&KINDS[..], &["posix"]].concat())?;
        let method = if kind == "posix" {
            self.forbid(table, ["hz", "one_unit"], "beside `posix`")?;
            SleepMethod::Posix
        } else {
            let action = self.action(table, kind, Purpose::Sleep);
            let action = action.and_then(|it| self.with_its_duration(table, it));
            let rate = self.rate(table, "sleep hook", "duration");
            let (action, rate) = (Box::new(action?), rate?);
            self.suits_rate(table, &action.durations(), &rate)?;
            SleepMethod::Action { action, rate }
        };
        Ok(Sleep {
            method,
            timer: timer?,
            requires: requires?,
        })
    }

    fn with_its_duration(&mut self, table: &Table, action: Action) -> Checked<Action> {
        let parts = action.durations();
        let (key, message, help) = match (parts.len(), table.flag("one_unit")?) {
            (_, false) if duration::is_one(&parts) => return Ok(action),
            (0, true) => return Ok(action),
            (_, true) => (
                "one_unit",
                "a sleep of `one_unit` takes no duration",
                "remove one of the two",
            ),
            _ if table.has("asm") => (
                "asm",
                "this assembly is not told how long to sleep",
                "add `duration = { type = \"u32\", register = \"r0\" }`, or `one_unit = true`",
            ),
            (0, _) => (
                "args",
                "a sleep call takes exactly one `duration` argument",
                "write it like `args = [{ duration = \"u32\" }]`",
            ),
            _ => (
                "args",
                "a sleep call takes one `duration`, or else one `seconds` and one `fraction`",
                "write those two like `{ seconds = \"time_t\" }, { fraction = \"c_long\" }`, with the fraction's rate as `hz`",
            ),
        };
        Err(self.error(table, key, message, help))
    }
}
