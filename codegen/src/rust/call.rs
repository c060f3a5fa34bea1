//! A call of a function, and the declaration of a symbol.

use proc_macro2::{Ident, Punct, Spacing, TokenStream};
use quote::{format_ident, quote};

use super::Request;
use super::tokens::{cast, float, ident, integer, scalar};
use crate::model::{
    Argument, Call, Callee, Field, Link, LinkKind, Parameter, Pointee, RustPath, Scalar, Symbol,
};
use crate::plan::{Invocation, Test};

/// The name by which an entry means the runtime, whatever the invoking crate calls it.
const RUNTIME: &str = "dusk_time";

pub fn safety(call: &Call) -> &'static str {
    match call.callee {
        Callee::Symbol(_) if call.values().any(|it| matches!(it, Argument::Handle(_))) => {
            " SAFETY: the entry states the function's signature, the handle is open, and each \
            other pointer is null or to a local that outlives the call."
        }
        Callee::Symbol(_) => {
            " SAFETY: the entry states the function's signature, and each pointer \
            is null or to a local that outlives the call."
        }
        Callee::Rust { .. } => {
            " SAFETY: the entry vouches for this call, if the function is unsafe."
        }
        Callee::Table { .. } => {
            " SAFETY: the caller of `set_table` vouches for the table, and the entry \
            states its slots and the function's signature."
        }
    }
}

