//! The questions that are put to the compiler, as small C files.
//!
//! Each name and header here has passed the checker's rules, so none can be more than a name.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::compiler::{Compiler, Refusal, USED};
use super::object_file::{Linkage, ObjectFile};
use super::types::{Kind, Shape, Target, Type};
use crate::diagnostic::Diagnostics;

/// What generated C includes before any header of an SDK.
const STANDARD_HEADERS: [&str; 3] = ["stdbool.h", "stddef.h", "stdint.h"];

const NUMBERS: [&str; 6] = ["short", "int", "long", "long long", "float", "double"];

/// A pointer, whose type is what the object file then tells.
fn pointer(name: &str, to: &str) -> String {
    format!("{USED} {to} *dusk_probe_{name} = 0;\n")
}

fn pointee(object: &ObjectFile, name: &str) -> Option<Type> {
    object.types.pointee_of(&format!("dusk_probe_{name}"))
}

fn includes<'a>(headers: impl IntoIterator<Item = &'a str>) -> String {
    // As in generated C, since strict C99 hides POSIX.
    let defines = ["_DEFAULT_SOURCE", "_DARWIN_C_SOURCE"];
    let defines = defines.map(|it| format!("#ifndef {it}\n#define {it} 1\n#endif\n"));
    let lines = headers.into_iter().map(|it| format!("#include <{it}>\n"));
    defines.into_iter().chain(lines).collect()
}

pub fn target(compiler: &Compiler) -> Result<Target, Diagnostics> {
    let each = NUMBERS.iter().enumerate().map(|(index, number)| {
        let padded = format!("struct {{ char before; {number} value; }}");
        pointer(&index.to_string(), &padded)
    });
    let object = compiler.compile(&String::from_iter(each))?;
    let object = object.map_err(|Refusal(error)| compiler.unusable(&error))?;
    let layout = |index: usize| {
        let Shape::Record(members) = pointee(&object, &index.to_string())?.shape else {
            return None;
        };
        let (number, offset) = members.last().map(|it| (&it.element, it.offset))?;
        Some((number.kind()? == Kind::Float, number.bytes, offset.max(1)))
    };
    let alignments: Option<Vec<_>> = (0..NUMBERS.len()).map(layout).collect();
    let alignments = alignments.ok_or_else(|| compiler.unusable("it describes no structs"))?;
    Ok(Target {
        int_bytes: alignments[1].1,
        long_bytes: alignments[2].1,
        time_bytes: 8,
        alignments,
        is_wasm: object.is_wasm,
        has_stdcall: object.has_stdcall,
    })
}

/// Some headers that compile, to be asked what they declare.
pub struct Headers<'a> {
    compiler: &'a Compiler,
    includes: String,
}

/// What some headers make of a name.
pub struct Declaration {
    /// `None` if the name isn't declared, or is only a macro that takes arguments.
    pub kind: Option<Type>,
    pub is_macro: bool,
    /// `None` if using the name refers to no symbol of that name.
    pub linkage: Option<Linkage>,
}

impl<'a> Headers<'a> {
    /// They are tried alone, and then after all that generated C includes first: the standard
    /// headers and `earlier`.
    pub fn include(
        compiler: &'a Compiler,
        headers: &[&str],
        earlier: &[&str],
    ) -> Result<Result<Self, Refusal>, Diagnostics> {
        let with = |first: &[&str]| {
            let includes = includes(first.iter().chain(headers).copied());
            let compiled = compiler.compile(&includes)?;
            Ok(compiled.map(|_| Self { compiler, includes }))
        };
        let mut outcome = with(&[])?;
        for first in [
            &STANDARD_HEADERS[..],
            &[&STANDARD_HEADERS, earlier].concat(),
        ] {
            if outcome.is_err() {
                outcome = with(first)?.or(outcome);
            }
        }
        Ok(outcome)
    }

    fn ask(&self, code: &str) -> Result<Option<Rc<ObjectFile>>, Diagnostics> {
        Ok(self.compiler.compile(&(self.includes.clone() + code))?.ok())
    }

    /// The type of this name or expression, if it has one.
    pub fn type_of(&self, text: &str) -> Result<Option<Type>, Diagnostics> {
        let object = self.ask(&pointer("type", &format!("__typeof__({text})")))?;
        Ok(object.and_then(|it| pointee(&it, "type")))
    }

    /// Whether an integer is within this range, if it is a constant.
    pub fn is_within(
        &self,
        name: &str,
        range: RangeInclusive<i128>,
    ) -> Result<Option<bool>, Diagnostics> {
        // A range ends one short of where its negative half does, so one unsigned limit serves both.
        let negative = format!(
            "{} && -(({name}) + 1) <= {}ULL",
            u8::from(*range.start() < 0),
            range.end()
        );
        let test = format!("({name}) < 0 ? {negative} : ({name}) <= {}ULL", range.end());
        let array = self.type_of(&format!("char[1 + ({test})]"))?;
        Ok(array.map(|it| it.bytes == 2))
    }

    /// The size of `time_t`, which an SDK with no `<time.h>` may define itself.
    pub fn time_bytes(&self) -> Result<Option<u64>, Diagnostics> {
        for include in ["", "#include <time.h>\n"] {
            if let Some(object) = self.ask(&(include.to_owned() + &pointer("type", "time_t")))? {
                return Ok(pointee(&object, "type").map(|it| it.bytes));
            }
        }
        Ok(None)
    }

    pub fn declaration(&self, name: &str) -> Result<Declaration, Diagnostics> {
        let as_macro = format!("#ifdef {name}\n{}#endif\n", pointer("macro", "char"));
        let typed = pointer("type", &format!("__typeof__({name})"));
        // In a function, since the address of a DLL's import is no constant.
        let address =
            format!("{USED} void dusk_probe_use(void) {{ dusk_probe_type = &({name}); }}\n");
        let questions = [as_macro, typed, address];
        let mut object = None;
        for asked in (1..=questions.len()).rev() {
            if object.is_none() {
                object = self.ask(&questions[..asked].concat())?;
            }
        }
        let object = object.as_deref();
        Ok(Declaration {
            kind: object.and_then(|it| pointee(it, "type")),
            is_macro: object.is_some_and(|it| pointee(it, "macro").is_some()),
            linkage: object.and_then(|it| it.symbols.get(name).copied()),
        })
    }
}
