use core::fmt::{Arguments, Write};

/// The lines of a self-check, and its verdict. A report that can't be written still has one.
pub(super) struct Report<'a> {
    out: &'a mut dyn Write,
    checked: bool,
    failed: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out,
            checked: false,
            failed: false,
        }
    }

    pub(super) fn pass(&mut self, finding: Arguments<'_>) {
        self.checked = true;
        let _ = writeln!(self.out, "ok    {finding}");
    }

    pub(super) fn skip(&mut self, reason: &str) {
        let _ = writeln!(self.out, "skip  {reason}");
    }

    pub(super) fn fail(&mut self, finding: Arguments<'_>) {
        self.failed = true;
        let _ = writeln!(self.out, "FAIL  {finding}");
    }

    pub(super) fn hint(&mut self, cause: Arguments<'_>) {
        let _ = writeln!(self.out, "      {cause}");
    }

    pub(super) fn finish(mut self) -> bool {
        if !self.checked && !self.failed {
            self.fail(format_args!("the platform has no clock to check"));
        }
        let verdict = if self.failed { "FAILED" } else { "passed" };
        let _ = writeln!(self.out, "self-check {verdict}");
        !self.failed
    }
}
