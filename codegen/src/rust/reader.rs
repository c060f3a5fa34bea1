//! Readers as functions. All of the `unsafe` in generated code is in these, with its reason.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::call;
use super::tokens::{cast, hexadecimal, ident, integer, scalar, sum};
use crate::model::{
    Assembly, Call, Output, Piece, REGISTER_ATTEMPTS, Reader, Register, Scalar, StartStep,
};

fn function(safety: &str, signature: TokenStream, body: TokenStream) -> TokenStream {
    quote! {
        #[doc = #safety]
        #[inline(always)]
        fn #signature { #body }
    }
}

/// `fn name(parameters) -> Option<its reading type>`.
pub fn read(name: &Ident, parameters: &TokenStream, reader: &Reader, link: bool) -> TokenStream {
    let total = reader.reading_type();
    let (safety, body) = match reader {
        Reader::Call(it) => {
            let (statements, parts) = call::statements(it, link);
            let reading = sum(parts, total);
            (call::SAFETY, quote! { #statements Some(#reading) })
        }
        Reader::Assembly(it) => (
            " SAFETY: the entry states each register that the assembly changes.",
            assembly(it, total),
        ),
        Reader::Registers(it) => (
            " SAFETY: the entry states that these aligned addresses are readable registers.",
            registers(it, total),
        ),
    };
    let total = scalar(total);
    function(
        safety,
        quote! { #name(#parameters) -> Option<#total> },
        body,
    )
}

/// `fn name(parameters) -> Option<()>`, for a call that gives no reading.
pub fn perform(name: &Ident, parameters: &TokenStream, it: &Call, link: bool) -> TokenStream {
    let (statements, _) = call::statements(it, link);
    let signature = quote! { #name(#parameters) -> Option<()> };
    function(call::SAFETY, signature, quote! { #statements Some(()) })
}

/// `fn name() -> Option<()>`.
pub fn start_step(name: &Ident, step: &StartStep, link: bool) -> TokenStream {
    match step {
        StartStep::Call(it) => perform(name, &quote! {}, it, link),
        StartStep::Write {
            address,
            scalar: kind,
            value,
        } => {
            let (address, kind, value) = (hexadecimal(*address), scalar(*kind), integer(*value));
            function(
                " SAFETY: the entry states that this aligned address is a writable register.",
                quote! { #name() -> Option<()> },
                quote! {
                    unsafe { ptr::with_exposed_provenance_mut::<#kind>(#address).write_volatile(#value) };
                    Some(())
                },
            )
        }
    }
}

/// `fn name() -> Option<libc::timespec>`.
pub fn posix_clock(name: &Ident, clock: &str) -> TokenStream {
    let clock = ident(clock);
    function(
        " SAFETY: the pointer is to a local, which the call fills when it returns 0.",
        quote! { #name() -> Option<libc::timespec> },
        quote! {
            let mut now = mem::MaybeUninit::uninit();
            if unsafe { libc::clock_gettime(libc::#clock, now.as_mut_ptr()) } != 0 {
                return None;
            }
            Some(unsafe { now.assume_init() })
        },
    )
}

/// `fn name(seconds: i64) -> Option<i64>`.
pub fn posix_zone(name: &Ident) -> TokenStream {
    function(
        " SAFETY: both pointers are to locals, and the call fills `fields` unless it returns null.",
        quote! { #name(seconds: i64) -> Option<i64> },
        quote! {
            let instant = time_t::try_from(seconds).ok()?;
            let mut fields = mem::MaybeUninit::zeroed();
            let filled = unsafe { libc::localtime_r(&raw const instant, fields.as_mut_ptr()).as_ref() };
            Some(filled?.tm_gmtoff as i64)
        },
    )
}

/// `fn name(span: Span)`.
pub fn posix_sleep(name: &Ident) -> TokenStream {
    function(
        " SAFETY: zeros are a valid `timespec`, and the pointers are to a local and null.",
        quote! { #name(span: Span) },
        quote! {
            let mut request: libc::timespec = unsafe { mem::zeroed() };
            request.tv_sec = time_t::try_from(span.as_secs()).unwrap_or(time_t::MAX);
            request.tv_nsec = (span.as_nanos() % 1_000_000_000) as _;
            unsafe { libc::nanosleep(&raw const request, ptr::null_mut()) };
        },
    )
}

fn assembly(assembly: &Assembly, total: Scalar) -> TokenStream {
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
    let clobbers = &assembly.clobbers;
    let syntax = assembly
        .architecture
        .is_x86()
        .then(|| quote! { , att_syntax });
    let parts = names.iter().zip(outputs);
    let reading = sum(
        parts
            .map(|(name, it)| (quote! { #name }, it.part))
            .collect(),
        total,
    );
    quote! {
        #(let #names: #kinds;)*
        unsafe {
            ::core::arch::asm!(
                #(#lines,)* #(#operands,)* #(out(#clobbers) _,)* options(nostack #syntax)
            );
        }
        Some(#reading)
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

fn registers(registers: &[Register], total: Scalar) -> TokenStream {
    let reads: Vec<_> = registers.iter().map(read_register).collect();
    if let [only] = &reads[..] {
        return quote! { Some(#only) };
    }
    let names: Vec<_> = (0..reads.len())
        .map(|it| format_ident!("part_{it}"))
        .collect();
    let (high_reads, high_names) = (&reads[..reads.len() - 1], &names[..reads.len() - 1]);
    let mut below: u32 = registers.iter().map(|register| register.bits).sum();
    let placed = registers.iter().zip(&names).map(|(register, name)| {
        below -= register.bits;
        let (part, shift) = (
            cast(&quote! { #name }, register.scalar, total),
            integer(below),
        );
        if below == 0 {
            part
        } else {
            quote! { (#part << #shift) }
        }
    });
    let attempts = integer(REGISTER_ATTEMPTS);
    quote! {
        for _ in 0..#attempts {
            #(let #names = #reads;)*
            if #(#high_names == #high_reads)&&* {
                return Some(#(#placed)|*);
            }
        }
        None
    }
}

fn read_register(register: &Register) -> TokenStream {
    let (address, kind) = (hexadecimal(register.address), scalar(register.scalar));
    let read =
        quote! { unsafe { ptr::with_exposed_provenance::<#kind>(#address).read_volatile() } };
    if register.bits == register.scalar.bits() {
        return read;
    }
    let mask = hexadecimal((1 << register.bits) - 1);
    quote! { (#mask & #read) }
}
