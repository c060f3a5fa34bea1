//! One diagnostic as text, in the style of rustc.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Diagnostic, Severity};

pub fn render(diagnostic: &Diagnostic, colour: bool) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let mut group = Group::with_title(level.primary_title(&diagnostic.message));
    if let Some((source, place)) = &diagnostic.location {
        let line = source.line_at(*place);
        let text = if line.text.is_empty() { " " } else { line.text };
        group = group.element(
            Snippet::source(text)
                .path(&source.name)
                .line_start(line.number)
                .annotation(AnnotationKind::Primary.span(line.marked)),
        );
    }
    // Unlike a title, a message reaches the terminal as it is, and this one may quote the spec.
    let help = diagnostic.help.replace(char::is_control, "\u{FFFD}");
    group = group.element(Level::HELP.message(help));
    let renderer = if colour {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    renderer.render(&[group])
}