/// Statements that make the call, and return `None` if it fails.
pub fn statements(invocation: &Invocation, request: &Request) -> TokenStream {
    let call = invocation.call;
    let arguments = call
        .arguments
        .iter()
        .zip(&invocation.parameters)
        .enumerate();
    let (locals, values): (Vec<_>, Vec<_>) = arguments
        .map(|(index, (it, kind))| prepare(index, it, *kind, invocation))
        .unzip();
    let parameters = invocation.parameters.iter().copied().map(parameter);
    let returns = match call.returns.map(scalar) {
        Some(kind) => quote! { -> #kind },
        None if call.returns_pointer() => quote! { -> *const c_void },
        None => quote! {},
    };
    let abi = call.abi.name();
    let (before, call_it) = match &call.callee {
        Callee::Symbol(symbol) => {
            let function = ident(&symbol.name);
            let item = quote! { pub fn #function(#(_: #parameters),*) #returns; };
            (
                declaration(symbol, abi, &item, request),
                quote! { let returned = unsafe { sdk::#function(#(#values),*) }; },
            )
        }
        Callee::Rust {
            path: function,
            optional,
        } => {
            let (function, unwrap) = (path(function, request), optional.then(|| quote! { ? }));
            let kind = call.returns.map(scalar).map(|kind| quote! { : #kind });
            (
                quote! {},
                quote! { let returned #kind = unsafe { #function(#(#values),*) #unwrap }; },
            )
        }
        Callee::Table { slots, .. } => (
            look_up(
                slots,
                &quote! { unsafe extern #abi fn(#(#parameters),*) #returns },
            ),
            quote! { let returned = unsafe { function(#(#values),*) }; },
        ),
    };
    let failed = invocation
        .fails_if
        .as_ref()
        .map(|it| test(it, call.returns));
    let check = failed.map(|failed| quote! { if #failed { return None; } });
    let pointee = (!call.points_to.is_empty()).then(|| {
        let layout = layout(&ident("Pointee"), &call.points_to);
        quote! { #layout let pointee = returned.cast::<Pointee>(); }
    });
    quote! { #before #(#locals)* #call_it #check #pointee }
}

/// Statements that leave the function in `function`, unless a pointer on the way is null.
fn look_up(slots: &[u32], signature: &TokenStream) -> TokenStream {
    let mut slots: Vec<_> = slots.iter().copied().map(integer).collect();
    let last = slots.pop();
    quote! {
        let table = ptr::NonNull::new(unsafe { TABLE }.cast_mut())?;
        #(let table = unsafe { table.cast::<Option<ptr::NonNull<c_void>>>().add(#slots).read() }?;)*
        let function = unsafe { table.cast::<Option<#signature>>().add(#last).read() }?;
    }
}

pub fn path(path: &RustPath, request: &Request) -> TokenStream {
    let (first, rest) = (ident(&path.0[0]), path.0[1..].iter().map(|it| ident(it)));
    let root = match path.0[0].as_str() {
        "crate" => quote! { crate },
        RUNTIME => request.runtime.clone(),
        _ => quote! { ::#first },
    };
    quote! { #root #(::#rest)* }
}

/// Statements that leave a pointer to it in `variable`.
pub fn variable(symbol: &Symbol, kind: Scalar, request: &Request) -> TokenStream {
    let (name, kind) = (ident(&symbol.name), scalar(kind));
    let declaration = declaration(
        symbol,
        "C",
        &quote! { pub static mut #name: #kind; },
        request,
    );
    quote! { #declaration let variable = &raw const sdk::#name; }
}

/// The statement that an argument needs before the call, and its expression.
fn prepare(
    index: usize,
    argument: &Argument,
    kind: Parameter,
    invocation: &Invocation,
) -> (TokenStream, TokenStream) {
    let is_rust = matches!(invocation.call.callee, Callee::Rust { .. });
    let (local, name) = (
        format_ident!("argument_{index}"),
        format_ident!("Argument{index}"),
    );
    let raw = |kind| {
        if is_rust {
            quote! { & }
        } else {
            quote! { &raw #kind }
        }
    };
    let value = match argument {
        Argument::Integer(Scalar::Bool, 0) => quote! { false },
        Argument::Integer(Scalar::Bool, _) => quote! { true },
        Argument::Integer(_, value) => integer(*value),
        Argument::Float(to, value) => cast(&float(*value), Scalar::F64, *to),
        Argument::Null if matches!(kind, Parameter::Pointer(Pointee::Constant(_))) => {
            quote! { ptr::null() }
        }
        Argument::Null => quote! { ptr::null_mut() },
        Argument::Reading(to) => cast(&quote! { reading }, Scalar::I64, *to),
        Argument::Duration(part, to) => match invocation.split(*part) {
            Some((operator, units)) => {
                let (operator, units) = (Punct::new(operator, Spacing::Alone), integer(units));
                let to = scalar(*to);
                quote! { (duration #operator #units) as #to }
            }
            None => cast(&quote! { duration }, Scalar::U64, *to),
        },
        Argument::Handle(Some(to)) => cast(&quote! { handle }, Scalar::U64, *to),
        Argument::Handle(None) => quote! { handle as usize as *mut c_void },
        Argument::ReadingPointer { scalar: to, .. } => {
            let (value, borrow) = (
                cast(&quote! { reading }, Scalar::I64, *to),
                raw(quote! { const }),
            );
            return (quote! { let #local = #value; }, quote! { #borrow #local });
        }
        Argument::Out { part, .. } => {
            let (kind, borrow) = (scalar(part.scalar), raw(quote! {}));
            return (
                quote! { let mut #local = 0 as #kind; },
                quote! { #borrow mut #local },
            );
        }
        Argument::Struct { fields, .. } => {
            let layout = layout(&name, fields);
            let members = (0..fields.len()).map(|it| format_ident!("field_{it}"));
            let counts = fields.iter().map(|it| integer(it.count as u64));
            let statement =
                quote! { #layout let mut #local = #name { #(#members: [0; #counts]),* }; };
            return (statement, quote! { (&raw mut #local).cast() });
        }
        Argument::Filled { members, .. } => {
            let kinds = members.iter().map(|it| parameter(it.parameter()));
            let values = members
                .iter()
                .map(|it| prepare(index, it, it.parameter(), invocation).1);
            let statement = quote! {
                #[repr(C)]
                struct #name(#(#kinds),*);
                let mut #local = #name(#(#values),*);
            };
            return (statement, quote! { (&raw mut #local).cast() });
        }
    };
    (TokenStream::new(), value)
}

fn layout(name: &Ident, fields: &[Field]) -> TokenStream {
    let members = fields.iter().enumerate().map(|(position, field)| {
        let (member, kind) = (format_ident!("field_{position}"), scalar(field.part.scalar));
        let count = integer(field.count as u64);
        quote! { #member: [#kind; #count] }
    });
    quote! {
        #[repr(C)]
        struct #name { #(#members),* }
    }
}

fn test(test: &Test, returns: Option<Scalar>) -> TokenStream {
    match test {
        Test::True => quote! { returned },
        Test::False => quote! { !returned },
        Test::Zero => quote! { returned == 0 },
        Test::NonZero => quote! { returned != 0 },
        Test::Negative => quote! { returned < 0 },
        Test::AllOnes => quote! { returned == !0 },
        Test::Null => quote! { returned.is_null() },
        Test::Equals(value) => {
            let value = match returns.filter(|it| it.is_float()) {
                Some(to) => cast(&float(*value as f64), Scalar::F64, to),
                None => integer(*value),
            };
            quote! { returned == #value }
        }
        Test::NoneOf(values) => {
            let values = values.iter().copied().map(integer);
            quote! { #(returned != #values)&&* }
        }
    }
}

/// In a module of its own, so that the symbol's name can clash with nothing.
fn declaration(symbol: &Symbol, abi: &str, item: &TokenStream, request: &Request) -> TokenStream {
    let link = link_attribute(&symbol.link, request.link);
    quote! {
        mod sdk {
            use super::*;
            #link
            unsafe extern #abi { #item }
        }
    }
}

fn parameter(parameter: Parameter) -> TokenStream {
    let (pointer, kind) = match parameter {
        Parameter::Value(kind) => (quote! {}, scalar(kind)),
        Parameter::Pointer(Pointee::Mutable(kind)) => (quote! { *mut }, scalar(kind)),
        Parameter::Pointer(Pointee::Constant(kind)) => (quote! { *const }, scalar(kind)),
        Parameter::Pointer(Pointee::Opaque) => (quote! { *mut }, ident("c_void")),
    };
    quote! { #pointer #kind }
}

/// Kinds that only one family of targets has are left out elsewhere, where stand-ins may serve.
fn link_attribute(link: &Link, wanted: bool) -> Option<TokenStream> {
    let name = link.rust.as_ref()?;
    Some(match link.kind {
        // This is part of the import's name, not a library that a build could link.
        LinkKind::WasmModule => {
            quote! { #[cfg_attr(target_family = "wasm", link(wasm_import_module = #name))] }
        }
        _ if !wanted => return None,
        LinkKind::Dylib => quote! { #[link(name = #name)] },
        LinkKind::Static => {
            quote! { #[link(name = #name, kind = "static", modifiers = "-bundle")] }
        }
        LinkKind::Framework => {
            quote! { #[cfg_attr(target_vendor = "apple", link(name = #name, kind = "framework"))] }
        }
        LinkKind::RawDylib => quote! {
            #[cfg_attr(all(windows, not(target_arch = "x86")), link(name = #name, kind = "raw-dylib"))]
            #[cfg_attr(
                all(windows, target_arch = "x86"),
                link(name = #name, kind = "raw-dylib", import_name_type = "undecorated")
            )]
        },
    })
}
