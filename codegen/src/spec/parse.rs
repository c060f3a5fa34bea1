//! From text to a tree, with hints for the ways in which people break TOML.

use std::rc::Rc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_datetime::{Datetime, Offset};
use toml_parser::lexer::TokenKind;

use super::{Item, Node, Table, Value};
use crate::diagnostic::{Checked, Place, Sink, Source};
use crate::limits;
use crate::model::calendar;

/// A larger file gets only one error of syntax, since each takes a kilobyte, and it may have millions.
const RECOVERABLE_BYTES: usize = 256 << 10;

pub fn parse(source: &Source, sink: &mut Sink) -> Checked<Table> {
    check_nesting(source, sink)?;
    if source.text.len() > RECOVERABLE_BYTES {
        let first_error = DeTable::parse(&source.text).err();
        report_syntax(source, first_error.as_slice(), sink)?;
    }
    let (document, errors) = DeTable::parse_recoverable(&source.text);
    report_syntax(source, &errors, sink)?;
    Ok(table(source, document.get_ref(), source.place(0..0), sink))
}

/// Runs on tokens, because even dropping a very deep tree overflows the stack.
fn check_nesting(source: &Source, sink: &mut Sink) -> Checked<()> {
    let (mut depth, mut floors) = (0, Vec::new());
    for token in toml_parser::Source::new(&source.text).lex() {
        match token.kind() {
            TokenKind::Dot => depth += 1,
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                depth += 1;
                floors.push(depth);
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = floors.pop().map_or(0, |floor| floor - 1);
            }
            TokenKind::Comma | TokenKind::Newline => depth = floors.last().copied().unwrap_or(0),
            _ => {}
        }
        if depth > limits::NESTING {
            return Err(sink.error(
                source.place(token.span().start()..token.span().end()),
                format!("this is nested over the limit of {} deep", limits::NESTING),
                "no spec needs that: look for brackets that aren't closed",
            ));
        }
    }
    Ok(())
}

/// Reports one error for each line, since the rest on it usually follow from the first.
fn report_syntax(source: &Source, errors: &[toml::de::Error], sink: &mut Sink) -> Checked<()> {
    let text = &source.text;
    let mut errors: Vec<_> = errors
        .iter()
        .map(|error| (error.span().unwrap_or(0..0), error.message()))
        .collect();
    errors.sort_by_key(|(span, _)| span.start);
    let (mut outcome, mut next_line) = (Ok(()), 0);
    let mut lines = text.split('\n');
    for (span, cause) in errors {
        let mut line = None;
        while span.start >= next_line {
            let passed = lines.next().unwrap_or_default();
            next_line += passed.len() + 1;
            line = Some(passed);
        }
        if let Some(line) = line {
            let message = format!("this is not TOML: {cause}");
            outcome = Err(sink.error(source.place(span), message, syntax_hint(line, cause)));
        }
    }
    outcome
}

fn syntax_hint(line: &str, cause: &str) -> String {
    let code = line.split('#').next().unwrap_or_default().trim_ascii();
    let value = code.split_once('=').map(|(_, value)| value.trim_ascii());
    let value = value.filter(|value| value.len() <= limits::NAME_BYTES);
    let value = value.unwrap_or_default();
    let numeric = value.starts_with(|c: char| c.is_ascii_digit());
    let hidden = |c: &char| {
        !c.is_ascii() && c.is_whitespace() || matches!(c, '\u{200B}'..='\u{200F}' | '\u{FEFF}')
    };
    if code.contains(['“', '”', '„', '‘', '’']) {
        "these are curly quotes, as a word processor types them: use straight ones, \"".into()
    } else if let Some(hidden) = code.chars().find(hidden) {
        let code_point = u32::from(hidden);
        format!("the line has an invisible U+{code_point:04X}: delete it, or type a plain space")
    } else if code.contains(['−', '–', '—']) {
        "this dash is typographic: use a plain minus, -".into()
    } else if numeric
        && value.chars().all(|c| matches!(c, '0'..='9' | ',' | ' '))
        && value.contains([',', ' '])
    {
        let grouped = value.trim_end_matches(',').replace([',', ' '], "_");
        format!("a number has no commas or spaces: write `{grouped}`")
    } else if numeric && value.to_lowercase().ends_with("hz") {
        "a rate is a plain number of hertz, such as `40_500_000`".into()
    } else if numeric && value.contains('/') && code.starts_with("hz") {
        format!("a fraction goes in quotes: `\"{value}\"`")
    } else if code.starts_with("//") || code.starts_with(';') {
        "a comment starts with `#`".into()
    } else if code.starts_with("```") {
        "this is a Markdown fence that came along with the text: delete the line".into()
    } else if cause.contains("duplicate") {
        "each key and table is given once: remove or rename one of the two".into()
    } else if value.contains('\\') {
        "in double quotes a backslash starts an escape: use `/`, or single quotes".into()
    } else if value.starts_with(char::is_alphabetic) {
        format!("text goes in quotes: `\"{value}\"`; `true` and `false` are in lower case")
    } else {
        "each line is `[a.table]` or `key = value`, with text in quotes".into()
    }
}

fn table(source: &Source, parsed: &DeTable<'_>, place: Place, sink: &mut Sink) -> Table {
    let mut items: Vec<_> = parsed
        .iter()
        .map(|(key, value)| Item {
            key: key.get_ref().to_string(),
            key_place: source.place(key.span()),
            node: Rc::new(node(source, value, sink)),
        })
        .collect();
    items.sort_by_key(|item| item.key_place.start);
    Table { place, items }
}

fn node(source: &Source, parsed: &Spanned<DeValue<'_>>, sink: &mut Sink) -> Node {
    let place = source.place(parsed.span());
    let mut invalid = |message, help| Value::Invalid(sink.error(place, message, help));
    let value = match parsed.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Boolean(flag) => Value::Bool(*flag),
        DeValue::Integer(digits) => i128::from_str_radix(digits.as_str(), digits.radix())
            .map(Value::Integer)
            .unwrap_or_else(|_| invalid("this number is out of range", "use one within 64 bits")),
        DeValue::Float(digits) => Value::Float(digits.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::Datetime(date) => seconds_from_1970(date).map(Value::Date).unwrap_or_else(|| {
            invalid(
                "this is not a date in whole seconds",
                "write one like `2000-01-01` or `2000-01-01T12:00:00`",
            )
        }),
        DeValue::Array(values) => {
            Value::List(values.iter().map(|it| node(source, it, sink)).collect())
        }
        DeValue::Table(parsed) => Value::Table(table(source, parsed, place, sink)),
    };
    Node { place, value }
}

fn seconds_from_1970(parsed: &Datetime) -> Option<i64> {
    let date = parsed.date?;
    let mut seconds = calendar::midnight(date.year.into(), date.month.into(), date.day.into());
    if let Some(time) = parsed.time {
        if time.nanosecond.is_some_and(|nanos| nanos != 0) {
            return None;
        }
        seconds += i64::from(time.hour) * 3600 + i64::from(time.minute) * 60;
        seconds += i64::from(time.second.unwrap_or(0));
    }
    if let Some(Offset::Custom { minutes }) = parsed.offset {
        seconds -= i64::from(minutes) * 60;
    }
    Some(seconds)
}
