//! A call of a C function, with its declaration.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::tokens::{cast, float, ident, integer, scalar};
use crate::model::{Argument, Call, Link, LinkKind, Parameter, Part, Pointee, Scalar, Success};

pub const SAFETY: &str = " SAFETY: the entry states the function's signature, and each pointer \
    is null or to a local that outlives the call.";

/// Statements that make the call and return `None` if it fails, and where its results then are.
///
/// Arguments can use `reading: i64` and `duration`, which is a `u64` unless they want an `f64`.
pub fn statements(call: &Call, link: bool) -> (TokenStream, Vec<(TokenStream, Part)>) {
    let (mut locals, mut values, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for (index, argument) in call.arguments.iter().enumerate() {
        let (local, value) = prepare(index, argument, &mut parts);
        locals.push(local);
        values.push(value);
    }
    if !call.has_out() {
        parts.extend(
            call.parts()
                .into_iter()
                .map(|part| (quote! { returned }, part)),
        );
    }

    let (declaration, function) = (declaration(call, link), ident(&call.function));
    let check = failure(call).map(|failed| quote! { if #failed { return None; } });
    let statements = quote! {
        #declaration
        #(#locals)*
        let returned = unsafe { sdk::#function(#(#values),*) };
        #check
    };
    (statements, parts)
}

/// The statement that an argument needs before the call, and its expression.
fn prepare(
    index: usize,
    argument: &Argument,
    parts: &mut Vec<(TokenStream, Part)>,
) -> (TokenStream, TokenStream) {
    let local = format_ident!("argument_{index}");
    let value = match argument {
        Argument::Integer(Scalar::Bool, 0) => quote! { false },
        Argument::Integer(Scalar::Bool, _) => quote! { true },
        Argument::Integer(_, value) => integer(*value),
        Argument::Float(value) => float(*value),
        Argument::Null(Pointee::Constant(_)) => quote! { ptr::null() },
        Argument::Null(_) => quote! { ptr::null_mut() },
        Argument::Reading(to) => cast(&quote! { reading }, Scalar::I64, *to),
        Argument::Duration(to) => cast(&quote! { duration }, Scalar::U64, *to),
        Argument::ReadingPointer { scalar: to, .. } => {
            let value = cast(&quote! { reading }, Scalar::I64, *to);
            return (
                quote! { let #local = #value; },
                quote! { &raw const #local },
            );
        }
        Argument::Out { part, .. } => {
            parts.push((quote! { #local }, *part));
            let kind = scalar(part.scalar);
            let statement = quote! { let mut #local = 0 as #kind; };
            return (statement, quote! { &raw mut #local });
        }
        Argument::Struct { fields, .. } => {
            let layout = format_ident!("Argument{index}");
            let (mut members, mut zeros) = (Vec::new(), Vec::new());
            for (position, field) in fields.iter().enumerate() {
                let (member, kind) = (format_ident!("field_{position}"), scalar(field.part.scalar));
                let count = integer(field.count as u64);
                members.push(quote! { #member: [#kind; #count] });
                zeros.push(quote! { #member: [0; #count] });
                parts.push((quote! { #local.#member[0] }, field.part));
            }
            let statement = quote! {
                #[repr(C)]
                struct #layout { #(#members),* }
                let mut #local = #layout { #(#zeros),* };
            };
            return (statement, quote! { (&raw mut #local).cast() });
        }
    };
    (TokenStream::new(), value)
}

/// The condition under which the call has failed.
fn failure(call: &Call) -> Option<TokenStream> {
    let returns = call.returns?;
    Some(match (call.success, returns) {
        (Success::Always, _) => return None,
        (Success::Zero, Scalar::Bool) => quote! { returned },
        (Success::NonZero, Scalar::Bool) => quote! { !returned },
        (Success::Zero, _) => quote! { returned != 0 },
        (Success::NonZero, _) => quote! { returned == 0 },
        (Success::NonNegative, _) => quote! { returned < 0 },
        (Success::Except(value), _) => {
            let value = match returns {
                Scalar::F64 => float(value as f64),
                _ if value < 0 && !returns.is_signed() => quote! { !0 },
                _ => integer(value),
            };
            quote! { returned == #value }
        }
    })
}

/// In a module of its own, so that the function's name can clash with nothing.
fn declaration(call: &Call, link: bool) -> TokenStream {
    let function = ident(&call.function);
    let parameters = call.arguments.iter().map(|it| parameter(it.parameter()));
    let returns = call.returns.map(scalar).map(|kind| quote! { -> #kind });
    let abi = if call.system_abi { "system" } else { "C" };
    let link = link_attribute(&call.link, link);
    quote! {
        mod sdk {
            use super::*;
            #link
            unsafe extern #abi {
                pub fn #function(#(_: #parameters),*) #returns;
            }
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
