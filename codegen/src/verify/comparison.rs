//! What the comparisons of a call, a variable and a macro share.

use super::findings::Findings;
use super::object_file::Linkage;
use super::probe::{Declaration, Headers};
use super::types::{Kind, Shape, Target, Type};
use super::uses::Purpose;
use crate::diagnostic::{Diagnostics, Place};
use crate::model::{Fraction, Scalar, Symbol};

pub const NOT_DECLARED: &str =
    "check its spelling and `header`, and give `--cc` any `-D` that it needs";
pub const WRAP: &str = "call a C function of your own that wraps it";

/// One use of a symbol, beside the headers that should declare it.
pub struct Comparison<'a> {
    pub symbol: &'a Symbol,
    pub headers: &'a Headers<'a>,
    pub target: Target,
    /// The rate of its source, if that is fixed.
    pub hz: Option<Fraction>,
    pub purpose: Purpose<'a>,
    pub in_rust: bool,
    /// Whether the only code that uses it has the header's declaration, and not one made from the entry.
    pub uses_declaration: bool,
    pub findings: &'a mut Findings,
}

impl Comparison<'_> {
    /// Gives the target the headers' `time_t`, or says that they have none.
    pub fn learn_time_t(&mut self) -> Result<bool, Diagnostics> {
        let Some(bytes) = self.headers.time_bytes()? else {
            let reason = format!("`{}`, since no header has `time_t`", self.symbol.name);
            self.findings.unchecked.push(reason);
            return Ok(false);
        };
        self.target.time_bytes = bytes;
        if self.in_rust && bytes != 8 && self.headers.type_of("__unix__")?.is_none() {
            let bits = bytes * 8;
            let message =
                format!("`time_t` has {bits} bits here, but 64 in a Rust with no POSIX library");
            let help = format!("write `i{bits}` or `u{bits}`, as the SDK has it");
            self.findings
                .warning(self.symbol.places.name, message, help);
        }
        Ok(true)
    }

    /// Says so if there is none, or if Rust can't link it.
    pub fn declaration(&mut self) -> Result<Option<Declaration>, Diagnostics> {
        let (name, place) = (&self.symbol.name, self.symbol.places.name);
        let declaration = self.headers.declaration(name)?;
        let obstacle = match declaration.linkage {
            None if declaration.kind.is_none() && !declaration.is_macro => {
                let message = format!("`{name}` is not declared by its `header`");
                self.findings.error(place, message, NOT_DECLARED);
                return Ok(None);
            }
            Some(Linkage::External) => return Ok(Some(declaration)),
            Some(Linkage::Static) => "is `static` or `static inline` in its header",
            None if declaration.is_macro => "is a macro",
            None => "is not the name of its symbol",
        };
        self.warn_of_linking(obstacle);
        Ok(Some(declaration))
    }

    pub fn warn_of_linking(&mut self, obstacle: &str) {
        if self.in_rust {
            let message = format!("`{}` {obstacle}, so Rust can't link it", self.symbol.name);
            let help = "C can use it; give Rust a real symbol or a Rust function in an `in_rust` table, or write `in_rust = false`";
            self.findings
                .warning(self.symbol.places.name, message, help);
        }
    }

    /// `write` gives the entry's text for the name of a type.
    pub fn number(
        &mut self,
        place: Place,
        subject: &str,
        declared: &Type,
        written: Scalar,
        write: impl Fn(&str) -> String,
    ) {
        self.converted_number(place, subject, declared, written, false, write);
    }

    /// For a number that is a reading, whose sign therefore matters.
    pub fn sign(&mut self, declared: &Type, written: Scalar) {
        let doubt = declared.doubt_of_sign(written);
        self.findings
            .unchecked
            .extend(doubt.map(|it| format!("`{}`, which is {it}", self.symbol.name)));
    }

    /// The same as `number`. If C `may_widen`, a wider declaration loses nothing there, and is only a warning.
    pub fn converted_number(
        &mut self,
        place: Place,
        subject: &str,
        declared: &Type,
        written: Scalar,
        may_widen: bool,
        write: impl Fn(&str) -> String,
    ) {
        if declared.is(written, &self.target) {
            return;
        }
        let is_wider = Kind::of(written).is_integer()
            && declared.kind() == Some(Kind::of(written))
            && declared.bytes > self.target.bytes(written);
        let (kind, written) = (declared.describe(), self.target.describe(written));
        let (message, help) = (
            format!("{subject} {kind}, but the entry says {written}"),
            advice(declared, write),
        );
        match may_widen && is_wider && self.uses_declaration {
            true => self.findings.warning(
                place,
                message,
                format!("C converts it and keeps time, but Rust would not; {help}"),
            ),
            false => self.findings.error(place, message, help),
        }
    }
}

pub fn advice(declared: &Type, write: impl Fn(&str) -> String) -> String {
    match (declared.scalar(), &declared.shape) {
        (Some(scalar), _) => format!("write `{}`", write(scalar.name())),
        (_, Shape::Void) => "remove `returns`; a reading then comes through an argument".to_owned(),
        (_, Shape::Pointer(_)) => {
            "a pointer is written `out`, `fields`, `struct` or `null` in `args`, and `points_to` as a result".to_owned()
        }
        _ => format!("an entry can't name that type; {WRAP}"),
    }
}
