//! Standard output and standard error, neither of which may be open or a terminal.

use std::io::{self, ErrorKind, IsTerminal, Write};

use crate::diagnostic::Diagnostics;

/// A closed pipe is no error: its reader has all that it wanted.
pub fn print(text: &str) -> Result<(), Diagnostics> {
    let mut output = io::stdout().lock();
    match output
        .write_all(text.as_bytes())
        .and_then(|()| output.flush())
    {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Diagnostics::error(
            format!("can't write to standard output: {error}"),
            "check where it is redirected to",
        )),
        _ => Ok(()),
    }
}

pub fn note(text: &str) {
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn diagnose(diagnostics: &Diagnostics) {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let wanted = variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    for paragraph in diagnostics.paragraphs(wanted && io::stderr().is_terminal()) {
        note(&(paragraph + "\n"));
    }
}
