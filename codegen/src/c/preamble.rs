//! What the hooks need before their first function: headers, declarations and macros.

use serde::Serialize;

use super::includes::Folders;
use super::spell;
use super::symbols::{Declarer, Symbols, TIME_HEADER, has_time_t, needs_time_header};
use crate::diagnostic::Diagnostics;
use crate::model::{Abi, Call, LinkKind, Parameter, Pointee, Scalar, Sources, Symbol};
use crate::plan::Needs;

/// GCC warns about a constant address below this.
const FIRST_PAGE: u64 = 4096;

/// The libraries that the program must link.
pub fn libraries<'a>(needs: &Needs<'a>) -> Vec<&'a str> {
    let links = needs.symbols().map(|symbol| &symbol.link);
    let links = links.filter(|link| link.kind != LinkKind::WasmModule);
    distinct(links.filter_map(|link| link.c.as_deref()))
}

/// The first of each name, in order.
fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut kept = Vec::new();
    for name in names {
        if !kept.contains(&name) {
            kept.push(name);
        }
    }
    kept
}

#[derive(Serialize)]
pub struct Preamble<'a> {
    pub system_headers: bool,
    /// Whether `time_t` may be widened, since no function of the entry's own has one.
    wide_time: bool,
    posix: bool,
    low_address: bool,
    table: bool,
    /// Those of the hooks that every build has.
    imports: Imports<'a>,
    /// What each of the optional hooks adds to those.
    optional_imports: Vec<Imports<'a>>,
}

#[derive(Default, Serialize)]
struct Imports<'a> {
    /// Each with its brackets or quotes.
    headers: Vec<String>,
    declarations: Vec<Declaration<'a>>,
    /// The highest address, if it needs more than 32 bits.
    wide_address: Option<String>,
}

#[derive(Serialize)]
struct Declaration<'a> {
    name: &'a str,
    prototype: String,
    wasm_module: Option<String>,
}

