//! Establishes that each symbol has one signature within a platform.

use std::collections::HashMap;

use crate::c::reserved;
use crate::diagnostic::{Checked, Place, Sink};
use crate::model::{Abi, Argument, Call, Parameter, Pointee, Scalar, Symbol};

/// The signatures that a platform's calls have shown so far.
#[derive(Default)]
pub struct Signatures(HashMap<String, Signature>);

#[derive(Clone)]
struct Signature {
    place: Place,
    /// `None` where only null was passed, which suits any pointer.
    parameters: Vec<Option<Parameter>>,
    returns: Option<Parameter>,
    is_variable: bool,
    /// Whether the entry has C include `<time.h>` for its sake.
    names_time_header: bool,
    names_other_header: bool,
    abi: Abi,
}

impl Signatures {
    pub fn add_call(&mut self, call: &Call, place: Place, sink: &mut Sink) -> Checked<()> {
        let Some(symbol) = call.symbol() else {
            return Ok(());
        };
        let typed = |it: &Argument| (!matches!(it, Argument::Null)).then(|| it.parameter());
        let pointer = call
            .returns_pointer()
            .then_some(Parameter::Pointer(Pointee::Opaque));
        let signature = Signature {
            parameters: call.arguments.iter().map(typed).collect(),
            abi: call.abi,
            ..Signature::of(
                symbol,
                call.returns.map(Parameter::Value).or(pointer),
                place,
            )
        };
        self.add(&symbol.name, signature, sink)
    }

    pub fn add_variable(
        &mut self,
        symbol: &Symbol,
        scalar: Scalar,
        place: Place,
        sink: &mut Sink,
    ) -> Checked<()> {
        let signature = Signature {
            is_variable: true,
            ..Signature::of(symbol, Some(Parameter::Value(scalar)), place)
        };
        self.add(&symbol.name, signature, sink)
    }

    fn add(&mut self, name: &str, new: Signature, sink: &mut Sink) -> Checked<()> {
        let known = self.0.entry(name.to_owned()).or_insert_with(|| new.clone());
        if !known.agrees_with(&new) {
            // Point at the one that the user can change.
            let (here, there) = if new.place.built_in && !known.place.built_in {
                (&*known, &new)
            } else {
                (&new, &*known)
            };
            return Err(sink.error(
                here.place,
                format!("`{name}` has two signatures in one platform"),
                format!(
                    "make them agree: this is `{}`, and the other is `{}`",
                    here.describe(),
                    there.describe()
                ),
            ));
        }
        known.names_time_header |= new.names_time_header;
        known.names_other_header |= new.names_other_header;
        for (known, new) in known.parameters.iter_mut().zip(new.parameters) {
            *known = known.or(new);
        }
        Ok(())
    }

    /// Where C includes `<time.h>`, a name from that header must be used as it is declared there.
    pub fn agree_with_time_header(&self, uses_posix: bool, sink: &mut Sink) -> Checked<()> {
        let included = uses_posix || self.0.values().any(|it| it.names_time_header);
        let mut outcome = Ok(());
        for (name, signature) in self
            .0
            .iter()
            .filter(|it| included && !it.1.names_other_header)
        {
            let Some(declared) = reserved::time_header_parameters(name) else {
                continue;
            };
            if signature.is_variable || signature.parameters.len() != declared {
                let plural = if declared == 1 { "" } else { "s" };
                outcome = Err(sink.error(
                    signature.place,
                    format!("this entry uses `<time.h>`, where `{name}` is a function of {declared} argument{plural}"),
                    "give each argument in `args`, where `{ null = true }` is a null pointer",
                ));
            }
        }
        outcome
    }

    /// A null has the type that another call passes there, so that declarations agree.
    pub fn into_parameters(self) -> HashMap<String, Vec<Parameter>> {
        let typed = |it: Option<Parameter>| it.unwrap_or(Parameter::Pointer(Pointee::Opaque));
        let each = self.0.into_iter();
        each.map(|(name, it)| (name, it.parameters.into_iter().map(typed).collect()))
            .collect()
    }
}

impl Signature {
    fn of(symbol: &Symbol, returns: Option<Parameter>, place: Place) -> Self {
        let is_time_header = |it: &String| it == "time.h";
        Self {
            place,
            parameters: Vec::new(),
            returns,
            is_variable: false,
            names_time_header: symbol.headers.iter().any(is_time_header)
                || returns == Some(Parameter::Value(Scalar::TimeT)),
            names_other_header: !symbol.headers.iter().all(is_time_header),
            abi: Abi::C,
        }
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let agree = |pair: (&Option<Parameter>, &Option<Parameter>)| match pair {
            (None, Some(Parameter::Pointer(_))) | (Some(Parameter::Pointer(_)), None) => true,
            (one, other) => one == other,
        };
        (self.returns, self.abi, self.is_variable) == (other.returns, other.abi, other.is_variable)
            && self.parameters.len() == other.parameters.len()
            && self.parameters.iter().zip(&other.parameters).all(agree)
    }

    fn describe(&self) -> String {
        let describe = |parameter: &Option<Parameter>| match parameter {
            Some(Parameter::Value(it)) => it.name().to_owned(),
            Some(Parameter::Pointer(Pointee::Mutable(it))) => format!("*mut {}", it.name()),
            Some(Parameter::Pointer(Pointee::Constant(it))) => format!("*const {}", it.name()),
            Some(Parameter::Pointer(Pointee::Opaque)) | None => "*mut _".to_owned(),
        };
        let parameters: Vec<_> = self.parameters.iter().map(describe).collect();
        let abi = match self.abi {
            Abi::C => String::new(),
            other => format!("{} ", other.name()),
        };
        let returns = self
            .returns
            .map_or("void".to_owned(), |_| describe(&self.returns));
        if self.is_variable {
            return format!("static {returns}");
        }
        format!("{abi}fn({}) -> {returns}", parameters.join(", "))
    }
}
