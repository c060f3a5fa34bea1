//! The C that never varies, and that hooks ask for by name.

use super::parts;
use crate::model::{Abi, Scalar};
use crate::plan::{Calendar, Count, Needs, Plan, Sleep, Zone};

macro_rules! fragment {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../../c/fragments/", $name, ".c")),
        )
    };
}

/// Each may use those before it. They are templates too, which see only the dialect.
pub const FRAGMENTS: &[(&str, &str)] = &[
    ("math", parts::MATH),
    ("types", include_str!("../../c/fragments/types.h")),
    (
        "civil_range",
        include_str!("../../c/header/calendar_range.c"),
    ),
    (
        "civil_seconds",
        include_str!("../../c/header/calendar_seconds.c"),
    ),
    fragment!("counter"),
    fragment!("languages"),
    fragment!("system_abi"),
    fragment!("efi_abi"),
    fragment!("widths"),
    fragment!("registers"),
    fragment!("ports"),
    fragment!("table"),
    fragment!("link"),
    fragment!("isolate"),
    fragment!("round"),
    fragment!("date_fields"),
    fragment!("half_days"),
    fragment!("split_signed"),
    fragment!("split_unsigned"),
    fragment!("zone_term"),
    fragment!("sleep_units"),
    fragment!("posix"),
    fragment!("posix_zone"),
    fragment!("posix_sleep"),
];

fn wanted<const N: usize>(helpers: [(&'static str, bool); N]) -> Vec<&'static str> {
    let wanted = helpers.into_iter().filter(|(_, is_wanted)| *is_wanted);
    wanted.map(|(name, _)| name).collect()
}

/// What any routines with these needs use.
pub fn of_routines(needs: &Needs) -> Vec<&'static str> {
    let uses = |abi| needs.calls.iter().any(|it| it.abi == abi);
    wanted([
        ("system_abi", uses(Abi::System)),
        ("efi_abi", uses(Abi::Efiapi)),
        ("widths", needs.symbols().any(|it| !it.headers.is_empty())),
        ("registers", !needs.addresses.is_empty()),
        ("ports", needs.ports),
        ("round", needs.rounding),
        ("date_fields", needs.date_fields),
        ("half_days", needs.half_days),
    ])
}

/// What turns a calendar clock's readings into a date.
pub fn of_calendar(calendar: &Calendar) -> Vec<&'static str> {
    let is_signed = match &calendar.counter.count {
        Count::Posix(_) => None,
        Count::Integer(routine) => Some(routine.result().is_some_and(Scalar::is_signed)),
        Count::Float { .. } => Some(true),
    };
    wanted([
        ("split_signed", is_signed == Some(true)),
        ("split_unsigned", is_signed == Some(false)),
        ("zone_term", matches!(calendar.zone, Zone::Sum(_))),
        ("posix_zone", matches!(calendar.zone, Zone::Posix)),
    ])
}

/// All that a platform in the single header uses, beside the header's own parts.
pub fn in_header(plan: &Plan) -> Vec<&'static str> {
    let needs = plan.needs();
    let mut helpers = of_routines(&needs);
    helpers.extend(plan.calendar.iter().flat_map(of_calendar));
    helpers.extend(wanted([
        ("table", needs.table),
        ("link", !needs.variables.is_empty()),
        ("isolate", needs.symbols().any(|it| it.isolated)),
        ("posix", needs.posix),
        ("sleep_units", plan.timer.is_some()),
    ]));
    helpers.extend(plan.sleep.as_ref().and_then(|sleep| match sleep {
        Sleep::Posix => Some("posix_sleep"),
        Sleep::Whole { .. } | Sleep::Repeated { .. } => Some("sleep_units"),
        Sleep::Float { .. } => None,
    }));
    helpers
}

/// What the Dusk hooks have in every build, and what each of the optional hooks adds.
pub fn in_dusk_files(
    plan: &Plan,
    always: &Needs,
    optional: &[Needs],
) -> (Vec<&'static str>, Vec<Vec<&'static str>>) {
    let mut shared = wanted([
        ("civil_range", plan.calendar.is_some()),
        ("civil_seconds", always.date_fields),
        ("table", always.table || optional.iter().any(|it| it.table)),
    ]);
    shared.extend(of_routines(always));
    shared.extend(plan.calendar.iter().flat_map(of_calendar));
    let mut added = Vec::from_iter(optional.iter().map(of_routines));
    for helpers in &mut added {
        helpers.retain(|it| !shared.contains(it));
    }
    (shared, added)
}
