//! Compares a call with its function's declaration.

use super::comparison::{Comparison, WRAP, advice};
use super::layout::{Extent, Layout, Memory};
use super::meaning::{self, Named, Role};
use super::prototype::{Prototype, Written};
use super::table;
use super::types::{Function, Shape, Type};
use super::uses::Purpose;
use crate::diagnostic::{Diagnostics, Place};
use crate::model::{Abi, Argument, Call, Listed, Member, Parameter};

impl Comparison<'_> {
    pub fn call(&mut self, call: &Call) -> Result<(), Diagnostics> {
        let (name, place) = (&self.symbol.name, self.symbol.places.name);
        let Some(declaration) = self.declaration()? else {
            return Ok(());
        };
        let Some(kind) = &declaration.kind else {
            return self.macro_call(call);
        };
        let Some(function) = kind.function() else {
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
        let prototype = Prototype::read(self.headers, name, function)?;
        if prototype.is_inline && declaration.is_linked() {
            self.warn_of_linking("is `inline` in its header, and may have no symbol");
        }
        // C calls the macro, which may do anything with the function that it hides.
        let width = |it: &Type| (it.kind(), it.bytes);
        if declaration.is_macro
            && self.result_of_macro(call)?.as_ref().map(width) != Some(width(&function.result))
        {
            let reason = format!("the result of `{name}`, which a macro changes");
            self.findings.unchecked.push(reason);
        }
        self.signature(call, name, function, &prototype)
    }

    pub fn call_through(
        &mut self,
        slots: &[u32],
        member: &Member,
        call: &Call,
    ) -> Result<(), Diagnostics> {
        let (name, place) = (&self.symbol.name, self.symbol.places.name);
        let found = match table::follow(self.headers, name)? {
            Ok(found) => found,
            Err((message, help)) => {
                self.findings.error(place, message, help);
                return Ok(());
            }
        };
        if found.slots != slots {
            let message = format!(
                "`{name}` is at {:?}, but the entry says {slots:?}",
                found.slots
            );
            let help = format!("write `table = {:?}`", found.slots);
            self.findings.error(member.slots_place, message, help);
        }
        let prototype = Prototype::read(self.headers, &found.callee, &found.function)?;
        self.signature(call, &found.callee, &found.function, &prototype)
    }

    fn result_of_macro(&self, call: &Call) -> Result<Option<Type>, Diagnostics> {
        let zeros = vec!["0"; call.arguments.len()].join(", ");
        self.headers
            .type_of(&format!("{}({zeros})", self.symbol.name))
    }

    /// A macro has no signature, but a use of it has a type.
    fn macro_call(&mut self, call: &Call) -> Result<(), Diagnostics> {
        let result = self.result_of_macro(call)?;
        if let Some(result) = &result {
            let numbers = self.result(call, result)?;
            meaning::compare(&numbers, self.hz, self.findings);
        }
        let unknown = match result {
            None => "the signature",
            Some(_) if call.arguments.is_empty() => return Ok(()),
            Some(_) => "the arguments",
        };
        let reason = format!("{unknown} of `{}`, which is a macro", self.symbol.name);
        self.findings.unchecked.push(reason);
        Ok(())
    }

    /// `callee` is the function as a C expression.
    fn signature(
        &mut self,
        call: &Call,
        callee: &str,
        function: &Function,
        prototype: &Prototype,
    ) -> Result<(), Diagnostics> {
        if !self.uses_declaration {
            self.convention(call.abi, &prototype.conventions);
        }
        let mut numbers = self.result(call, &function.result)?;
        if let Some(parameters) = self.parameters(call, function) {
            let each = call
                .arguments
                .iter()
                .zip(parameters)
                .zip(&prototype.parameters);
            for (index, ((argument, parameter), written)) in each.enumerate() {
                let subject = format!("argument {} of `{}`", index + 1, self.symbol.name);
                let listed = &self.symbol.places.arguments[index];
                numbers.extend(self.argument(&subject, argument, parameter, written, listed)?);
                if matches!(argument, Argument::Null) && parameter.pointee().is_some() {
                    let is_allowed = written.takes_null(self.headers, callee, parameters, index)?;
                    self.null(&subject, is_allowed, listed.place);
                }
            }
        }
        meaning::compare(&numbers, self.hz, self.findings);
        Ok(())
    }

    fn convention(&mut self, written: Abi, declared: &[Abi]) {
        let (name, place) = (&self.symbol.name, self.symbol.places.name);
        let (convention, help) = match declared.first() {
            _ if declared.contains(&written) => return,
            None => {
                let reason =
                    format!("the calling convention of `{name}`, which no `abi` is known to match");
                return self.findings.unchecked.push(reason);
            }
            Some(Abi::C) => ("C's calling convention", "remove `abi`"),
            Some(Abi::System) => (
                "the calling convention `__stdcall`",
                "write `abi = \"system\"`",
            ),
            Some(Abi::Efiapi) => ("UEFI's calling convention", "write `abi = \"efiapi\"`"),
        };
        let message = format!(
            "`{name}` has {convention}, which `{}` is not on this target",
            written.name()
        );
        self.findings.error(place, message, help);
    }

    fn result(&mut self, call: &Call, result: &Type) -> Result<Vec<Named>, Diagnostics> {
        let (name, listed) = (&self.symbol.name, &self.symbol.places.result);
        let (subject, declared) = (format!("`{name}` returns"), result.describe());
        let write = |it: &str| format!("returns = \"{it}\"");
        if let Some(scalar) = call.returns {
            if call.return_fields.is_empty() && (call.return_weight != 0 || !call.has_out()) {
                self.sign(result, scalar);
            }
            let wraps = matches!(self.purpose, Purpose::Counter) && !call.has_out();
            self.converted_number(listed.place, &subject, result, scalar, wraps, write);
        } else if call.returns_handle {
            if result.pointee().is_none() {
                let message = format!("{subject} {declared}, but the entry takes it for a pointer");
                self.findings
                    .error(listed.place, message, advice(result, write));
            }
        } else if !call.points_to.is_empty() {
            if let Some(pointee) = result.pointee() {
                let memory = Memory {
                    subject: &format!("the result of `{name}`"),
                    kind: pointee,
                    written: &Written::plain(),
                    alignment: self.headers.alignment(&result.dereferenced(), pointee)?,
                };
                let layout =
                    Layout::of_fields(&call.points_to, listed, Extent::Start, &self.target);
                return Ok(layout.compare(&memory, self.findings));
            }
            let message = format!("{subject} {declared}, but the entry says a pointer");
            let help = advice(result, |it| write(it) + "` in place of `points_to");
            self.findings.error(listed.place, message, help);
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
        // A function like `GetMonth` names the one part that it returns.
        Ok(match call.return_fields[..] {
            [only] if !call.has_out() => vec![Named::new(name, Role::Date(only), listed.place)],
            _ => Vec::new(),
        })
    }

    /// `None` unless there is an argument for each.
    fn parameters<'f>(&mut self, call: &Call, function: &'f Function) -> Option<&'f [Type]> {
        let (name, places) = (&self.symbol.name, &self.symbol.places);
        let Some(parameters) = &function.parameters else {
            let reason = format!("the arguments of `{name}`, whose declaration has no prototype");
            self.findings.unchecked.push(reason);
            return None;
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
            return None;
        }
        if function.is_variadic && !self.uses_declaration {
            let message = format!("`{name}` is variadic, which changes how some targets call it");
            self.findings.warning(places.name, message, WRAP);
        }
        if given > declared {
            let reason = format!("the arguments that `{name}` takes as `...`");
            self.findings.unchecked.push(reason);
        }
        Some(parameters)
    }

    fn argument(
        &mut self,
        subject: &str,
        argument: &Argument,
        parameter: &Type,
        written: &Written,
        listed: &Listed,
    ) -> Result<Vec<Named>, Diagnostics> {
        let write = |kind: &str| match argument {
            Argument::Duration(part, _) => format!("{{ {} = \"{kind}\" }}", part.key()),
            Argument::Reading(_) | Argument::ReadingPointer { .. } => {
                format!("{{ reading = \"{kind}\" }}")
            }
            Argument::Integer(_, value) => format!("{{ {kind} = {value} }}"),
            _ => format!("{{ {kind} = ... }}"),
        };
        if let Parameter::Value(scalar) = argument.parameter() {
            let (subject, is_duration) = (
                format!("{subject} is"),
                matches!(argument, Argument::Duration(..)),
            );
            self.converted_number(
                listed.place,
                &subject,
                parameter,
                scalar,
                is_duration,
                write,
            );
            return Ok(vec![Named::new(
                &written.name,
                Role::of_value(argument),
                listed.place,
            )]);
        }
        let Some(pointee) = parameter.pointee() else {
            let declared = parameter.describe();
            let message = format!("{subject} is {declared}, but the entry passes a pointer");
            self.findings
                .error(listed.place, message, advice(parameter, write));
            return Ok(Vec::new());
        };
        let target = self.target.clone();
        let Some(layout) = Layout::of_argument(argument, listed, &target) else {
            return Ok(Vec::new());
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
        let alignment = match layout.c_type.zip(named.as_ref()) {
            Some((c_type, named)) => self.headers.alignment(c_type, named)?,
            None => self.headers.alignment(&parameter.dereferenced(), pointee)?,
        };
        // Generated C then has a union with the SDK's type.
        let is_aligned = layout.c_type.is_some() && self.uses_declaration;
        let alignment = alignment.map(|it| if is_aligned { 1 } else { it });
        let memory = Memory {
            subject,
            kind: named.as_ref().unwrap_or(pointee),
            written,
            alignment,
        };
        Ok(layout.compare(&memory, self.findings))
    }

    fn null(&mut self, subject: &str, is_allowed: Option<bool>, place: Place) {
        match is_allowed {
            Some(true) => {}
            Some(false) => {
                let message = format!("{subject} is declared never to be null");
                let help = "pass an `out` or `fields` with `weight = 0`, or a `struct`";
                self.findings.error(place, message, help);
            }
            None => {
                let reason =
                    format!("whether {subject} may be null, since the compiler gives no warnings");
                self.findings.unchecked.push(reason);
            }
        }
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
}
