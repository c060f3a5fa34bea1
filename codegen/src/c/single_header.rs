//! `dusk_time.h`: the hand-written parts, around the hooks of some platforms.

use serde::Serialize;

use super::choice::{self, CUSTOM};
use super::files::{self, MARK};
use super::includes::Folders;
use super::preamble::{self, Preamble};
use super::render::Renderer;
use super::symbols::Symbols;
use super::views::{CalendarView, RateView, SleepView, TickView, TimerView, Views, refuse_rust};
use super::{dialect, helpers, parts, reserved, spell};
use crate::diagnostic::Diagnostics;
use crate::model::{Catalogue, Platform, Source, refuse_too_many};
use crate::plan::{Needs, Plan};
use crate::text::listed;

#[derive(Serialize)]
struct Header {
    mark: &'static str,
    manual: String,
    version: [&'static str; 3],
    integers: String,
    own_integers: Vec<OwnIntegers>,
    /// The lines of the comment that lists the platforms.
    contents: Vec<String>,
    system_headers: bool,
    /// Whether the one platform has headers of its own, which may need POSIX on any system.
    always_posix: bool,
    /// The tests for the platforms that include a header of the C library, and so may too.
    posix_users: Vec<String>,
    declarations: String,
    before_platforms: String,
    choice: Option<String>,
    helpers: Vec<Helper>,
    platforms: Vec<Block>,
    after_platforms: String,
}

/// An SDK's header that defines the standard types itself, and the test for that SDK.
#[derive(Serialize)]
struct OwnIntegers {
    condition: String,
    header: String,
}

/// A fragment, which stands once for all of the platforms that use it.
#[derive(Serialize)]
struct Helper {
    condition: String,
    name: &'static str,
}

#[derive(Serialize)]
struct Block {
    condition: String,
    code: String,
    helpers: Vec<&'static str>,
    has_headers: bool,
    has_library_header: bool,
}

#[derive(Serialize)]
struct PlatformView<'a> {
    name: &'a str,
    introduction: Vec<String>,
    preamble: Preamble<'a>,
    /// Whether it declares a symbol, which then needs C's linkage in C++.
    declares: bool,
    tick: Option<TickView>,
    calendar: Option<CalendarView>,
    sleeps: bool,
    sleep: Option<SleepView>,
    timer: Option<TimerView>,
    display: Option<RateView>,
}

/// The header for the named platforms, or with none for all that C can use.
pub fn generate(
    catalogue: &Catalogue,
    names: &[String],
    folders: Folders,
) -> Result<String, Diagnostics> {
    let (platforms, rust_only) = select(catalogue, names)?;
    let is_single = platforms.len() == 1 && !names.is_empty();
    let condition = |users: &[&Platform]| match is_single {
        true => format!("#ifndef {CUSTOM}"),
        false => choice::if_any(&Vec::from_iter(users.iter().map(|it| choice::macro_of(it)))),
    };
    let renderer = Renderer::new(&dialect::HEADER);
    let blocks = platforms
        .iter()
        .map(|it| block(it, condition(&[it]), &renderer, folders));
    let blocks = blocks.collect::<Result<Vec<_>, _>>()?;

    let helpers = Vec::from_iter(helpers::FRAGMENTS.iter().filter_map(|&(name, _)| {
        let users = platforms
            .iter()
            .zip(&blocks)
            .filter(|(_, it)| it.helpers.contains(&name));
        let users = Vec::from_iter(users.map(|(platform, _)| *platform));
        (!users.is_empty()).then(|| Helper {
            condition: condition(&users),
            name,
        })
    }));
    let has_headers = blocks.iter().any(|it| it.has_headers);
    let [before_platforms, after_platforms] = parts::implementation();
    let header = Header {
        mark: MARK,
        manual: parts::body(parts::MANUAL),
        version: [
            env!("CARGO_PKG_VERSION_MAJOR"),
            env!("CARGO_PKG_VERSION_MINOR"),
            env!("CARGO_PKG_VERSION_PATCH"),
        ],
        integers: parts::body(parts::INTEGERS),
        own_integers: Vec::from_iter(platforms.iter().filter_map(|it| {
            let header = it.c_integers.clone()?;
            let condition = if is_single {
                "1".to_owned()
            } else {
                may_be_chosen(it)
            };
            Some(OwnIntegers { condition, header })
        })),
        contents: contents(&platforms, is_single),
        system_headers: has_headers || helpers.iter().any(|it| it.name == "posix"),
        always_posix: has_headers && is_single,
        posix_users: (platforms.iter().zip(&blocks))
            .filter(|(_, block)| block.has_library_header)
            .map(|(platform, _)| may_be_chosen(platform))
            .collect(),
        declarations: parts::declarations(),
        before_platforms,
        choice: (!is_single).then(|| choice::directives(&platforms, &rust_only)),
        helpers,
        platforms: blocks,
        after_platforms,
    };
    Ok(renderer.render("header.h", &header))
}

