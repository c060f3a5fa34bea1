//! A routine as `fn name(its input) -> Option<its result>`.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::tokens::{cast, function, hexadecimal, integer, scalar};
use super::{Request, assembly, call};
use crate::plan::{Input, Local, Location, Outcome, Retry, Role, Routine, Step, Store, Value};

pub fn name(routine: &Routine) -> Ident {
    match routine.role {
        Role::Reading(hook) => format_ident!("read_{}", hook.name()),
        Role::Rate(hook) => format_ident!("read_{}_rate", hook.name()),
        Role::ZoneTerm(index) => format_ident!("read_zone_{index}"),
        Role::Start(index) => format_ident!("start_{index}"),
        Role::Sleep => format_ident!("call_sleep"),
    }
}

pub fn definition(routine: &Routine, request: &Request) -> TokenStream {
    let parameter = match (routine.role, routine.input) {
        (Role::ZoneTerm(_), _) | (_, Some(Input::Reading)) => quote! { reading: i64 },
        (_, Some(Input::Duration(kind))) => {
            let kind = scalar(kind);
            quote! { duration: #kind }
        }
        (_, None) => quote! {},
    };
    let result = routine.result().map(scalar);
    let result = result.map_or(quote! { () }, |kind| quote! { #kind });
    let steps = routine.steps.iter().map(|it| step(it, request));
    let outcome = outcome(&routine.outcome);
    let ending = match &routine.retry {
        Some(it) => retry(it, &outcome),
        None => outcome,
    };
    let name = name(routine);
    function(
        safety(routine),
        quote! { #name(#parameter) -> Option<#result> },
        quote! { #(#steps)* #ending },
    )
}

fn safety(routine: &Routine) -> &'static str {
    match routine.steps.first() {
        Some(Step::Call(_)) => call::SAFETY,
        Some(Step::Assembly(_)) => {
            " SAFETY: the entry states each register that the assembly changes."
        }
        Some(Step::Store(_)) => {
            " SAFETY: the entry states that this aligned address is a writable register."
        }
        None => " SAFETY: the entry states that these aligned addresses are readable registers.",
    }
}

fn step(step: &Step, request: &Request) -> TokenStream {
    match step {
        Step::Call(it) => call::statements(it, request),
        Step::Assembly(it) => assembly::statements(it),
        Step::Store(it) => store(it),
    }
}

fn store(store: &Store) -> TokenStream {
    let (kind, value) = (scalar(store.scalar), integer(store.value));
    match store.location {
        Location::Address(address) => {
            let address = hexadecimal(address);
            quote! { unsafe { ptr::with_exposed_provenance_mut::<#kind>(#address).write_volatile(#value) }; }
        }
    }
}

fn retry(retry: &Retry, outcome: &TokenStream) -> TokenStream {
    let reads: Vec<_> = retry.reads.iter().map(value).collect();
    let names: Vec<_> = (0..reads.len()).map(|it| local(Local::Part(it))).collect();
    let (checked, again) = (&names[..retry.checked], &reads[..retry.checked]);
    let attempts = integer(retry.attempts);
    quote! {
        for _ in 0..#attempts {
            #(let #names = #reads;)*
            if #(#checked == #again)&&* {
                return #outcome;
            }
        }
        None
    }
}

/// An expression for the routine's `Option`.
fn outcome(outcome: &Outcome) -> TokenStream {
    match outcome {
        Outcome::Nothing => quote! { Some(()) },
        Outcome::Value(it) => {
            let value = value(it);
            quote! { Some(#value) }
        }
    }
}

fn value(it: &Value) -> TokenStream {
    match it {
        Value::Local(it, _) => local(*it),
        Value::Load(Location::Address(address), kind) => {
            let (address, kind) = (hexadecimal(*address), scalar(*kind));
            quote! { unsafe { ptr::with_exposed_provenance::<#kind>(#address).read_volatile() } }
        }
        Value::Masked(whole, mask) => {
            let (whole, mask) = (value(whole), hexadecimal(*mask));
            quote! { (#mask & #whole) }
        }
        Value::Sum(terms, total) => {
            let terms = terms.iter().map(|(term, weight)| {
                let (term, factor) = (cast(&value(term), term.scalar(), *total), integer(*weight));
                if *weight == 1 {
                    term
                } else {
                    quote! { #term.wrapping_mul(#factor) }
                }
            });
            let sum = terms.reduce(|sum, term| quote! { #sum.wrapping_add(#term) });
            sum.unwrap_or_default()
        }
        Value::Joined(parts, total) => {
            let placed = parts.iter().map(|(part, below)| {
                let (part, shift) = (cast(&value(part), part.scalar(), *total), integer(*below));
                if *below == 0 {
                    part
                } else {
                    quote! { (#part << #shift) }
                }
            });
            quote! { #(#placed)|* }
        }
    }
}

fn local(local: Local) -> TokenStream {
    let numbered = |stem: &str, index: usize| {
        let name = format_ident!("{stem}_{index}");
        quote! { #name }
    };
    match local {
        Local::Returned => quote! { returned },
        Local::Argument(index) => numbered("argument", index),
        Local::Field(index, field) => {
            let (argument, field) = (numbered("argument", index), numbered("field", field));
            quote! { #argument.#field[0] }
        }
        Local::Output(index) => numbered("output", index),
        Local::Part(index) => numbered("part", index),
    }
}
