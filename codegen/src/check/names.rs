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

/// Generated C, a standard header that it includes, or the compiler gives these another meaning.
const TAKEN_IN_C: &str = "main TIME NULL offsetof defined _Pragma NAN INFINITY MAXFLOAT \
    math_errhandling signgam fpclassify isfinite isnormal signbit isgreater isgreaterequal isless \
    islessequal islessgreater isunordered TIME_UTC TIMER_ABSTIME CLOCKS_PER_SEC daylight timezone \
    tzname SIZE_MAX linux unix i386 mips _DEFAULT_SOURCE _DARWIN_C_SOURCE";

/// The functions of `<math.h>`, which the hooks include. Each also comes with `f` and `l` after it.
const IN_MATH_HEADER: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh \
    drem erf erfc exp exp2 expm1 fabs fdim finite floor fma fmax fmin fmod frexp gamma hypot ilogb \
    isinf isnan j0 j1 jn ldexp lgamma llrint llround log log10 log1p log2 logb lrint lround modf \
    nan nearbyint nextafter nexttoward pow remainder remquo rint round scalb scalbln scalbn \
    significand sin sinh sqrt tan tanh tgamma trunc y0 y1 yn";

/// How the names that generated C defines start: first its private ones, and then the engine's.
const GENERATED_PREFIXES: &str = "dtm_ DUSK_TIME_ timeCalendarToSeconds timeCounterFailed \
    timeEpoch timeGetDelta timeGetElapsedTicks timeGetEpoch timeGetReal timeReadCalendar timeTick \
    timeGetTickRate timeUpdate";

/// How the macros of those headers start, where the whole name is in capitals.
const MACRO_PREFIXES: &str = "INT UINT PTRDIFF_ SIG_ATOMIC_ WCHAR_ WINT_ M_ FP_ MATH_ HUGE_ CLOCK_";

/// The keywords that can spell a type that has a value.
const C_TYPE_KEYWORDS: &str = "char short int long signed unsigned float double bool _Bool";

fn listed(words: &str, word: &str) -> bool {
    // Splitting is slow, and the search rules out nearly every word.
    words.contains(word) && words.split(' ').any(|listed| listed == word)
}

fn listed_prefix(prefixes: &'static str, word: &str) -> Option<&'static str> {
    prefixes.split(' ').find(|it| word.starts_with(it))
}

fn means_something_in_c(name: &str) -> bool {
    let stem = name.strip_suffix(['f', 'l']).unwrap_or(name);
    let is_macro = listed_prefix(MACRO_PREFIXES, name).is_some_and(|prefix| {
        // `INT32_MAX` and `UINT64_C`, but not `INTC_READ`.
        let is_limit = ["_MIN", "_MAX", "_C"].iter().any(|it| name.ends_with(it));
        (is_limit || prefix.ends_with('_')) && name == name.to_uppercase()
    });
    let is_compilers = name.starts_with("__") && name.ends_with("__");
    listed(TAKEN_IN_C, name)
        || listed(IN_MATH_HEADER, name)
        || listed(IN_MATH_HEADER, stem)
        || name.ends_with("_t")
        || name.starts_with("__builtin_")
        || is_macro
        || is_compilers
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
    refuse_unless(
        is_identifier(name),
        "Rust and C can't use this function name",
        "give only the symbol, of ASCII letters, digits and `_`; arguments go in `args`",
    )?;
    let reason = if is_rust_keyword(name) {
        "it is a Rust keyword"
    } else if listed(C_KEYWORDS, name) {
        "it is a C keyword"
    } else if let Some(prefix) = listed_prefix(GENERATED_PREFIXES, name) {
        &format!("generated C keeps the names that start with `{prefix}`")
    } else if means_something_in_c(name) {
        "it means something else in C"
    } else {
        return Ok(());
    };
    let complaint = format!("a function can't be named `{name}`: {reason}");
    Err((complaint, "call a wrapper that has another name"))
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
    let is_name = |word: &str| is_identifier(word) && !listed(C_KEYWORDS, word);
    let words = name.split(' ');
    let words: Vec<_> = words.filter(|it| !listed("const volatile", it)).collect();
    let is_type = match words[..] {
        [] => false,
        ["void"] => name == "void",
        [word] | ["struct" | "union" | "enum", word] if is_name(word) => true,
        _ => words.iter().all(|word| listed(C_TYPE_KEYWORDS, word)),
    };
    refuse_unless(
        is_type,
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
