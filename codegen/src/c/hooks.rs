//! What the templates of the Dusk files see of a platform.

use serde::Serialize;

use super::preamble::{self, Preamble};
use super::symbols::Symbols;
use super::views::{CalendarView, TickView, Views, refuse_rust};
use super::{dialect, helpers, spell};
use crate::diagnostic::Diagnostics;
use crate::model::{Catalogue, Platform};
use crate::plan::{Needs, Plan};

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
    tick_helpers: Vec<&'static str>,
    tick: Option<TickView>,
}

impl<'a> Hooks<'a> {
    pub fn new(catalogue: &Catalogue, platform: &'a Platform) -> Result<Self, Diagnostics> {
        let plan = Plan::new(platform.c_sources(), true);
        let (for_calendar, for_tick) = (plan.calendar_needs(), plan.tick_needs());
        refuse_rust(&platform.name, &for_tick)?;
        refuse_rust(&platform.name, &for_calendar)?;
        let symbols = Symbols::new(&for_calendar, &for_tick, &dialect::DUSK);
        let [helpers, tick_helpers] = helpers::in_dusk_files(&plan);
        let (message, help) = catalogue.no_tick_source(platform);
        let views = Views {
            symbols: &symbols,
            platform: &platform.name,
        };
        Ok(Self {
            name: &platform.name,
            suffix: &platform.c_name,
            introduction: introduction(platform, &for_calendar, &for_tick),
            no_tick_source: spell::string(&format!(
                "{message}: {help}; or leave DUSK_TIME_DYNAMIC undefined"
            )),
            preamble: Preamble::new(&for_calendar, &for_tick, &symbols, platform.c_sources()),
            calendar: plan.calendar.as_ref().map(|it| views.calendar(it)),
            helpers,
            tick_helpers,
            tick: plan.tick.as_ref().map(|it| views.tick(it)),
        })
    }
}

fn introduction(platform: &Platform, calendar: &Needs, tick: &Needs) -> Vec<String> {
    let mut lines = spell::comment(&match &platform.title {
        Some(title) => format!("The time hooks of {}: {title}", platform.name),
        None => format!("The time hooks of {}.", platform.name),
    });
    let linked = |needs| Some(preamble::libraries(needs).join(", ")).filter(|it| !it.is_empty());
    let for_calendar = platform.c_sources().requirements(false).into_iter();
    let for_tick = platform
        .c_sources()
        .tick
        .iter()
        .filter_map(|it| it.requires.as_ref());
    let mut notes: Vec<_> = for_calendar.map(|it| format!("Requires: {it}")).collect();
    notes.extend(linked(calendar).map(|it| format!("Link: {it}")));
    notes.extend(for_tick.map(|it| format!("With DUSK_TIME_DYNAMIC, requires: {it}")));
    notes.extend(linked(tick).map(|it| format!("With DUSK_TIME_DYNAMIC, link: {it}")));
    if !notes.is_empty() {
        lines.push(String::new());
    }
    lines.extend(notes.iter().flat_map(|note| spell::comment(note)));
    lines
}
