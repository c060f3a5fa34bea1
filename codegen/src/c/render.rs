//! The templates and fragments, and tera. A spec's text reaches them only as values.

use std::collections::BTreeMap;

use tera::{Context, Tera};

use super::hooks::Hooks;

macro_rules! templates {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("templates/", $name, ".tera")))),*]
    };
}

const TEMPLATES: [(&str, &str); 9] = templates![
    "calendar.c",
    "counter.c",
    "dusk_tick.c",
    "hooks.c",
    "hooks.h",
    "imports.c",
    "tick.c",
    "timeplatform.h",
    "zone.c"
];

const FRAGMENTS: [(&str, &str); 11] = [
    ("counter", include_str!("fragments/counter.c")),
    ("date_fields", include_str!("fragments/date_fields.c")),
    ("date_range", include_str!("fragments/date_range.c")),
    ("math", include_str!("fragments/math.h")),
    ("ports", include_str!("fragments/ports.c")),
    ("posix_zone", include_str!("fragments/posix_zone.c")),
    ("round", include_str!("fragments/round.c")),
    ("split_signed", include_str!("fragments/split_signed.c")),
    ("split_unsigned", include_str!("fragments/split_unsigned.c")),
    ("types", include_str!("fragments/types.h")),
    ("zone_term", include_str!("fragments/zone_term.c")),
];

pub struct Renderer {
    tera: Tera,
    context: Context,
}

impl Renderer {
    pub fn new(hooks: &Hooks) -> Self {
        let mut tera = Tera::new();
        tera.add_raw_templates(TEMPLATES.map(|(name, source)| (name, without_tag_lines(source))))
            .expect("the templates are valid");
        let mut context = Context::from_serialize(hooks).expect("a view is a struct");
        let fragments = FRAGMENTS.map(|(name, text)| (name, text.trim_end()));
        context.insert("fragments", &BTreeMap::from(fragments));
        Self { tera, context }
    }

    pub fn render(&self, template: &str) -> String {
        let text = self.tera.render(template, &self.context);
        text.expect("the templates use only what the views have")
    }
}

/// Makes a line that holds one tag and nothing else leave no blank line, as Jinja's `trim_blocks`.
fn without_tag_lines(source: &str) -> String {
    let is_tag =
        |line: &str| line.starts_with("{%") && line.find("%}") == Some(line.len() - "%}".len());
    let ending = |line| if is_tag(line) { "" } else { "\n" };
    let lines = source.lines();
    lines.flat_map(|line| [line, ending(line)]).collect()
}
