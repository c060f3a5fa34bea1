//! The user's C compiler.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::process::{Command, Stdio};
use std::rc::Rc;

use super::object_file::{ANCHOR, ObjectFile};
use crate::diagnostic::Diagnostics;

/// They follow the user's flags, and undo any that would hide the types or stop at a warning.
const FLAGS: &str = "-c -w -g2 -gdwarf-4 -gno-split-dwarf -fno-debug-types-section -fno-lto \
    -fno-builtin -idirafter . -x c";

/// Keeps a definition that nothing uses, whatever the flags.
pub const USED: &str = "__attribute__((__used__))";

const HELP: &str =
    "name GCC or Clang for the target, like `--cc \"arm-none-eabi-gcc -I sdk/include\"`";

pub struct Compiler {
    program: String,
    arguments: Vec<String>,
    /// Both languages ask the same questions, and a large header takes a second.
    answers: RefCell<HashMap<String, Answer>>,
}

type Answer = Result<Rc<ObjectFile>, Refusal>;

/// The compiler's first error, for a probe that it refused.
#[derive(Clone)]
pub struct Refusal(pub String);

impl Refusal {
    /// The message and the help, where it refused to include these headers.
    pub fn of_headers(&self, names: &[&str]) -> (String, &'static str) {
        let message = format!(
            "the compiler can't include `{}`: {}",
            names.join("`, `"),
            self.0
        );
        (
            message,
            "give `--cc` the SDK's compiler, with the `-I` and `-D` flags of your build",
        )
    }
}

impl Compiler {
    /// With no command, it is `$CC`, and then `cc`.
    pub fn new(command: Option<&str>) -> Result<Self, Diagnostics> {
        let variable = std::env::var("CC").ok().filter(|it| !it.trim().is_empty());
        let command = command.or(variable.as_deref()).unwrap_or("cc");
        // On Windows a backslash is part of a path.
        let escaped = command.replace('\\', if cfg!(windows) { r"\\" } else { r"\" });
        let words = shlex::split(&escaped).ok_or("has an unclosed quote");
        let parts = words.and_then(|words| {
            let (program, arguments) = words.split_first().ok_or("is empty")?;
            Ok((program.clone(), arguments.to_vec()))
        });
        let (program, arguments) = parts.map_err(|cause| {
            Diagnostics::error(format!("the compiler's command `{command}` {cause}"), HELP)
        })?;
        Ok(Self {
            program,
            arguments,
            answers: RefCell::default(),
        })
    }

    /// The outer error is for a compiler that can't be used at all.
    pub fn compile(&self, code: &str) -> Result<Answer, Diagnostics> {
        let mut answers = self.answers.borrow_mut();
        if !answers.contains_key(code) {
            answers.insert(code.to_owned(), self.run(code)?);
        }
        Ok(answers[code].clone())
    }

    fn run(&self, code: &str) -> Result<Answer, Diagnostics> {
        let no_folder = |error: io::Error| {
            let help = "check that the folder for temporary files exists, and has room";
            Diagnostics::error(format!("can't write the probe: {error}"), help)
        };
        let folder = tempfile::tempdir().map_err(no_folder)?;
        let (source, object) = (folder.path().join("probe.c"), folder.path().join("probe.o"));
        fs::write(&source, format!("{USED} char *{ANCHOR} = 0;\n{code}")).map_err(no_folder)?;

        let mut command = Command::new(&self.program);
        command.args(&self.arguments).args(FLAGS.split(' '));
        command.arg(&source).arg("-o").arg(&object);
        let output = command.env("LC_ALL", "C").stdin(Stdio::null()).output();
        let output = output.map_err(|error| match error.kind() {
            ErrorKind::NotFound => self.unusable("there is no such program"),
            _ => self.unusable(&error.to_string()),
        })?;
        if !output.status.success() {
            let said = String::from_utf8_lossy(&output.stderr);
            let error = first_error(&said, &source.to_string_lossy());
            return Ok(Err(Refusal(error.unwrap_or(output.status.to_string()))));
        }
        let bytes = fs::read(object).map_err(|_| self.unusable("it wrote no object file"))?;
        let unreadable = |error| self.unusable(&format!("its object file can't be read: {error}"));
        Ok(Ok(Rc::new(ObjectFile::read(&bytes).map_err(unreadable)?)))
    }

    pub fn unusable(&self, cause: &str) -> Diagnostics {
        let message = format!("can't use the compiler `{}`: {cause}", self.program);
        Diagnostics::error(message, HELP)
    }
}

/// Without its place if that is in the probe, which the user never sees.
fn first_error(said: &str, probe: &str) -> Option<String> {
    let error = said.lines().find(|it| it.contains("error: "));
    let line = error.or(said.lines().next())?;
    let in_probe = line.split_once("error: ").filter(|it| it.0.contains(probe));
    Some(in_probe.map_or(line, |(_, cause)| cause).trim().to_owned())
}
