//! A call of a C function, with its declaration.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::Request;
use super::tokens::{cast, float, ident, integer, scalar};
use crate::model::{Argument, Link, LinkKind, Parameter, Pointee, Scalar};
use crate::plan::{Invocation, Test};

pub const SAFETY: &str = " SAFETY: the entry states the function's signature, and each pointer \
    is null or to a local that outlives the call.";

/// Statements that make the call, and return `None` if it fails.
pub fn statements(invocation: &Invocation, request: &Request) -> TokenStream {
    let call = invocation.call;
    let arguments = call
        .arguments
        .iter()
        .zip(&invocation.parameters)
        .enumerate();
    let (locals, values): (Vec<_>, Vec<_>) = arguments
        .map(|(index, (it, kind))| prepare(index, it, *kind))
        .unzip();
    let (declaration, function) = (declaration(invocation, request.link), ident(&call.function));
    let failed = invocation
        .fails_if
        .as_ref()
        .map(|it| test(it, call.returns));
    let check = failed.map(|failed| quote! { if #failed { return None; } });
    quote! {
        #declaration
        #(#locals)*
        let returned = unsafe { sdk::#function(#(#values),*) };
        #check
    }
}

/// The statement that an argument needs before the call, and its expression.
fn prepare(index: usize, argument: &Argument, kind: Parameter) -> (TokenStream, TokenStream) {
    let local = format_ident!("argument_{index}");
    let value = match argument {
        Argument::Integer(Scalar::Bool, 0) => quote! { false },
        Argument::Integer(Scalar::Bool, _) => quote! { true },
        Argument::Integer(_, value) => integer(*value),
        Argument::Float(value) => float(*value),
        Argument::Null if matches!(kind, Parameter::Pointer(Pointee::Constant(_))) => {
            quote! { ptr::null() }
        }
        Argument::Null => quote! { ptr::null_mut() },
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

fn test(test: &Test, returns: Option<Scalar>) -> TokenStream {
    match *test {
        Test::True => quote! { returned },
        Test::False => quote! { !returned },
        Test::Zero => quote! { returned == 0 },
        Test::NonZero => quote! { returned != 0 },
        Test::Negative => quote! { returned < 0 },
        Test::AllOnes => quote! { returned == !0 },
        Test::Equals(value) => {
            let is_float = returns == Some(Scalar::F64);
            let value = if is_float {
                float(value as f64)
            } else {
                integer(value)
            };
            quote! { returned == #value }
        }
    }
}

/// In a module of its own, so that the function's name can clash with nothing.
fn declaration(invocation: &Invocation, link: bool) -> TokenStream {
    let call = invocation.call;
    let function = ident(&call.function);
    let parameters = invocation.parameters.iter().copied().map(parameter);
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
