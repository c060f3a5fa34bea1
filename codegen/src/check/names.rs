//! Establishes that text from a spec can stand in Rust, in C and in a path.

use crate::limits;

/// What is wrong with a text, and what to do.
pub type Complaint = (String, &'static str);

const RUST_KEYWORDS: &str = "Self abstract as async await become box break const continue crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return self static struct super trait true try type typeof unsafe \
    unsized use virtual where while yield _";

const C_KEYWORDS: &str = "alignas alignof asm auto bool break case char const constexpr continue \
    default do double else enum extern false float for goto if inline int long nullptr register \
    restrict return short signed sizeof static static_assert struct switch thread_local true \
    typedef typeof typeof_unqual union unsigned void volatile while _Alignas _Alignof _Atomic \
    _Bool _Complex _Generic _Imaginary _Noreturn _Static_assert _Thread_local";

/// Generated C, or a header that it includes, gives these another meaning.
const TAKEN_IN_C: &str = "main NULL NAN INFINITY TIME";

fn listed(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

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
    let reason = if is_rust_keyword(name) {
        "it is a Rust keyword"
    } else if name == "auto" {
        "`dusk_platform!(auto)` picks by the build target"
    } else if listed("platform epoch", &name.trim_end_matches('_').to_lowercase()) {
        "its C files and functions would have the names of the engine's own"
    } else {
        return Ok(());
    };
    let complaint = format!("a platform can't be named `{name}`: {reason}");
    Err((complaint, "choose another name"))
}

pub fn function(name: &str) -> Result<(), Complaint> {
    refuse_unless(
        is_identifier(name),
        "Rust and C can't use this function name",
        "give only the symbol, of ASCII letters, digits and `_`; arguments go in `args`",
    )?;
    let reason = if is_rust_keyword(name) {
        "it is a Rust keyword"
    } else if listed(C_KEYWORDS, name) {
        "it is a C keyword"
    } else if listed(TAKEN_IN_C, name) || name.ends_with("_t") {
        "it means something else in C"
    } else {
        return Ok(());
    };
    let complaint = format!("a function can't be named `{name}`: {reason}");
    Err((complaint, "call a wrapper that has another name"))
}

pub fn c_name(name: &str) -> Result<(), Complaint> {
    refuse_unless(
        made_of(name, "_") && name != "Platform",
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
    let tag = name.strip_prefix("struct ").or(name.strip_prefix("union "));
    let words_are_names = tag.unwrap_or(name).split(' ').all(is_identifier);
    refuse_unless(
        words_are_names,
        "this is not the name of a C type",
        "name what the pointer points to, like \"FILETIME\" or \"struct timeval\", with no `*`",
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
