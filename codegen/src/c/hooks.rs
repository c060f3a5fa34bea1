//! What the templates of the Dusk files see of a platform.

use serde::Serialize;

use super::includes::Folders;
use super::preamble::{self, Preamble};
use super::symbols::Symbols;
use super::views::{CalendarView, RateView, TickView, Views, refuse_rust};
use super::{dialect, helpers, spell};
use crate::diagnostic::Diagnostics;
use crate::model::{Catalogue, Platform, Source};
use crate::plan::{Needs, Plan};

/// Which builds of the Dusk files have a source's hooks.
#[derive(PartialEq)]
enum Builds {
    All,
    /// Those that define this macro.
    With(&'static str),
    None,
}

fn builds(source: Source) -> Builds {
    match source {
        Source::Real | Source::Zone => Builds::All,
        Source::Tick => Builds::With("DUSK_TIME_DYNAMIC"),
        Source::Display => Builds::With("DUSK_TIME_STEP_FROM_DISPLAY"),
        Source::Sleep => Builds::None,
    }
}

fn in_all_builds() -> impl Iterator<Item = Source> {
    let sources = Source::ALL.into_iter();
    sources.filter(|it| builds(*it) == Builds::All)
}

/// Each source that a build must ask for, and the macro that does so.
fn on_request() -> impl Iterator<Item = (Source, &'static str)> {
    Source::ALL.into_iter().filter_map(|it| match builds(it) {
        Builds::With(option) => Some((it, option)),
        Builds::All | Builds::None => None,
    })
}

/// The hooks of one source that a build must ask for.
#[derive(Serialize)]
struct OptionalHooks {
    source: &'static str,
    option: &'static str,
    helpers: Vec<&'static str>,
}

#[derive(Serialize)]
pub struct Hooks<'a> {
    name: &'a str,
    /// What the names of the symbols end in.
    suffix: &'a str,
    /// The lines of the header's first comment.
    introduction: Vec<String>,
    no_tick_source: String,
    preamble: Preamble<'a>,
    calendar: Option<CalendarView>,
    helpers: Vec<&'static str>,
    /// In the order of the preamble's optional imports.
    optional: Vec<OptionalHooks>,
    tick: Option<TickView>,
    display: Option<RateView>,
}

impl<'a> Hooks<'a> {
    pub fn new(
        catalogue: &Catalogue,
        platform: &'a Platform,
        folders: Folders,
    ) -> Result<Self, Diagnostics> {
        let plan = Plan::new(platform.c_sources(), true);
        let always = plan.needs_of(in_all_builds());
        let optional = Vec::from_iter(on_request().map(|(source, _)| plan.needs_of([source])));
        for needs in optional.iter().chain([&always]) {
            refuse_rust(&platform.name, needs)?;
        }
        let symbols = Symbols::new(&always, &optional, &dialect::DUSK);
        let (helpers, added) = helpers::in_dusk_files(&plan, &always, &optional);
        let (message, help) = catalogue.no_tick_source(platform);
        let views = Views {
            symbols: &symbols,
            platform: &platform.name,
        };
        Ok(Self {
            name: &platform.name,
            suffix: &platform.c_name,
            introduction: introduction(platform, &always, &optional),
            no_tick_source: spell::string(&format!(
                "{message}: {help}; or leave DUSK_TIME_DYNAMIC undefined"
            )),
            preamble: Preamble::new(&always, &optional, &symbols, platform.c_sources(), folders)?,
            calendar: plan.calendar.as_ref().map(|it| views.calendar(it)),
            helpers,
            optional: (on_request().zip(added))
                .map(|((source, option), helpers)| OptionalHooks {
                    source: source.key(),
                    option,
                    helpers,
                })
                .collect(),
            tick: plan.tick.as_ref().map(|it| views.tick(it)),
            display: (plan.refresh_rate.as_ref()).map(|it| views.rate(it, Source::Display)),
        })
    }
}

fn introduction(platform: &Platform, always: &Needs, optional: &[Needs]) -> Vec<String> {
    let mut lines = spell::comment(&match &platform.title {
        Some(title) => format!("The time hooks of {}: {title}", platform.name),
        None => format!("The time hooks of {}.", platform.name),
    });
    let linked = |needs| Some(preamble::libraries(needs).join(", ")).filter(|it| !it.is_empty());
    let required = |source| platform.c_sources().requirement(source);
    let requirements = in_all_builds().filter_map(required);
    let mut notes = Vec::from_iter(requirements.map(|it| format!("Requires: {it}")));
    notes.extend(linked(always).map(|it| format!("Link: {it}")));
    for ((source, option), needs) in on_request().zip(optional) {
        notes.extend(required(source).map(|it| format!("With {option}, requires: {it}")));
        notes.extend(linked(needs).map(|it| format!("With {option}, link: {it}")));
    }
    if !notes.is_empty() {
        lines.push(String::new());
    }
    lines.extend(notes.iter().flat_map(|note| spell::comment(note)));
    lines
}
