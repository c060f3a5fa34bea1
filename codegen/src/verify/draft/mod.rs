//! Writes the sources of an entry from what a header declares.
//!
//! What no header tells is a missing key or a `"?"`, either of which the checker reports.

mod call;
mod reader;
mod reading;

use std::path::Path;

use super::compiler::Compiler;
use super::probe::{Excluded, Headers};
use crate::c::reserved::LIBRARY_HEADERS;
use crate::diagnostic::Diagnostics;
use crate::model::Source;
use crate::text::listed;
use call::Writer;
use reader::Reader;
use reading::Reading;

pub struct Draft<'a> {
    pub platform: &'a str,
    pub headers: &'a [String],
    /// Each has the functions that the user has named. Only a date may have several.
    pub sources: Vec<(Source, &'a [String])>,
    /// That of the spec.
    pub folder: Option<&'a Path>,
    pub cc: Option<&'a str>,
}

pub enum Failure {
    /// The compiler can't be run, or can't include the headers.
    Blocked(Diagnostics),
    /// A function isn't there, or no entry can call it.
    Unfit(Diagnostics),
}

impl From<Diagnostics> for Failure {
    fn from(unusable: Diagnostics) -> Self {
        Self::Blocked(unusable)
    }
}

fn unfit(message: String, help: &str) -> Failure {
    Failure::Unfit(Diagnostics::error(message, help))
}

impl Draft<'_> {
    /// One table for each source. Two spaces and `#` start a comment.
    pub fn tables(&self) -> Result<String, Failure> {
        let compiler = Compiler::new(self.cc, self.folder)?;
        // As the checker will take them.
        let is_own =
            |name: &str| listed(LIBRARY_HEADERS, name) && compiler.own_header(name).is_some();
        let paths = self.headers.iter().map(|it| {
            if is_own(it) {
                format!("./{it}")
            } else {
                it.clone()
            }
        });
        let paths = Vec::from_iter(paths);
        let names = Vec::from_iter(paths.iter().map(String::as_str));
        let headers = Headers::include(&compiler, &names, &[])?
            .map_err(|Excluded { message, help }| Diagnostics::error(message, help))?;
        let each = self.sources.iter();
        each.map(|it| self.source(it.0, it.1, &headers)).collect()
    }

    fn source(
        &self,
        source: Source,
        names: &[String],
        headers: &Headers,
    ) -> Result<String, Failure> {
        let readers = names.iter().map(|it| Reader::find(headers, it));
        let readers = readers.collect::<Result<Vec<_>, _>>()?;
        let reading = Reading::of(source, &readers);
        let writer = |reader| Writer {
            source,
            reader,
            reading: &reading,
            headers,
        };
        let table = format!("platform.{}.{}", self.platform, source.key());
        let header = match self.headers {
            [only] => format!("header = {only:?}\n"),
            all => format!("header = {all:?}\n"),
        };
        let rest = left_to_the_user(source, &reading);
        Ok(match &readers[..] {
            [] => format!(
                "\n[{table}]\n# call = \"?\"  # the SDK's function; `--{}` fills in its signature\n{header}{rest}",
                source.key()
            ),
            [only] => format!("\n[{table}]\n{}{header}{rest}", writer(only).keys()?),
            all => {
                let call = |it| {
                    Ok(format!(
                        "\n[[{table}.calls]]\n{}{header}",
                        writer(it).keys()?
                    ))
                };
                let calls: Result<String, Failure> = all.iter().map(call).collect();
                format!("\n[{table}]\n{rest}{}", calls?)
            }
        })
    }
}

fn left_to_the_user(source: Source, reading: &Reading) -> String {
    const LOCAL: &str = "# local = true  # if it shows local time, not UTC\n";
    let hz = |about: &str| match reading {
        Reading::Sum { hz } => format!(
            "hz = {}  # by the names of its parts\n",
            reading::grouped(*hz)
        ),
        Reading::Date { .. } | Reading::Unknown => format!("# hz = ?  # {about}\n"),
    };
    match (source, reading) {
        (_, Reading::Date { .. }) => {
            "# A date has six parts; if other functions give some of them, repeat `--real`.\n\
            # Give a part `bcd = true` if it is in BCD, and an `add` if it doesn't count as a calendar does.\n".to_owned() + LOCAL
        }
        (Source::Real, _) => {
            hz("units in a second") + "# epoch = ?  # the date at which it reads 0, like 1970-01-01\n" + LOCAL
        }
        (Source::Sleep, _) => hz("units of the duration in a second"),
        _ => {
            hz("ticks in a second, or an exact fraction like \"33513982/64\"")
                + "# bits = 24  # if it wraps before its type does\n"
        }
    }
}
