//! Finds what a name on the command line stands for.

use super::{Failure, unfit};
use crate::model::Abi;
use crate::verify::comparison::{NOT_DECLARED, WRAP};
use crate::verify::probe::Headers;
use crate::verify::prototype::{Prototype, Written};
use crate::verify::table;
use crate::verify::types::{Function, Type};

const ONLY_C: &str =
    "  # only C can use this; give the source an `in_rust` reader, or `in_rust = false`";

pub struct Reader {
    pub name: String,
    /// The lines that name it.
    pub keys: String,
    pub form: Form,
}

pub enum Form {
    /// A variable or a macro, of this type.
    Number(Type),
    Call(Callable),
}

pub struct Callable {
    /// The function, as a C expression.
    pub callee: String,
    pub function: Function,
    pub written: Vec<Written>,
}

impl Reader {
    pub fn find(headers: &Headers, name: &str) -> Result<Self, Failure> {
        let (keys, form) = match name.contains('.') {
            true => in_table(headers, name)?,
            false => declared(headers, name)?,
        };
        let name = name.to_owned();
        Ok(Self { name, keys, form })
    }
}

impl Callable {
    pub fn parameters(&self) -> &[Type] {
        self.function.parameters.as_deref().unwrap_or_default()
    }
}

fn in_table(headers: &Headers, path: &str) -> Result<(String, Form), Failure> {
    let found = table::follow(headers, path)?.map_err(|(message, help)| unfit(message, &help))?;
    let prototype = Prototype::read(headers, &found.callee, &found.function)?;
    let keys = format!(
        "table = {:?}\nmember = \"{path}\"\n{}",
        found.slots,
        abi(&prototype)
    );
    Ok((
        keys,
        call(&found.callee, found.function, prototype.parameters),
    ))
}

fn declared(headers: &Headers, name: &str) -> Result<(String, Form), Failure> {
    let declaration = headers.declaration(name)?;
    let named = |key: &str, is_for_rust: bool| {
        format!(
            "{key} = \"{name}\"{}\n",
            if is_for_rust { "" } else { ONLY_C }
        )
    };
    let Some(kind) = &declaration.kind else {
        if !declaration.is_macro {
            return Err(unfit(
                format!("`{name}` is not declared by the header"),
                NOT_DECLARED,
            ));
        }
        let result = headers.type_of(&format!("{name}()"))?.ok_or_else(|| {
            let message = format!("`{name}` is a macro, so its arguments have no types");
            unfit(message, "name the function that it calls; or, for C alone, write its `call` and `args` yourself")
        })?;
        let function = Function {
            result,
            parameters: Some(Vec::new()),
            is_variadic: false,
            typedef: None,
        };
        return Ok((named("call", false), call(name, function, Vec::new())));
    };
    if let Some(function) = kind.function() {
        let prototype = Prototype::read(headers, name, function)?;
        let is_symbol = declaration.is_linked() && kind.pointee().is_none() && !prototype.is_inline;
        let keys = named("call", is_symbol)
            + &if is_symbol {
                abi(&prototype)
            } else {
                String::new()
            };
        return Ok((keys, call(name, function.clone(), prototype.parameters)));
    }
    if let Some(scalar) = kind
        .pointee()
        .and_then(Type::scalar)
        .filter(|_| declaration.linkage.is_none())
    {
        let message = format!("`{name}` is an address, and no function");
        let help = format!(
            "write this source yourself, with `registers = [{{ address = ADDRESS, type = \"{}\" }}]`",
            scalar.name()
        );
        return Err(unfit(message, &help));
    }
    if kind.kind().is_none() {
        let message = format!(
            "`{name}` is no function: the SDK declares {}",
            kind.describe()
        );
        return Err(unfit(message, WRAP));
    }
    if headers.is_thread_local(name)? {
        let message = format!("`{name}` is thread-local, so each thread has a copy of its own");
        return Err(unfit(message, WRAP));
    }
    let key = if declaration.linkage.is_some() {
        "variable"
    } else {
        "macro"
    };
    Ok((
        named(key, declaration.is_linked()),
        Form::Number(kind.clone()),
    ))
}

fn call(callee: &str, function: Function, written: Vec<Written>) -> Form {
    let callee = callee.to_owned();
    Form::Call(Callable {
        callee,
        function,
        written,
    })
}

fn abi(prototype: &Prototype) -> String {
    match prototype.conventions.first() {
        Some(Abi::C) => String::new(),
        Some(abi) => format!("abi = \"{}\"\n", abi.name()),
        None => {
            "abi = \"?\"  # none is known to match; if it isn't C's, call a wrapper\n".to_owned()
        }
    }
}
