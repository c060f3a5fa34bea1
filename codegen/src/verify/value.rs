//! Compares a variable or a macro with its declaration, and a macro's rate with Rust's.

use super::comparison::{Comparison, NOT_DECLARED};
use super::types::{Kind, Shape, Type};
use super::uses::{Purpose, RustRate};
use crate::diagnostic::Diagnostics;
use crate::model::{Fraction, Rate, Scalar};

impl Comparison<'_> {
    pub fn variable(&mut self, scalar: Scalar) -> Result<(), Diagnostics> {
        let (name, place) = (&self.symbol.name, self.symbol.places.name);
        let Some(declaration) = self.declaration()? else {
            return Ok(());
        };
        let is_variable = |it: &Type| !matches!(it.shape, Shape::Function(_));
        let Some(kind) = declaration.kind.filter(is_variable) else {
            let message = format!("the SDK declares `{name}` as a function, not a variable");
            let help = "write `call` and `returns` in place of `variable` and `type`";
            self.findings.error(place, message, help);
            return Ok(());
        };
        self.typed(&kind, scalar);
        self.sign(&kind, scalar);
        if self.headers.is_thread_local(name)? {
            let message = format!("`{name}` is thread-local, so each thread has a copy of its own");
            let help = "`call` a C function of your own that returns the right one";
            match self.in_rust {
                true => self.findings.error(place, message, help),
                false => self.findings.warning(place, message, help),
            }
        }
        Ok(())
    }

    /// Its value is converted to `scalar`, which must lose nothing, or must wrap where a counter does.
    pub fn c_macro(&mut self, scalar: Scalar) -> Result<(), Diagnostics> {
        let (name, place) = (&self.symbol.name, self.symbol.places.name);
        let Some(kind) = self.headers.type_of(&format!("({name})"))? else {
            let message = format!("`{name}` has no value in its `header`");
            let declaration = self.headers.declaration(name)?;
            let help = match declaration.is_macro && declaration.kind.is_none() {
                true => {
                    "if it is called like a function, write `call` and `returns` in place of `macro` and `type`"
                }
                false => NOT_DECLARED,
            };
            self.findings.error(place, message, help);
            return Ok(());
        };
        let Some(declared) = kind.kind().filter(|it| *it != Kind::Float) else {
            let message = format!(
                "`{name}` is not an integer: the SDK has {}",
                kind.describe()
            );
            let help = match kind.function() {
                Some(_) => "write `call` and `returns` in place of `macro` and `type`",
                None => {
                    "name an integer; a rate may also be an exact fraction, like \"60000/1001\""
                }
            };
            self.findings.error(place, message, help);
            return Ok(());
        };
        let (bytes, value) = (self.target.bytes(scalar), self.headers.constant(name)?);
        let fits = match (self.purpose, value, declared) {
            (Purpose::Counter, ..) => bytes <= kind.bytes,
            (_, Some(value), _) => self.target.range(scalar).contains(&value),
            // Any rate that differs in 64 bits is out of range either way.
            (Purpose::Rate(..), ..) if bytes == 8 => true,
            (.., Kind::Signed) => scalar.is_signed() && bytes >= kind.bytes,
            (.., Kind::Unsigned) if scalar.is_signed() => bytes > kind.bytes,
            _ => bytes >= kind.bytes,
        };
        if value.is_none() {
            self.sign(&kind, scalar);
        }
        if !fits {
            self.typed(&kind, scalar);
        }
        if let Purpose::Rate(in_c, Some(in_rust)) = self.purpose {
            self.rate(value, in_c, in_rust);
        }
        Ok(())
    }

    fn typed(&mut self, declared: &Type, written: Scalar) {
        let subject = format!("`{}` is", self.symbol.name);
        let write = |it: &str| format!("type = \"{it}\"");
        self.number(
            self.symbol.places.result.place,
            &subject,
            declared,
            written,
            write,
        );
    }

    fn rate(&mut self, value: Option<i128>, in_c: &Rate, rust: RustRate) {
        let (name, place, in_rust) = (&self.symbol.name, self.symbol.places.name, rust.hz);
        let Some(value) = value else {
            let reason =
                format!("whether `{name}`, which is no constant, gives Rust's {in_rust} Hz");
            return self.findings.unchecked.push(reason);
        };
        let (numerator, denominator) = match in_c {
            Rate::Fixed(_) => return,
            Rate::Measured { divide_by, .. } => (value, *divide_by),
            Rate::Chosen { choice, .. } => {
                let key = choice.mask.map_or(value, |it| value & i128::from(it));
                let arm = choice.arms.iter().find(|it| it.0 == key).map(|it| it.1);
                let hz = arm.or(choice.otherwise).unwrap_or(Fraction::whole(0));
                (hz.numerator.into(), hz.denominator)
            }
        };
        if numerator * i128::from(in_rust.denominator)
            != i128::from(in_rust.numerator) * i128::from(denominator)
        {
            let hz = match numerator % i128::from(denominator) {
                0 => (numerator / i128::from(denominator)).to_string(),
                _ => format!("\"{numerator}/{denominator}\""),
            };
            let message = format!(
                "`{name}` gives C a rate of {} Hz, but Rust has {in_rust} Hz",
                hz.trim_matches('"')
            );
            let help =
                format!("give Rust `hz = {hz}`, or give `--cc` the `-D` flags of your build");
            match rust.has_same_reader {
                true => self.findings.error(place, message, help),
                false => self.findings.warning(
                    place,
                    message,
                    help + ", unless Rust's reader has another unit",
                ),
            }
        }
    }
}
