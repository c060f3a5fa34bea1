//! A routine as `fn name(its input) -> Option<its result>`.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::tokens::{cast, function, hexadecimal, integer, scalar};
use super::{Request, assembly, call, register};
use crate::plan::{Date, DateNumber, Input, Local, Outcome, Retry, Role, Routine, Step, Value};

pub fn name(routine: &Routine) -> Ident {
    match routine.role {
        Role::Reading(source) => format_ident!("read_{}", source.key()),
        Role::Rate(source) => format_ident!("read_{}_rate", source.key()),
        Role::ZoneTerm(index) => format_ident!("read_zone_{index}"),
        Role::Start(index) => format_ident!("start_{index}"),
        Role::Sleep => format_ident!("call_sleep"),
        Role::OpenTimer => format_ident!("open_timer"),
        Role::Wait(index) => format_ident!("wait_{index}"),
        Role::CloseTimer => format_ident!("close_timer"),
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
    let handle = routine.takes_handle.then(|| quote! { handle: u64, });
    let result = routine.result().map(scalar);
    let result = result.map_or(quote! { () }, |kind| quote! { #kind });
    let steps = routine.steps.iter().map(|it| step(it, request));
    let outcome = outcome(&routine.outcome);
    let ending = match &routine.retry {
        Some(it) => retry(it, &outcome),
        None => outcome,
    };
    let mut body = quote! { #(#steps)* #ending };
    if let Some(runs) = routine.runs_to_agree.map(integer) {
        body = quote! { until_two_agree(#runs, || { #body }) };
    }
    let name = name(routine);
    function(
        safety(routine),
        quote! { #name(#handle #parameter) -> Option<#result> },
        body,
    )
}

fn safety(routine: &Routine) -> &'static str {
    match routine.steps.first() {
        Some(Step::Call(it) | Step::Gather(it, _)) => call::safety(it.call),
        Some(Step::Link(..)) => {
            " SAFETY: the entry states the variable's type, and no reference to it is made."
        }
        Some(Step::Macro(..) | Step::RustConstant(..) | Step::ZeroUnless(..)) => {
            " Takes a constant."
        }
        None if matches!(routine.outcome, Outcome::Value(Value::Constant(_))) => {
            " Gives a constant."
        }
        Some(Step::Assembly(_)) => {
            " SAFETY: the entry states each register that the assembly changes."
        }
        Some(Step::Write(_)) => {
            " SAFETY: the entry states that this aligned address, or port, is a writable register."
        }
        None => " SAFETY: the entry states that these aligned addresses, or ports, are registers.",
    }
}

fn step(step: &Step, request: &Request) -> TokenStream {
    match step {
        Step::Call(it) => call::statements(it, request),
        Step::Gather(it, kept) => {
            let statements = call::statements(it, request);
            let names = kept.iter().map(|(index, _)| local(Local::Part(*index)));
            let values = kept.iter().map(|(_, it)| value(it));
            quote! { let (#(#names,)*) = { #statements (#(#values,)*) }; }
        }
        Step::Assembly(it) => assembly::statements(it),
        Step::Write(it) => register::write(it),
        Step::Link(symbol, kind) => call::variable(symbol, *kind, request),
        Step::Macro(..) => unreachable!("Rust refuses a plan that names a C macro"),
        Step::RustConstant(path, kind) => {
            let (path, kind) = (call::path(path, request), scalar(*kind));
            quote! { let returned: #kind = #path; }
        }
        Step::ZeroUnless(_, status) => {
            let status = integer(*status);
            quote! { if returned != #status { return Some(0); } }
        }
    }
}

fn retry(retry: &Retry, outcome: &TokenStream) -> TokenStream {
    let reads: Vec<_> = retry.reads.iter().map(value).collect();
    let names: Vec<_> = (0..reads.len()).map(|it| local(Local::Part(it))).collect();
    let (checked, again) = (&names[..retry.checked], &reads[..retry.checked]);
    let (attempts, busy) = (integer(retry.attempts), retry.busy.iter().map(value));
    let whole = retry
        .unless_whole
        .map(scalar)
        .map(|kind| quote! { is_read_whole::<#kind>() || });
    quote! {
        for _ in 0..#attempts {
            #(let #names = #reads;)*
            if #whole #(#busy == 0 &&)* #(#checked == #again)&&* {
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
        Outcome::Choice {
            subject,
            arms,
            otherwise,
        } => {
            let subject = value(subject);
            let readings = arms.iter().map(|(reading, _)| integer(*reading));
            let results = arms.iter().map(|(_, result)| integer(*result));
            let otherwise = otherwise
                .map(integer)
                .map_or(quote! { None }, |it| quote! { Some(#it) });
            quote! { match #subject { #(#readings => Some(#results),)* _ => #otherwise } }
        }
        Outcome::Date(it) => date(it),
    }
}

fn date(date: &Date) -> TokenStream {
    let numbers = date.numbers.iter().map(date_number);
    let seconds = quote! { date_seconds([#(#numbers),*]) };
    let errors = date.clear.iter().map(value).map(|it| quote! { #it != 0 });
    let lacks = date.set.iter().map(value).map(|it| quote! { #it == 0 });
    match &errors.chain(lacks).collect::<Vec<_>>()[..] {
        [] => seconds,
        failures => quote! { if #(#failures)||* { None } else { #seconds } },
    }
}

/// An expression for an `i32`, which returns `None` if there is none.
fn date_number(number: &DateNumber) -> TokenStream {
    match number {
        DateNumber::Digits { bits, bcd, add } => {
            let (bits, add) = (value(bits), integer(*add));
            quote! { date_number(#bits, #bcd, #add)? }
        }
        DateNumber::HalfDay { hour, pm } => {
            let (hour, pm) = (date_number(hour), value(pm));
            quote! { hour_of_day(#hour, #pm != 0)? }
        }
        DateNumber::ByFlag {
            flag,
            if_set,
            if_clear,
        } => {
            let (flag, if_set, if_clear) =
                (value(flag), date_number(if_set), date_number(if_clear));
            quote! { if #flag != 0 { #if_set } else { #if_clear } }
        }
    }
}

fn value(it: &Value) -> TokenStream {
    match it {
        Value::Local(it, _) => local(*it),
        Value::Constant(constant) => integer(*constant),
        Value::Handle => quote! { returned as usize as u64 },
        Value::Load(location, kind, before) => register::read(*location, *kind, before),
        Value::Variable(_) => quote! { unsafe { variable.read_volatile() } },
        // Joined parts are the one value that an operator around them would take apart.
        Value::Cast(whole, to) if matches!(**whole, Value::Joined(ref parts, _) if parts.len() > 1) =>
        {
            let parts = value(whole);
            cast(&quote! { (#parts) }, whole.scalar(), *to)
        }
        Value::Cast(whole, to) => cast(&value(whole), whole.scalar(), *to),
        Value::ShiftedRight(whole, bits) => {
            let (whole, bits) = (value(whole), integer(*bits));
            quote! { (#whole >> #bits) }
        }
        Value::Masked(whole, mask) => {
            let (whole, mask) = (value(whole), hexadecimal(*mask));
            quote! { (#mask & #whole) }
        }
        Value::ZeroUnless(whole, _, status) => {
            let (whole, status) = (value(whole), integer(*status));
            quote! { (if returned == #status { #whole } else { 0 }) }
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
        Local::Pointee(field) => {
            let field = numbered("field", field);
            quote! { unsafe { (&raw const (*pointee).#field[0]).read_volatile() } }
        }
        Local::Output(index) => numbered("output", index),
        Local::Part(index) => numbered("part", index),
    }
}
