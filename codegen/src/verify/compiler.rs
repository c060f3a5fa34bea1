//! The user's C compiler.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::rc::Rc;

use super::object_file::{ANCHOR, ObjectFile};
use crate::diagnostic::Diagnostics;

/// They follow the user's flags.
const ALWAYS: &str = "-fno-builtin -idirafter .";

/// These undo any flags that would hide the types or stop at a warning.
const FOR_TYPES: &str =
    "-c -w -g2 -gdwarf-4 -gno-split-dwarf -fno-debug-types-section -fno-lto -x c";
const FOR_TEXT: &str = "-E -P -w -x c";
const FOR_WARNINGS: &str = "-fsyntax-only -Wno-error -Wno-fatal-errors -x c";
const AS_CPP: &str = "-fsyntax-only -w -x c++";

/// Keeps a definition that nothing uses, whatever the flags.
pub const USED: &str = "__attribute__((__used__))";

const HELP: &str = "name GCC or Clang for the target, with flags for C, since the probe is C: like `--cc \"arm-none-eabi-gcc -I sdk/include\"`";

pub struct Compiler {
    program: String,
    arguments: Vec<String>,
    /// That of the spec.
    folder: PathBuf,
    /// Both languages ask the same questions, and a large header takes a second.
    answers: RefCell<HashMap<String, Answer>>,
    texts: RefCell<HashMap<String, Rc<str>>>,
}

type Answer = Result<Rc<ObjectFile>, Refusal>;

/// The compiler's first error, for a probe that it refused.
#[derive(Clone)]
pub struct Refusal(pub String);

/// What one run of the compiler left.
struct Run {
    /// The file that it wrote, if any.
    outcome: Result<Option<Vec<u8>>, Refusal>,
    said: String,
}

impl Compiler {
    /// With no command, it is `$CC`, and then `cc`.
    pub fn new(command: Option<&str>, folder: Option<&Path>) -> Result<Self, Diagnostics> {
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
            folder: folder.map(Path::to_owned).unwrap_or_default(),
            answers: RefCell::default(),
            texts: RefCell::default(),
        })
    }

    /// The file of this name beside the spec, or else in the current folder.
    pub fn own_header(&self, name: &str) -> Option<PathBuf> {
        let mut places = [self.folder.join(name), name.into()].into_iter();
        std::path::absolute(places.find(|it| it.is_file())?).ok()
    }

    /// The outer error is for a compiler that can't be used at all.
    pub fn compile(&self, code: &str) -> Result<Answer, Diagnostics> {
        if let Some(answer) = self.answers.borrow().get(code) {
            return Ok(answer.clone());
        }
        let answer = match self
            .run(FOR_TYPES, &format!("{USED} char *{ANCHOR} = 0;\n{code}"))?
            .outcome
        {
            Ok(bytes) => {
                let bytes = bytes.ok_or_else(|| self.unusable("it wrote no object file"))?;
                let unreadable =
                    |error| self.unusable(&format!("its object file can't be read: {error}"));
                Ok(Rc::new(ObjectFile::read(&bytes).map_err(unreadable)?))
            }
            Err(refusal) => Err(refusal),
        };
        self.answers
            .borrow_mut()
            .insert(code.to_owned(), answer.clone());
        Ok(answer)
    }

    /// Fails if it refuses even an empty file, as it does for a flag that it doesn't know.
    pub fn try_out(&self) -> Result<(), Diagnostics> {
        let refusal = self.compile("")?.err();
        refusal.map_or(Ok(()), |Refusal(cause)| Err(self.unusable(&cause)))
    }

    /// Code that is known to compile, with its macros expanded and no comments.
    pub fn preprocess(&self, code: &str) -> Result<Rc<str>, Diagnostics> {
        if let Some(text) = self.texts.borrow().get(code) {
            return Ok(Rc::clone(text));
        }
        let bytes = self.run(FOR_TEXT, code)?.outcome;
        let bytes = bytes.map_err(|Refusal(cause)| self.unusable(&cause))?;
        let text = Rc::from(String::from_utf8_lossy(&bytes.unwrap_or_default()));
        self.texts
            .borrow_mut()
            .insert(code.to_owned(), Rc::clone(&text));
        Ok(text)
    }

    pub fn warnings(&self, code: &str) -> Result<String, Diagnostics> {
        Ok(self.run(FOR_WARNINGS, code)?.said)
    }

    pub fn takes_as_cpp(&self, code: &str) -> Result<bool, Diagnostics> {
        Ok(self.run(AS_CPP, code)?.outcome.is_ok())
    }

    fn run(&self, flags: &str, code: &str) -> Result<Run, Diagnostics> {
        let no_folder = |error: io::Error| {
            let help = "check that the folder for temporary files exists, and has room";
            Diagnostics::error(format!("can't write the probe: {error}"), help)
        };
        let folder = tempfile::tempdir().map_err(no_folder)?;
        let (source, result) = (folder.path().join("probe.c"), folder.path().join("probe.o"));
        fs::write(&source, code).map_err(no_folder)?;

        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .args(ALWAYS.split(' '))
            .args(flags.split(' '));
        command.arg(&source).arg("-o").arg(&result);
        let output = command.env("LC_ALL", "C").stdin(Stdio::null()).output();
        let output = output.map_err(|error| match error.kind() {
            ErrorKind::NotFound => self.unusable("there is no such program"),
            _ => self.unusable(&error.to_string()),
        })?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        let outcome = match output.status.success() {
            true => Ok(fs::read(result).ok()),
            false => {
                let error = first_error(&said, &source.to_string_lossy());
                Err(Refusal(error.unwrap_or(output.status.to_string())))
            }
        };
        Ok(Run { outcome, said })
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
