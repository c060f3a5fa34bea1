//! Establishes that text from a spec can stand in Rust, in C and in a path.

use crate::c::reserved;
use crate::limits;
use crate::text::listed;

/// What is wrong with a text, and what to do.
pub type Complaint = (String, &'static str);

const RUST_KEYWORDS: &str = "Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield _";

pub fn is_rust_keyword(word: &str) -> bool {
    listed(RUST_KEYWORDS, word)
}

fn made_of(text: &str, punctuation: &str) -> bool {
    let allowed = |c: char| c.is_ascii_alphanumeric() || punctuation.contains(c);
    (1..=limits::NAME_BYTES).contains(&text.len()) && text.chars().all(allowed)
}

pub fn is_identifier(text: &str) -> bool {
    made_of(text, "_") && !text.starts_with(|c: char| c.is_ascii_digit())
}

fn refuse_unless(good: bool, complaint: &str, help: &'static str) -> Result<(), Complaint> {
    if good {
        Ok(())
    } else {
        Err((complaint.to_owned(), help))
    }
}

/// A C keyword is fine: C only ever sees the name inside a longer one.
pub fn platform(name: &str) -> Result<(), Complaint> {
    refuse_unless(
        is_identifier(name) && !name.starts_with('_'),
        "Rust and C can't use this platform name",
        "use up to 128 ASCII letters, digits and `_`, starting with a letter; `title` can hold the full name",
    )?;
    // Rust reserves `box` but gives it no meaning, and it is a natural name for a machine.
    let reason = if is_rust_keyword(name) && name != "box" {
        "it is a Rust keyword"
    } else if name == "auto" {
        "`dusk_platform!(auto)` picks by the build target"
    } else if listed("platform epoch", &name.trim_end_matches('_').to_lowercase()) {
        "its C files and functions would have the names of the engine's own"
    } else if name
        .replace('_', "")
        .eq_ignore_ascii_case("TimeZonePlatform")
    {
        "its C functions would have the names of the engine's macros"
    } else {
        return Ok(());
    };
    let complaint = format!("a platform can't be named `{name}`: {reason}");
    Err((complaint, "choose another name"))
}

pub fn function(name: &str) -> Result<(), Complaint> {
    let help = match name.contains("::") {
        true => "a Rust function's path goes in `rust`, not `call`",
        false => "give only the symbol, of ASCII letters, digits and `_`; arguments go in `args`",
    };
    refuse_unless(
        is_identifier(name),
        "Rust and C can't use this function name",
        help,
    )?;
    unreserved("function", name, "call a wrapper that has another name")
}

pub fn variable(name: &str) -> Result<(), Complaint> {
    refuse_unless(
        is_identifier(name),
        "Rust and C can't use this variable name",
        "give only the symbol, of ASCII letters, digits and `_`",
    )?;
    unreserved("variable", name, "`call` a function that returns it")
}

pub const CALLED_MACRO: &str = "for a macro that is called like a function, give its bare name as \
    `call`, with its `header` and `returns`; Rust can't link it, and needs an `in_rust` reader";

/// Generated C only uses it, so it may be one of the C library's, such as `CLOCKS_PER_SEC`.
pub fn c_macro(name: &str) -> Result<(), Complaint> {
    let help = "give only the name, of ASCII letters, digits and `_`; for an expression, define a macro of your own";
    let is_name = is_identifier(name) && !listed(reserved::KEYWORDS, name);
    refuse_unless(is_name, "this is not the name of a C macro", help)?;
    refuse_unless(
        reserved::generated_prefix(name).is_none(),
        "generated C keeps this name for itself",
        "define a macro that has another name",
    )
}

pub fn path_segments(path: &str) -> impl Iterator<Item = &str> {
    path.strip_prefix("::").unwrap_or(path).split("::")
}

pub fn rust_path(path: &str) -> Result<(), Complaint> {
    let segments: Vec<_> = path_segments(path).collect();
    refuse_unless(
        segments.iter().all(|it| is_identifier(it)),
        "this is not the path of a Rust item",
        "give only the path, like \"crate::hal::now\"; arguments go in `args`",
    )?;
    let after_crate = &segments[usize::from(path.starts_with("crate::"))..];
    refuse_unless(
        segments.len() > 1 && !after_crate.iter().any(|it| is_rust_keyword(it)),
        "a path starts with `crate` or the name of a crate, and has no other keyword",
        "write it in full, like \"crate::hal::now\"",
    )
}

fn unreserved(noun: &str, name: &str, help: &'static str) -> Result<(), Complaint> {
    let reason = if is_rust_keyword(name) {
        "it is a Rust keyword"
    } else if listed(reserved::KEYWORDS, name) {
        "it is a C keyword"
    } else if let Some(prefix) = reserved::generated_prefix(name) {
        &format!("generated C keeps the names that start with `{prefix}`")
    } else if reserved::means_something(name) {
        "it means something else in C"
    } else {
        return Ok(());
    };
    let complaint = format!("a {noun} can't be named `{name}`: {reason}");
    Err((complaint, help))
}

pub fn c_name(name: &str) -> Result<(), Complaint> {
    refuse_unless(
        made_of(name, "_") && !listed("Platform TimeZonePlatform", name),
        "this can't end the name of a C function",
        "use ASCII letters, digits and `_`, and not `Platform`, which the engine's macros have",
    )
}

pub fn header(path: &str) -> Result<(), Complaint> {
    refuse_unless(
        made_of(path, "_-+./") && !path.contains("//"),
        "this can't stand in an `#include`",
        "give the path alone, like \"mybox/timer.h\": ASCII letters, digits and `_ - + . /`",
    )
}

pub fn library(name: &str) -> Result<(), Complaint> {
    refuse_unless(
        made_of(name, "_-+./") && !name.starts_with('-'),
        "this is not the name of a library",
        "give the name alone, like \"SDL2\" for `-lSDL2`: ASCII letters, digits and `_ - + . /`",
    )
}

pub fn c_type(name: &str) -> Result<(), Complaint> {
    let is_name = |word: &str| is_identifier(word) && !listed(reserved::KEYWORDS, word);
    let words = name.split(' ');
    let words: Vec<_> = words.filter(|it| !listed("const volatile", it)).collect();
    let is_type = match words[..] {
        [] => false,
        ["void"] => name == "void",
        [word] | ["struct" | "union" | "enum", word] if is_name(word) => true,
        _ => words
            .iter()
            .all(|word| listed(reserved::TYPE_KEYWORDS, word)),
    };
    refuse_unless(
        is_type,
        "this is not the name of a C type",
        "name what the pointer points to, like \"FILETIME\" or \"struct timeval\", with no `*`",
    )
}

pub fn member(path: &str) -> Result<(), Complaint> {
    let is_name = |word: &str| is_identifier(word) && !listed(reserved::KEYWORDS, word);
    let is_path = path.split_once('.').is_some_and(|(kind, members)| {
        is_name(kind.strip_prefix("struct ").unwrap_or(kind)) && members.split('.').all(is_name)
    });
    refuse_unless(
        is_path,
        "this is not a C type and its members",
        "put a `.` before each member, even after a pointer, like \"struct host.timers.count\"",
    )
}

pub fn register(name: &str) -> Result<(), Complaint> {
    refuse_unless(
        made_of(name, "$"),
        "this is not the name of a register",
        "write it like \"eax\", \"cr0\" or \"$2\"",
    )
}

/// Line breaks and tabs are allowed, since they become spaces.
pub fn prose(text: &str) -> Result<(), Complaint> {
    let turns_text = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    refuse_unless(
        !text.contains(|c: char| c.is_control() && !c.is_whitespace() || turns_text(c)),
        "this text has a control character",
        "remove it; in double quotes, write a backslash as `\\\\`",
    )
}