/// A test that works before the platform has been chosen.
fn may_be_chosen(platform: &Platform) -> String {
    let named = format!("defined({})", choice::macro_of(platform));
    match &platform.c_cfg {
        Some(cfg) => format!("{named} || ({})", choice::condition(cfg)),
        None => named,
    }
}

/// The platforms of the header, and those that it leaves out because they need Rust.
fn select<'a>(
    catalogue: &'a Catalogue,
    names: &[String],
) -> Result<(Vec<&'a Platform>, Vec<&'a Platform>), Diagnostics> {
    for name in names {
        files::find(catalogue, name)?;
    }
    let mut all = Vec::from_iter(&catalogue.platforms);
    all.retain(|it| names.is_empty() || names.contains(&it.name));
    refuse_too_many(all.iter().copied(), "the header")?;
    choice::refuse_shared_macros(&all)?;
    let has_c = |it: &Platform| {
        Plan::new(it.c_sources(), true)
            .needs()
            .rust_paths
            .is_empty()
    };
    Ok(all
        .into_iter()
        .partition(|it| !names.is_empty() || has_c(it)))
}

fn block(
    platform: &Platform,
    condition: String,
    renderer: &Renderer,
    folders: Folders,
) -> Result<Block, Diagnostics> {
    let plan = Plan::new(platform.c_sources(), true);
    // Unlike the Dusk files, the header has all of the hooks in one piece.
    let needs = plan.needs();
    refuse_rust(&platform.name, &needs)?;
    let symbols = Symbols::new(&needs, &[], &dialect::HEADER);
    let views = Views {
        symbols: &symbols,
        platform: &platform.name,
    };
    let preamble = Preamble::new(&needs, &[], &symbols, platform.c_sources(), folders)?;
    let view = PlatformView {
        name: &platform.name,
        introduction: introduction(platform, &needs),
        declares: preamble.declares_functions() || !needs.variables.is_empty(),
        preamble,
        tick: plan.tick.as_ref().map(|it| views.tick(it)),
        calendar: plan.calendar.as_ref().map(|it| views.calendar(it)),
        sleeps: plan.sleep.is_some(),
        sleep: plan.sleep.as_ref().and_then(|it| views.sleep(it)),
        timer: plan.timer.as_ref().map(|it| views.timer(it)),
        display: (plan.refresh_rate.as_ref()).map(|it| views.rate(it, Source::Display)),
    };
    Ok(Block {
        condition,
        code: renderer
            .render("header_platform.c", &view)
            .trim_end()
            .to_owned(),
        helpers: helpers::in_header(&plan),
        has_library_header: (needs.symbols().flat_map(|it| &it.headers))
            .any(|it| listed(reserved::LIBRARY_HEADERS, it)),
        has_headers: view.preamble.system_headers,
    })
}

fn introduction(platform: &Platform, needs: &Needs) -> Vec<String> {
    let mut notes = vec![platform.title.clone().unwrap_or(platform.name.clone())];
    let requirements = platform.c_sources().requirements(true);
    notes.extend(requirements.iter().map(|it| format!("Requires: {it}")));
    let libraries = preamble::libraries(needs).join(", ");
    notes.extend((!libraries.is_empty()).then(|| format!("Link: {libraries}")));
    notes.iter().flat_map(|it| spell::comment(it)).collect()
}

fn contents(platforms: &[&Platform], is_single: bool) -> Vec<String> {
    if let ([only], true) = (platforms, is_single) {
        return vec![format!(
            "This copy is for `{}` alone, so there is no platform to choose.",
            only.name
        )];
    }
    let lead = "The platforms. The compiler's macros can choose those that have a +.";
    let width = platforms
        .iter()
        .map(|it| choice::macro_of(it).len())
        .max()
        .unwrap_or(0);
    let rows = platforms.iter().map(|platform| {
        let mark = if platform.c_cfg.is_some() { '+' } else { ' ' };
        let title = spell::comment(platform.title.as_deref().unwrap_or_default()).join(" ");
        let row = format!("{mark} {:width$}  {title}", choice::macro_of(platform));
        row.trim_end().to_owned()
    });
    [lead.to_owned(), String::new()]
        .into_iter()
        .chain(rows)
        .collect()
}
