//! Who declares each symbol of an entry: the generated code, an SDK's header or `<time.h>`.

use std::collections::HashMap;

use super::dialect::Dialect;
use super::reserved;
use crate::model::{Call, Parameter, Pointee, Scalar, Symbol};
use crate::plan::Needs;

pub const TIME_HEADER: &str = "time.h";

pub fn needs_time_header(needs: &Needs, dialect: &Dialect) -> bool {
    needs.posix && !dialect.is_header || has_time_t(needs)
}

pub fn has_time_t(needs: &Needs) -> bool {
    needs.calls.iter().any(|call| names_time_t(call))
        || (needs.variables.iter().chain(&needs.macros)).any(|(_, kind)| *kind == Scalar::TimeT)
}

fn names_time_t(call: &Call) -> bool {
    let in_parameter = call.values().any(|argument| {
        matches!(
            argument.parameter(),
            Parameter::Value(Scalar::TimeT)
                | Parameter::Pointer(
                    Pointee::Mutable(Scalar::TimeT) | Pointee::Constant(Scalar::TimeT)
                )
        )
    });
    let in_part = call.parts().iter().any(|it| it.scalar == Scalar::TimeT);
    in_parameter || in_part || call.returns == Some(Scalar::TimeT)
}

/// Where a symbol's declaration comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Declarer {
    Generated,
    Header,
    /// The entry names no header, so its types may differ from those that `<time.h>` has.
    TimeHeader,
}

/// The headers of each symbol that has some. If any use of it names them, they serve every use.
pub struct Symbols<'a> {
    headers: HashMap<&'a str, (Declarer, Vec<&'a str>)>,
    pub dialect: &'static Dialect,
}

impl<'a> Symbols<'a> {
    pub fn new(always: &Needs<'a>, optional: &[Needs<'a>], dialect: &'static Dialect) -> Self {
        let all = || [always].into_iter().chain(optional);
        let mut headers = HashMap::new();
        for symbol in all().flat_map(Needs::symbols) {
            if !symbol.headers.is_empty() && !dialect.isolates(symbol) {
                let known = headers.entry(symbol.name.as_str());
                known.or_insert((Declarer::Header, own_headers(symbol)));
            }
        }
        // Any SDK's header may include <time.h>, and a second declaration would conflict with it.
        // The single header shares a file with the user's code, which may include it too.
        let is_needed = all().any(|needs| needs_time_header(needs, dialect));
        if is_needed || !headers.is_empty() || dialect.is_header {
            for call in all().flat_map(|needs| &needs.calls) {
                let is_there = |it: &&Symbol| {
                    reserved::time_header_parameters(&it.name) == Some(call.arguments.len())
                };
                if let Some(symbol) = call.symbol().filter(is_there) {
                    let known = headers.entry(symbol.name.as_str());
                    known.or_insert((Declarer::TimeHeader, vec![TIME_HEADER]));
                }
            }
        }
        Self { headers, dialect }
    }

    /// What a call names.
    pub fn function(&self, symbol: &Symbol) -> String {
        match self.dialect.isolates(symbol) {
            true => format!("DUSK_TIME_ISOLATED({})", symbol.name),
            false => symbol.name.clone(),
        }
    }

    pub fn declarer(&self, symbol: &Symbol) -> Declarer {
        if self.dialect.isolates(symbol) {
            return Declarer::Generated;
        }
        let found = self.headers.get(symbol.name.as_str());
        found.map_or(Declarer::Generated, |(declarer, _)| *declarer)
    }

    pub fn headers(&self, symbol: &'a Symbol) -> Vec<&'a str> {
        match self.headers.get(symbol.name.as_str()) {
            _ if self.dialect.isolates(symbol) => Vec::new(),
            Some((_, shared)) if symbol.headers.is_empty() => shared.clone(),
            _ => own_headers(symbol),
        }
    }
}

fn own_headers(symbol: &Symbol) -> Vec<&str> {
    symbol.headers.iter().map(String::as_str).collect()
}
