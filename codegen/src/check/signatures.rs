//! Establishes that each function has one signature within a platform.

use std::collections::HashMap;

use crate::diagnostic::{Checked, Place, Sink};
use crate::model::{Argument, Call, Parameter, Pointee, Scalar};

/// The signatures that a platform's calls have shown so far.
#[derive(Default)]
pub struct Signatures(HashMap<String, Signature>);

#[derive(Clone)]
struct Signature {
    place: Place,
    /// `None` where only null was passed, which suits any pointer.
    parameters: Vec<Option<Parameter>>,
    returns: Option<Scalar>,
    system_abi: bool,
}

impl Signatures {
    pub fn add(&mut self, call: &Call, place: Place, sink: &mut Sink) -> Checked<()> {
        let typed = |it: &Argument| (!matches!(it, Argument::Null)).then(|| it.parameter());
        let new = Signature {
            place,
            parameters: call.arguments.iter().map(typed).collect(),
            returns: call.returns,
            system_abi: call.system_abi,
        };
        let name = &call.function;
        let known = self.0.entry(name.clone()).or_insert_with(|| new.clone());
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
        for (known, new) in known.parameters.iter_mut().zip(new.parameters) {
            *known = known.or(new);
        }
        Ok(())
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
    fn agrees_with(&self, other: &Self) -> bool {
        let agree = |pair: (&Option<Parameter>, &Option<Parameter>)| match pair {
            (None, Some(Parameter::Pointer(_))) | (Some(Parameter::Pointer(_)), None) => true,
            (one, other) => one == other,
        };
        (self.returns, self.system_abi) == (other.returns, other.system_abi)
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
        let abi = if self.system_abi { "system " } else { "" };
        let returns = self.returns.map_or("void", Scalar::name);
        format!("{abi}fn({}) -> {returns}", parameters.join(", "))
    }
}
