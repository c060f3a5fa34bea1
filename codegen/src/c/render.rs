//! The templates and fragments, and tera. A spec's text reaches them only as values.

use std::collections::BTreeMap;

use serde::Serialize;
use tera::{Context, Tera};

use super::dialect::Dialect;
use super::helpers::FRAGMENTS;
use super::parts;

macro_rules! templates {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("templates/", $name, ".tera")))),*]
    };
}

const TEMPLATES: [(&str, &str); 15] = templates![
    "calendar.c",
    "counter.c",
    "dusk_display.c",
    "dusk_tick.c",
    "header.h",
    "header_platform.c",
    "hooks.c",
    "hooks.h",
    "imports.c",
    "rate.c",
    "sleep.c",
    "timer.c",
    "tick.c",
    "timeplatform.h",
    "zone.c"
];

pub struct Renderer {
    tera: Tera,
    dialect: &'static Dialect,
    fragments: BTreeMap<&'static str, String>,
}

impl Renderer {
    pub fn new(dialect: &'static Dialect) -> Self {
        let mut tera = Tera::new();
        let templates = TEMPLATES.map(|(name, source)| (name, without_tag_lines(source)));
        let fragments = FRAGMENTS
            .iter()
            .map(|(name, source)| (*name, parts::body(&parts::included_in(source))));
        tera.add_raw_templates(templates.into_iter().chain(fragments))
            .expect("the templates are valid");

        let mut context = Context::new();
        context.insert("names", dialect);
        let fragments = FRAGMENTS.iter().map(|(name, _)| {
            let text = tera.render(name, &context);
            (*name, text.expect("a fragment uses only the dialect"))
        });
        Self {
            fragments: fragments.collect(),
            tera,
            dialect,
        }
    }

    pub fn render(&self, template: &str, view: &impl Serialize) -> String {
        let mut context = Context::from_serialize(view).expect("a view is a struct");
        context.insert("names", self.dialect);
        context.insert("fragments", &self.fragments);
        let text = self.tera.render(template, &context);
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
