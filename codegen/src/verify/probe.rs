//! The questions that are put to the compiler, as small C files.
//!
//! Each name and header of an entry has passed the checker's rules, so none can be more than a name.

use std::rc::Rc;

use super::compiler::{Compiler, Refusal, USED};
use super::object_file::{Linkage, ObjectFile};
use super::types::{Kind, Shape, Target, Type};
use crate::diagnostic::Diagnostics;

/// What generated C includes before any header of an SDK.
const STANDARD_HEADERS: [&str; 3] = ["stdbool.h", "stddef.h", "stdint.h"];

const NUMBERS: [&str; 6] = ["short", "int", "long", "long long", "float", "double"];

/// Asks for a type, which [`ObjectFile::pointee`] then tells.
pub fn pointer(name: &str, to: &str) -> String {
    format!("{USED} static {to} *dusk_probe_{name} = 0;\n")
}

/// Asks for a small constant, which [`ObjectFile::number`] then tells.
pub fn number(name: &str, value: &str) -> String {
    pointer(name, &format!("__typeof__(char[1 + ({value})])"))
}

fn includes<'a>(compiler: &Compiler, headers: impl IntoIterator<Item = &'a str>) -> String {
    // As in generated C, since strict C99 hides POSIX.
    let defines = ["_DEFAULT_SOURCE", "_DARWIN_C_SOURCE"];
    let defines = defines.map(|it| format!("#ifndef {it}\n#define {it} 1\n#endif\n"));
    // In brackets, even `./time.h` would find the C library's.
    let own = |name: &str| {
        compiler
            .own_header(name)
            .filter(|_| name.starts_with("./") || name.starts_with("../"))
    };
    let lines = headers.into_iter().map(|name| match own(name) {
        Some(path) => format!("#include \"{}\"\n", path.display()),
        None => format!("#include <{name}>\n"),
    });
    defines.into_iter().chain(lines).collect()
}

/// Asks how each of C's numbers lies in a struct.
fn target_questions() -> String {
    let each = NUMBERS.iter().enumerate().map(|(index, number)| {
        let padded = format!("struct {{ char before; {number} value; }}");
        pointer(&index.to_string(), &padded)
    });
    each.collect()
}

fn target(object: &ObjectFile) -> Option<Target> {
    let layout = |index: usize| {
        let Shape::Record(members) = object.pointee(&index.to_string())?.shape else {
            return None;
        };
        let (number, offset) = members.last().map(|it| (&it.element, it.offset))?;
        Some((number.kind()? == Kind::Float, number.bytes, offset.max(1)))
    };
    let alignments = (0..NUMBERS.len()).map(layout).collect::<Option<Vec<_>>>()?;
    Some(Target {
        int_bytes: alignments[1].1,
        long_bytes: alignments[2].1,
        time_bytes: 8,
        alignments,
        is_wasm: object.is_wasm,
    })
}

/// Some headers that compile, to be asked what they declare.
pub struct Headers<'a> {
    compiler: &'a Compiler,
    includes: String,
    pub target: Target,
}

/// Why some headers can't be included, and what to do about it.
pub struct Excluded {
    pub message: String,
    pub help: &'static str,
}

/// What some headers make of a name.
pub struct Declaration {
    /// `None` if the name isn't declared, or is only a macro that takes arguments.
    pub kind: Option<Type>,
    pub is_macro: bool,
    /// `None` if using the name refers to no symbol of that name.
    pub linkage: Option<Linkage>,
}

impl Declaration {
    pub fn is_linked(&self) -> bool {
        self.linkage == Some(Linkage::External)
    }
}

impl<'a> Headers<'a> {
    /// They are tried alone, and then after all that generated C includes first: the standard
    /// headers and `earlier`.
    pub fn include(
        compiler: &'a Compiler,
        headers: &[&str],
        earlier: &[&str],
    ) -> Result<Result<Self, Excluded>, Diagnostics> {
        let after = |first: &[&str]| includes(compiler, first.iter().chain(headers).copied());
        let all = after(&[&STANDARD_HEADERS, earlier].concat());
        let mut causes = Vec::new();
        for includes in [after(&[]), after(&STANDARD_HEADERS), all.clone()] {
            match compiler.compile(&(target_questions() + &includes))? {
                Ok(object) => {
                    let target = target(&object);
                    return Ok(Ok(Self {
                        compiler,
                        includes,
                        target: target
                            .ok_or_else(|| compiler.unusable("it describes no structs"))?,
                    }));
                }
                Err(Refusal(cause)) => causes.push(cause),
            }
        }
        compiler.try_out()?;
        let (names, cause) = (headers.join("`, `"), &causes[0]);
        Ok(Err(match compiler.takes_as_cpp(&all)? {
            true => Excluded {
                message: format!("`{names}` compiles only as C++, and the probe is C: {cause}"),
                help: "an entry calls C: declare the functions, or your wrappers of them, in a C header, with `extern \"C\"` for C++",
            },
            false => Excluded {
                message: format!("the compiler can't include `{names}`: {cause}"),
                help: "give `--cc` the SDK's compiler, with the `-I` and `-D` flags of your build; list any header that must come before this one",
            },
        }))
    }

