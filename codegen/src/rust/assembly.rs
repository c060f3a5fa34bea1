//! Inline assembly.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::tokens::scalar;
use crate::model::{Assembly, Output, Piece, Scalar};

pub fn statements(assembly: &Assembly) -> TokenStream {
    let outputs = &assembly.outputs;
    let names: Vec<_> = (0..outputs.len())
        .map(|it| format_ident!("output_{it}"))
        .collect();
    let kinds = outputs.iter().map(|output| scalar(output.part.scalar));
    let spell = |piece: &Piece| match piece {
        Piece::Text(text) => text.replace('{', "{{").replace('}', "}}"),
        Piece::Output(it) => format!("{{{}{}}}", names[*it], modifier(assembly, &outputs[*it])),
    };
    let lines = assembly.lines.iter();
    let lines = lines.map(|line| line.iter().map(spell).collect::<String>());
    let operands = outputs
        .iter()
        .zip(&names)
        .map(|(output, name)| match &output.register {
            Some(register) => quote! { out(#register) #name },
            None => quote! { #name = out(reg) #name },
        });
    let duration = assembly.duration.iter().map(|(kind, register)| {
        let kind = scalar(*kind);
        quote! { inout(#register) duration as #kind => _ }
    });
    let clobbers = &assembly.clobbers;
    let syntax = assembly
        .architecture
        .is_x86()
        .then(|| quote! { , att_syntax });
    quote! {
        #(let #names: #kinds;)*
        unsafe {
            ::core::arch::asm!(
                #(#lines,)* #(#operands,)* #(#duration,)* #(out(#clobbers) _,)* options(nostack #syntax)
            );
        }
    }
}

/// Where half of a register has a name of its own, a 32-bit output must ask for that.
fn modifier(assembly: &Assembly, output: &Output) -> &'static str {
    match (assembly.architecture.name(), output.part.scalar) {
        ("x86_64", Scalar::U32) => ":e",
        ("aarch64", Scalar::U32) => ":w",
        _ => "",
    }
}