impl<'a> Preamble<'a> {
    pub fn new(
        always: &Needs<'a>,
        optional: &[Needs<'a>],
        symbols: &Symbols<'a>,
        sources: &'a Sources,
        folders: Folders,
    ) -> Result<Self, Diagnostics> {
        let all = || [always].into_iter().chain(optional);
        let declarer = |call: &Call| {
            call.symbol()
                .map_or(Declarer::Generated, |it| symbols.declarer(it))
        };
        // A struct that the entry lays out may be the C library's, with a `time_t` in it.
        let may_pass_time = |call: &&Call| {
            call.has_out() || !call.points_to.is_empty() || declarer(call) == Declarer::TimeHeader
        };
        let imports = Imports::new(always, symbols, sources, folders, &Imports::default())?;
        let added = |needs| Imports::new(needs, symbols, sources, folders, &imports);
        let optional_imports = optional.iter().map(added).collect::<Result<Vec<_>, _>>()?;
        let has_headers = |it: &Imports| !it.headers.is_empty();
        Ok(Self {
            system_headers: has_headers(&imports) || optional_imports.iter().any(has_headers),
            wide_time: always.posix
                && !all().any(|it| has_time_t(it) || it.calls.iter().any(may_pass_time)),
            posix: all().any(|it| it.posix),
            low_address: all()
                .flat_map(|it| &it.addresses)
                .any(|address| *address < FIRST_PAGE),
            table: all().any(|it| it.table),
            imports,
            optional_imports,
        })
    }

    pub fn declares_functions(&self) -> bool {
        let mut all = [&self.imports].into_iter().chain(&self.optional_imports);
        all.any(|it| !it.declarations.is_empty())
    }
}

impl<'a> Imports<'a> {
    fn new(
        needs: &Needs<'a>,
        symbols: &Symbols<'a>,
        sources: &'a Sources,
        folders: Folders,
        earlier: &Self,
    ) -> Result<Self, Diagnostics> {
        let headers = needs.symbols().flat_map(|symbol| symbols.headers(symbol));
        let time_header = needs_time_header(needs, symbols.dialect).then_some(TIME_HEADER);
        let functions = needs.calls.iter().filter_map(|call| {
            let symbol = call.symbol()?;
            let parameters = &sources.parameters[&symbol.name];
            let mut prototype = prototype(call, parameters, &symbols.function(symbol));
            if symbols.dialect.isolates(symbol) {
                let suffix = stdcall_suffix(call, parameters);
                prototype += &format!("\n    DUSK_TIME_BIND(\"{}\", \"{suffix}\")", symbol.name);
            }
            Some((symbol, prototype))
        });
        let mut declarations: Vec<Declaration> = Vec::new();
        for (symbol, prototype) in functions {
            let mut declared = earlier.declarations.iter().chain(&declarations);
            let is_declared = declared.any(|it| it.prototype == prototype);
            if !is_declared && symbols.declarer(symbol) == Declarer::Generated {
                declarations.push(Declaration::new(symbol, prototype));
            }
        }
        let highest = needs.addresses.iter().copied().max();
        let wide = highest.filter(|address| u32::try_from(*address).is_err());
        let headers = (sources.header_order).includes(time_header.into_iter().chain(headers));
        let headers = headers.into_iter().map(|it| folders.include(it));
        let mut headers = headers.collect::<Result<Vec<_>, _>>()?;
        headers.retain(|it| !earlier.headers.contains(it));
        Ok(Self {
            headers,
            declarations,
            wide_address: wide.map(|address| format!("{address:#X}u")),
        })
    }
}

impl<'a> Declaration<'a> {
    fn new(symbol: &'a Symbol, prototype: String) -> Self {
        // The module is part of the import's name, whichever language the entry gives it for.
        let library = symbol.link.c.as_deref().or(symbol.link.rust.as_deref());
        let module = library.filter(|_| symbol.link.kind == LinkKind::WasmModule);
        Self {
            name: &symbol.name,
            prototype,
            wasm_module: module.map(spell::string),
        }
    }
}

/// What follows the function's name in its symbol on 32-bit Windows: the bytes of its arguments.
fn stdcall_suffix(call: &Call, parameters: &[Parameter]) -> String {
    let is_wide = |it: &&Parameter| matches!(it, Parameter::Value(kind) if kind.bits() == 64 || *kind == Scalar::TimeT);
    let words = parameters.len() + parameters.iter().filter(is_wide).count();
    match call.abi {
        Abi::System => format!("@{}", 4 * words),
        Abi::C | Abi::Efiapi => String::new(),
    }
}

/// Declares `name` as the function that is called, or `*name` as a pointer to it.
pub fn prototype(call: &Call, parameters: &[Parameter], name: &str) -> String {
    let parameters = parameters.iter().copied().map(parameter);
    let parameters = parameters.reduce(|all, next| format!("{all}, {next}"));
    let parameters = parameters.as_deref().unwrap_or("void");
    let returns = match call.returns {
        Some(kind) => spell::scalar(kind),
        None if call.returns_pointer() => "const void *",
        None => "void",
    };
    let abi = match call.abi {
        Abi::C => "",
        Abi::System => "DUSK_TIME_SYSTEM_ABI ",
        Abi::Efiapi => "DUSK_TIME_EFI_ABI ",
    };
    if name.starts_with('*') {
        format!("{returns} ({abi}{name})({parameters})")
    } else {
        format!("{returns} {abi}{name}({parameters})")
    }
}

pub fn parameter(parameter: Parameter) -> String {
    match parameter {
        Parameter::Value(kind) => spell::scalar(kind).to_owned(),
        Parameter::Pointer(Pointee::Mutable(kind)) => format!("{} *", spell::scalar(kind)),
        Parameter::Pointer(Pointee::Constant(kind)) => format!("const {} *", spell::scalar(kind)),
        Parameter::Pointer(Pointee::Opaque) => "void *".to_owned(),
    }
}
