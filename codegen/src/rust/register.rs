//! Reads and writes of registers, in memory and at ports.

use proc_macro2::TokenStream;
use quote::quote;

use super::tokens::{hexadecimal, integer, scalar};
use crate::model::{Change, Location, Scalar, Write};

/// An expression.
pub fn read(location: Location, kind: Scalar, before: &[Write]) -> TokenStream {
    let name = scalar(kind);
    let read = match location {
        Location::Address(address) => {
            let address = hexadecimal(address);
            quote! { unsafe { ptr::with_exposed_provenance::<#name>(#address).read_volatile() } }
        }
        Location::Port(port) => {
            let (port, register) = (hexadecimal(port.into()), accumulator(kind));
            let line = format!("in {register}, dx");
            quote! {
                unsafe {
                    let value: #name;
                    ::core::arch::asm!(#line, in("dx") #port as u16, out(#register) value, options(nostack));
                    value
                }
            }
        }
    };
    let writes = before.iter().map(write);
    if before.is_empty() {
        read
    } else {
        quote! { { #(#writes)* #read } }
    }
}

/// A statement.
pub fn write(write: &Write) -> TokenStream {
    let kind = scalar(write.scalar);
    let value = match write.change {
        Change::Value(value) => integer(value),
        Change::Bits { set, clear } => {
            let old = read(write.location, write.scalar, &[]);
            let (set, clear) = (hexadecimal(set), hexadecimal(clear));
            quote! { #set | !#clear & #old }
        }
    };
    match write.location {
        Location::Address(address) => {
            let address = hexadecimal(address);
            quote! { unsafe { ptr::with_exposed_provenance_mut::<#kind>(#address).write_volatile(#value) }; }
        }
        Location::Port(port) => {
            let (port, register) = (hexadecimal(port.into()), accumulator(write.scalar));
            let line = format!("out dx, {register}");
            quote! {
                let value: #kind = #value;
                unsafe { ::core::arch::asm!(#line, in("dx") #port as u16, in(#register) value, options(nostack)) };
            }
        }
    }
}

fn accumulator(kind: Scalar) -> &'static str {
    match kind.bits() {
        8 => "al",
        16 => "ax",
        _ => "eax",
    }
}