    /// `None` if the code doesn't compile after the headers.
    pub fn ask(&self, code: &str) -> Result<Option<Rc<ObjectFile>>, Diagnostics> {
        Ok(self.compiler.compile(&(self.includes.clone() + code))?.ok())
    }

    pub fn preprocessed(&self) -> Result<Rc<str>, Diagnostics> {
        self.compiler.preprocess(&self.includes)
    }

    /// The type of this name or expression, if it has one.
    pub fn type_of(&self, text: &str) -> Result<Option<Type>, Diagnostics> {
        // In a function, since a macro for a system call is often a block of statements.
        let typed = pointer("type", &format!("__typeof__({text})"));
        let object = self.ask(&format!("{USED} void dusk_probe_use(void) {{ {typed} }}\n"))?;
        Ok(object.and_then(|it| it.pointee("type")))
    }

    /// The value of an integer, if it is a constant.
    pub fn constant(&self, text: &str) -> Result<Option<i128>, Diagnostics> {
        // Byte by byte, since an array on a small processor can't be long.
        let byte = |index: u32| format!("(unsigned long long)({text}) >> {} & 255", 8 * index);
        let bytes = String::from_iter((0..8).map(|it| number(&it.to_string(), &byte(it))));
        let object = self.ask(&(bytes + &number("sign", &format!("({text}) < 0"))))?;
        Ok(object.and_then(|object| {
            let append = |high: i128, index: u32| {
                Some(high << 8 | i128::from(object.number(&index.to_string())?))
            };
            (0..8)
                .rev()
                .try_fold(-i128::from(object.number("sign")?), append)
        }))
    }

    /// The alignment, in a struct, of a type or an expression that is of this `kind`. `None` if
    /// that is unknown, or if `kind` may not show the byte order.
    pub fn alignment(&self, text: &str, kind: &Type) -> Result<Option<u64>, Diagnostics> {
        let padded = format!("struct {{ char before; __typeof__({text}) value; }}");
        let mut code = number("offset", &format!("__builtin_offsetof({padded}, value)"));
        // GCC describes no byte order for an enum, but it refuses the address of a swapped one.
        if let Shape::Record(members) = &kind.shape
            && self.preprocessed()?.contains("scalar_storage_order")
        {
            let wide = members
                .iter()
                .filter(|it| it.element.kind().is_some() && it.element.bytes > 1);
            let addresses = wide.map(|it| {
                format!(
                    "(void)&it->{}{};",
                    it.name,
                    if it.count > 1 { "[0]" } else { "" }
                )
            });
            code += &format!(
                "void dusk_probe_use(__typeof__({text}) *it) {{ {} }}\n",
                String::from_iter(addresses)
            );
        }
        Ok(self.ask(&code)?.and_then(|it| it.number("offset")))
    }

    /// The size of `time_t`, which an SDK with no `<time.h>` may define itself.
    pub fn time_bytes(&self) -> Result<Option<u64>, Diagnostics> {
        for include in ["", "#include <time.h>\n"] {
            if let Some(object) = self.ask(&(include.to_owned() + &pointer("type", "time_t")))? {
                return Ok(object.pointee("type").map(|it| it.bytes));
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
            kind: object.and_then(|it| it.pointee("type")),
            is_macro: object.is_some_and(|it| it.pointee("macro").is_some()),
            linkage: object.and_then(|it| it.symbols.get(name).copied()),
        })
    }

    /// Whether each thread has its own copy of this variable. Only then can it be declared so again.
    pub fn is_thread_local(&self, name: &str) -> Result<bool, Diagnostics> {
        let again = format!("extern __thread __typeof__({name}) {name};\n");
        Ok(self.ask(&again)?.is_some())
    }

    /// Whether a function's declaration allows null as this argument. `None` if the compiler
    /// doesn't even warn about a call that is known to be wrong.
    pub fn takes_null(
        &self,
        callee: &str,
        parameters: &[Type],
        index: usize,
    ) -> Result<Option<bool>, Diagnostics> {
        let each = parameters
            .iter()
            .enumerate()
            .map(|(at, it)| match it.pointee() {
                Some(_) if at != index => "dusk_probe_any",
                _ => "0",
            });
        let code = format!(
            "{}#pragma GCC diagnostic warning \"-Wnonnull\"\n\
             void dusk_probe_strict(void *) __attribute__((__nonnull__));\n\
             void dusk_probe_use(void *dusk_probe_any) {{ ({callee})({}); dusk_probe_strict(0); }}\n",
            self.includes,
            Vec::from_iter(each).join(", ")
        );
        let said = self.compiler.warnings(&code)?;
        Ok(match said.matches("nonnull]").count() {
            0 => None,
            count => Some(count == 1),
        })
    }
}
