//! Compares a call, a variable or a macro with its declaration.

use super::findings::Findings;
use super::layout::{Extent, Layout};
use super::object_file::Linkage;
use super::probe::{Declaration, Headers};
use super::types::{Function, Kind, Shape, Target, Type};
use crate::diagnostic::{Diagnostics, Place};
use crate::model::{Argument, Call, Listed, Parameter, Scalar, Symbol};

pub const NOT_DECLARED: &str =
    "check its spelling and `header`, and give `--cc` any `-D` that it needs";
pub const WRAP: &str = "call a C function of your own that wraps it";

/// One use of a symbol, beside the headers that should declare it.
pub struct Comparison<'a> {
    pub symbol: &'a Symbol,
    pub headers: &'a Headers<'a>,
    pub target: &'a Target,
    pub in_rust: bool,
    pub findings: &'a mut Findings,
}

impl Comparison<'_> {
    pub fn variable(&mut self, scalar: Scalar) -> Result<(), Diagnostics> {
        let (name, places) = (&self.symbol.name, &self.symbol.places);
        let Some(declaration) = self.declaration()? else {
            return Ok(());
        };
        match &declaration.kind {
            Some(kind) if !matches!(kind.shape, Shape::Function(_)) => {
                let subject = format!("`{name}` is");
                let write = |it: &str| format!("type = \"{it}\"");
                self.number(places.result.place, &subject, kind, scalar, write);
            }
            _ => {
                let message = format!("the SDK declares `{name}` as a function, not a variable");
                let help = "write `call` and `returns` in place of `variable` and `type`";
                self.findings.error(places.name, message, help);
            }
        }
        Ok(())
    }

    /// Its value is converted to `scalar`, which must lose nothing, and must wrap where it does.
    pub fn c_macro(&mut self, scalar: Scalar, wraps: bool) -> Result<(), Diagnostics> {
        let (name, places) = (&self.symbol.name, &self.symbol.places);
        let Some(kind) = self.headers.type_of(&format!("({name})"))? else {
            let message = format!("`{name}` has no value in its `header`");
            self.findings.error(places.name, message, NOT_DECLARED);
            return Ok(());
        };
        if kind.kind().is_none_or(|it| it == Kind::Float) {
            let message = format!(
                "`{name}` is not an integer: the SDK has {}",
                kind.describe()
            );
            let help = "name an integer; a rate may also be an exact fraction, like \"60000/1001\"";
            self.findings.error(places.name, message, help);
            return Ok(());
        }
        let bytes = self.target.bytes(scalar);
        let agrees = match wraps {
            true => bytes <= kind.bytes,
            false => {
                let fits = self.headers.is_within(name, self.target.range(scalar))?;
                fits.unwrap_or(bytes >= kind.bytes)
            }
        };
        if !agrees {
            let write = |it: &str| format!("type = \"{it}\"");
            self.number(
                places.result.place,
                &format!("`{name}` is"),
                &kind,
                scalar,
                write,
            );
        }
        Ok(())
    }

    pub fn call(&mut self, call: &Call) -> Result<(), Diagnostics> {
        let (name, place) = (&self.symbol.name, self.symbol.places.name);
        let Some(declaration) = self.declaration()? else {
            return Ok(());
        };
        let Some(kind) = &declaration.kind else {
            return self.macro_call(call);
        };
        let Shape::Function(function) = &kind.pointee().unwrap_or(kind).shape else {
            let message = format!(
                "`{name}` is no function: the SDK declares {}",
                kind.describe()
            );
            let help = "write `variable` and `type` in place of `call` and `returns`";
            self.findings.error(place, message, help);
            return Ok(());
        };
        if self.in_rust && kind.pointee().is_some() && !declaration.is_macro {
            let message =
                format!("`{name}` is a pointer to a function, which Rust would run as code");
            self.findings.error(place, message, WRAP);
        }
        self.convention(call, declaration.linkage);
        self.result(call, &function.result);
        self.arguments(call, function)
    }

    /// Says so if there is none, or if Rust can't link it.
    fn declaration(&mut self) -> Result<Option<Declaration>, Diagnostics> {
        let (name, place) = (&self.symbol.name, self.symbol.places.name);
        let declaration = self.headers.declaration(name)?;
        let obstacle = match declaration.linkage {
            None if declaration.kind.is_none() && !declaration.is_macro => {
                let message = format!("`{name}` is not declared by its `header`");
                self.findings.error(place, message, NOT_DECLARED);
                return Ok(None);
            }
            Some(Linkage::External | Linkage::Stdcall) => return Ok(Some(declaration)),
            Some(Linkage::Static) => "is `static` or `static inline` in its header",
            None if declaration.is_macro => "is a macro",
            None => "is not the name of its symbol",
        };
        if self.in_rust {
            let message = format!("`{name}` {obstacle}, so Rust can't link it");
            let help =
                "C can use it; give Rust a real symbol or a Rust function, in an `in_rust` table";
            self.findings.warning(place, message, help);
        }
        Ok(Some(declaration))
    }

    /// A macro has no signature, but a use of it has a type.
    fn macro_call(&mut self, call: &Call) -> Result<(), Diagnostics> {
        let name = &self.symbol.name;
        let zeros = vec!["0"; call.arguments.len()].join(", ");
        let result = self.headers.type_of(&format!("{name}({zeros})"))?;
        if let Some(result) = &result {
            self.result(call, result);
        }
        let unknown = match result {
            None => "the signature",
            Some(_) if call.arguments.is_empty() => return Ok(()),
            Some(_) => "the arguments",
        };
        let reason = format!("{unknown} of `{name}`, which is a macro");
        self.findings.unchecked.push(reason);
        Ok(())
    }

    fn convention(&mut self, call: &Call, linkage: Option<Linkage>) {
        let (declared, help) = match (linkage, call.abi == crate::model::Abi::System) {
            (Some(Linkage::Stdcall), false) => ("`__stdcall`", "write `abi = \"system\"`"),
            (Some(Linkage::External), true) if self.target.has_stdcall => {
                ("`__cdecl`", "remove `abi`")
            }
            _ => return,
        };
        // C takes the convention from the header.
        if self.in_rust {
            let message = format!("the SDK declares `{}` as {declared}", self.symbol.name);
            self.findings.error(self.symbol.places.name, message, help);
        }
    }

    fn result(&mut self, call: &Call, result: &Type) {
        let (name, listed) = (&self.symbol.name, &self.symbol.places.result);
        let (subject, declared) = (format!("`{name}` returns"), result.describe());
        let write = |it: &str| format!("returns = \"{it}\"");
        if let Some(scalar) = call.returns {
            self.number(listed.place, &subject, result, scalar, write);
        } else if call.returns_handle {
            if result.pointee().is_none() {
                let message = format!("{subject} {declared}, but the entry takes it for a pointer");
                self.findings
                    .error(listed.place, message, advice(result, write));
            }
        } else if !call.points_to.is_empty() {
            let Some(pointee) = result.pointee() else {
                let message = format!("{subject} {declared}, but the entry says a pointer");
                let help = advice(result, |it| write(it) + "` in place of `points_to");
                return self.findings.error(listed.place, message, help);
            };
            let layout = Layout::of_fields(&call.points_to, listed, Extent::Start, self.target);
            layout.compare(&format!("the result of `{name}`"), pointee, self.findings);
        } else {
            let message = format!("{subject} {declared}, but the entry has no `returns`");
            let help = advice(result, write);
            match result.shape {
                Shape::Void | Shape::Pointer(_) if !self.target.is_wasm => {}
                Shape::Void => {}
                // A result in a register can be left there, but WebAssembly checks each signature.
                Shape::Number(_) if !self.target.is_wasm => {
                    self.findings.warning(listed.place, message, help)
                }
                _ => self.findings.error(listed.place, message, help),
            }
        }
    }

    fn arguments(&mut self, call: &Call, function: &Function) -> Result<(), Diagnostics> {
        let (name, places) = (&self.symbol.name, &self.symbol.places);
        let Some(parameters) = &function.parameters else {
            let reason = format!("the arguments of `{name}`, whose declaration has no prototype");
            self.findings.unchecked.push(reason);
            return Ok(());
        };
        let (declared, given) = (parameters.len(), call.arguments.len());
        if given < declared || given > declared && !function.is_variadic {
            let spelled = Vec::from_iter(parameters.iter().map(|it| it.spelling.as_str()));
            let plural = if declared == 1 { "" } else { "s" };
            let message =
                format!("`{name}` takes {declared} argument{plural}, but the entry gives {given}");
            let help = match declared {
                0 => "remove `args`".to_owned(),
                _ => format!(
                    "write one item in `args` for each of `({})`",
                    spelled.join(", ")
                ),
            };
            let place = places.arguments.get(declared).or(places.arguments.last());
            let place = place.map_or(places.name, |it| it.place);
            self.findings.error(place, message, help);
            return Ok(());
        }
        if function.is_variadic && self.in_rust {
            let message = format!("`{name}` is variadic, which changes how some targets call it");
            self.findings.warning(places.name, message, WRAP);
        }
        if given > declared {
            let reason = format!("the arguments that `{name}` takes as `...`");
            self.findings.unchecked.push(reason);
        }
        let each = call.arguments.iter().zip(parameters).zip(&places.arguments);
        for (index, ((argument, parameter), listed)) in each.enumerate() {
            let subject = format!("argument {} of `{name}`", index + 1);
            self.argument(&subject, argument, parameter, listed)?;
        }
        Ok(())
    }

    fn argument(
        &mut self,
        subject: &str,
        argument: &Argument,
        parameter: &Type,
        listed: &Listed,
    ) -> Result<(), Diagnostics> {
        let write = |kind: &str| match argument {
            Argument::Duration(part, _) => format!("{{ {} = \"{kind}\" }}", part.key()),
            Argument::Reading(_) | Argument::ReadingPointer { .. } => {
                format!("{{ reading = \"{kind}\" }}")
            }
            Argument::Integer(_, value) => format!("{{ {kind} = {value} }}"),
            _ => format!("{{ {kind} = ... }}"),
        };
        if let Parameter::Value(scalar) = argument.parameter() {
            self.number(
                listed.place,
                &format!("{subject} is"),
                parameter,
                scalar,
                write,
            );
            return Ok(());
        }
        let Some(pointee) = parameter.pointee() else {
            let declared = parameter.describe();
            let message = format!("{subject} is {declared}, but the entry passes a pointer");
            self.findings
                .error(listed.place, message, advice(parameter, write));
            return Ok(());
        };
        let Some(layout) = Layout::of_argument(argument, listed, self.target) else {
            return Ok(());
        };
        if pointee.is_const && matches!(argument, Argument::Out { .. } | Argument::Struct { .. }) {
            let message = format!(
                "{subject} points to `const {}`, so it receives nothing",
                pointee.spelling
            );
            self.findings
                .error(listed.place, message, "check the order of `args`");
        }
        let named = match layout.c_type {
            Some(c_type) => self.c_type(subject, c_type, pointee, listed.place)?,
            None => None,
        };
        layout.compare(subject, named.as_ref().unwrap_or(pointee), self.findings);
        Ok(())
    }

    /// What `c_type` names, where the declaration itself says only `void *`.
    fn c_type(
        &mut self,
        subject: &str,
        c_type: &str,
        pointee: &Type,
        place: Place,
    ) -> Result<Option<Type>, Diagnostics> {
        let declared = &pointee.spelling;
        let message = match self.headers.type_of(c_type)? {
            Some(named) if pointee.shape == Shape::Void => return Ok(Some(named)),
            Some(named) if (named.bytes, &named.shape) == (pointee.bytes, &pointee.shape) => {
                return Ok(None);
            }
            Some(_) => format!("{subject} points to `{declared}`, but `c_type` says `{c_type}`"),
            None => format!("the header declares no `{c_type}`; {subject} points to `{declared}`"),
        };
        self.findings
            .error(place, message, format!("write `c_type = \"{declared}\"`"));
        Ok(None)
    }

    /// `write` gives the entry's text for the name of a type.
    fn number(
        &mut self,
        place: Place,
        subject: &str,
        declared: &Type,
        written: Scalar,
        write: impl Fn(&str) -> String,
    ) {
        if !declared.is(written, self.target) {
            let (kind, written) = (declared.describe(), self.target.describe(written));
            let message = format!("{subject} {kind}, but the entry says {written}");
            self.findings.error(place, message, advice(declared, write));
        }
    }
}

fn advice(declared: &Type, write: impl Fn(&str) -> String) -> String {
    match (declared.scalar(), &declared.shape) {
        (Some(scalar), _) => format!("write `{}`", write(scalar.name())),
        (_, Shape::Void) => "remove `returns`; a reading then comes through an argument".to_owned(),
        (_, Shape::Pointer(_)) => {
            "a pointer is written `out`, `fields`, `struct` or `null` in `args`, and `points_to` as a result".to_owned()
        }
        _ => format!("an entry can't name that type; {WRAP}"),
    }
}
