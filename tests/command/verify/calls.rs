//! Results, arguments, and what pointers lead to.

use super::Verdict::*;
use super::*;

#[test]
fn a_narrower_result_is_an_error_at_its_line() {
    let outcome = project("uint16_t f(void);", &tick(RETURNS_U32)).dusk_time(&["verify", "box"]);
    outcome.fails_with(
        1,
        "`f` returns `uint16_t`, an unsigned integer of 16 bits, but the entry says `u32`",
    );
    outcome.fails_with(1, "platforms.toml:5:11");
    outcome.fails_with(1, "write `returns = \"u16\"`");
}

#[test]
#[ignore = "slow: CI runs it"]
#[rustfmt::skip]
fn each_kind_of_mismatch_says_what_to_write() {
    let constant = "call = 'f'\nreturns = 'u32'\nargs = [{ u32 = 7 }]";
    let points_to = "call = 'f'\npoints_to = [{ type = 'u32', weight = 1 }]";
    let named = "call = 'f'\nargs = [{ out = 'u64', c_type = 'T' }]";
    judge("cc", &[
        ("int32_t f(void);", RETURNS_U32, Error(2, "returns = \"i32\"")),
        ("float f(void);", RETURNS_U32, Error(2, "returns = \"f32\"")),
        ("void f(void);", RETURNS_U32, Error(2, "remove `returns`")),
        ("struct s { uint32_t a; } f(void);", RETURNS_U32, Error(2, "wraps it")),
        ("uint32_t g(void);", RETURNS_U32, Error(1, "not declared")),
        ("uint32_t f(int id);", RETURNS_U32, Error(1, "takes 1 argument, but the entry gives 0")),
        ("extern uint32_t f;", RETURNS_U32, Error(1, "write `variable`")),
        ("extern uint32_t (*f)(void);", RETURNS_U32, Error(1, "pointer to a function")),
        ("uint32_t f(void);", constant, Error(3, "remove `args`")),
        ("uint32_t f(uint64_t id);", constant, Error(3, "{ u64 = 7 }")),
        ("uint32_t f(char *id);", constant, Error(3, "a pointer")),
        ("void f(uint32_t *out);", OUT_U64, Error(2, "out = \"u32\"")),
        ("void f(uint64_t value);", OUT_U64, Error(2, "passes a pointer")),
        ("void f(const uint64_t *in);", OUT_U64, Error(2, "receives nothing")),
        ("struct s { uint32_t a, b; }; void f(struct s *);", OUT_U64, Error(2, "`b` (u32 at 4)")),
        ("void f(uint64_t *);", named, Error(2, "declares no `T`")),
        ("typedef char T; void f(uint64_t *);", named, Error(2, "c_type = \"uint64_t\"")),
        ("typedef uint32_t T; void f(void *);", named, Error(2, "out = \"u32\"")),
        ("struct s { uint32_t a, b; }; void f(struct s *);", TWO_FIELDS, Error(4, "make its type `u32`")),
        ("struct s { uint32_t a; }; void f(struct s *);", TWO_FIELDS, Error(4, "no field there")),
        ("struct __attribute__((packed)) s { uint32_t a; uint16_t b; char c[3]; }; void f(struct s *);",
            TWO_FIELDS, Error(2, "fields have only 8")),
        ("struct s { uint16_t a; } *f(void);", points_to, Error(2, "make its type `u16`")),
    ]);
}

#[test]
#[ignore = "slow: CI runs it"]
#[rustfmt::skip]
fn two_spellings_of_a_type_agree() {
    judge("cc", &[
        ("typedef unsigned A; typedef const A T; T f(void);", RETURNS_U32, Agrees),
        ("int32_t f(void) __attribute__((const));", "call = 'f'\nreturns = 'c_int'", Agrees),
        ("enum s { A }; uint32_t f(enum s);", "call = 'f'\nreturns = 'u32'\nargs = [{ i32 = 0 }]", Agrees),
        ("void f(volatile unsigned long long *restrict);", OUT_U64, Agrees),
        ("typedef union { struct { uint32_t a, b; }; uint64_t all; } *T; void (f)(T out);", OUT_U64, Agrees),
        ("struct s { struct { uint32_t a; } in; uint16_t b[2]; }; void f(struct s *);", TWO_FIELDS, Agrees),
        ("struct s { uint32_t a; struct s *next; } *f(void);", "call = 'f'\npoints_to = [{ type = 'u32', weight = 1 }]", Agrees),
        ("#include <time.h>\ntime_t f(time_t *);", "call = 'f'\nreturns = 'time_t'\nargs = [{ null = true }]", Agrees),
        ("uint32_t f(void);\n#define f() f()", RETURNS_U32, Agrees),
        ("typedef void T(uint64_t *); T f; static inline void g(uint64_t a[2], uint64_t *b) { f(&a[1]); f(b); }", OUT_U64, Agrees),
    ]);
}

/// Debugging information shows each of these as a plain pointer.
#[rustfmt::skip]
pub const ARRAYS: &[Case] = &[
    ("void f(uint32_t out[2]);", OUT_U32, Error(2, "`uint32_t[2]`, of 8 bytes")),
    ("void f(uint32_t out[static 2]);", OUT_U32, Error(2, "2 × u32")),
    ("typedef uint32_t A[2]; typedef A T; void f(T out);", OUT_U32, Error(2, "2 × u32")),
    ("typedef uint32_t A[3]; typedef void T(A); T f;", OUT_U32, Error(2, "3 × u32")),
    ("enum { A = 2 }; void f(uint32_t *); void f(uint32_t [A * 2]);", OUT_U32, Unchecked("how many")),
    ("struct s { uint32_t a; uint16_t b; }; void f(struct s out[2]);", TWO_FIELDS, Error(2, "struct s[2]")),
    ("void f(uint32_t out[]);", OUT_U32, Unchecked("how many")),
    ("void f(uint32_t out[1]);", OUT_U32, Agrees),
    ("void f(uint32_t out[2]);", "call = 'f'\nargs = [{ fields = [{ type = 'u32', weight = 9 }, { type = 'u32', weight = 1 }] }]", Agrees),
    ("uint32_t f(uint32_t out[static 1]);", "call = 'f'\nreturns = 'u32'\nargs = [{ null = true }]", Error(3, "never to be null")),
];

#[test]
fn an_array_parameter_has_its_length() {
    judge("cc", ARRAYS);
}

#[test]
#[rustfmt::skip]
fn attributes_count() {
    let second_is_null = "call = 'f'\nargs = [{ out = 'u32' }, { null = true }]";
    let points_to = "call = 'f'\npoints_to = [{ type = 'u32', weight = 1 }]";
    let swapped = "struct __attribute__((scalar_storage_order(\"big-endian\"))) s { uint32_t a; uint16_t b; }; void f(struct s *);";
    let last_only = TWO_FIELDS.replace("1000", "0");
    if have("gcc") {
        judge("gcc", &[
            ("void f(uint32_t *, int *) __attribute__((nonnull(2)));", second_is_null, Error(2, "never to be null")),
            ("void f(uint32_t *, int *) __attribute__((nonnull(1)));", second_is_null, Agrees),
            ("struct __attribute__((scalar_storage_order(\"big-endian\"))) s { enum { A } a; } *f(void);", points_to, Unchecked("byte order")),
            ("struct s { uint32_t a; uint16_t b[2]; }; void f(struct s *);", TWO_FIELDS, Agrees),
            (swapped, &last_only, Error(4, "bytes in the other order")),
            ("typedef uint32_t __attribute__((aligned(16))) T; void f(T *);", OUT_U32, Warning(2, "aligned to 16")),
            ("struct __attribute__((packed)) s { uint32_t a; } *f(void);", points_to, Warning(2, "aligned to 1 ")),
        ]);
    }
    judge("cc -w", &[("void f(uint32_t *, int *);", second_is_null, Unchecked("may be null"))]);
}

#[test]
fn only_c_can_take_a_structs_alignment_from_its_header() {
    let header = "struct __attribute__((aligned(16))) s { uint64_t a, b; }; void f(struct s *);";
    let reader = "call = 'f'\nargs = [{ c_type = 'struct s', fields = [{ type = 'u64', weight = 1 }, { type = 'u64', weight = 0 }] }]";
    judge("cc", &[(header, reader, Warning(2, "aligned to 16"))]);
    judge_with("cc", "in_rust = false", &[(header, reader, Agrees)]);
}

#[test]
#[rustfmt::skip]
fn what_rust_cannot_link_is_a_warning_unless_only_c_uses_it() {
    let cases = [
        ("static inline uint32_t f(void) { return 1; }", "`static inline` in its header, so Rust can't link"),
        ("extern inline __attribute__((gnu_inline)) uint32_t f(void) { return 1; }", "`inline` in its header"),
        ("uint32_t g(int);\n#define f() ({ uint32_t got = g(0); got; })", "is a macro"),
        ("uint32_t g(void);\n#define f g", "is a macro"),
        ("uint32_t f(void) __asm__(\"g\");", "not the name of its symbol"),
    ];
    judge("cc -O2", &cases.map(|(header, words)| (header, RETURNS_U32, Warning(1, words))));
    let mut for_c = Vec::from(cases.map(|(header, _)| (header, RETURNS_U32, Agrees)));
    for_c.push(("uint16_t g(int);\n#define f() g(0)", RETURNS_U32, Error(2, "returns = \"u16\"")));
    judge_with("cc", "in_rust = false", &for_c);
}

#[test]
#[ignore = "slow: CI runs it"]
#[rustfmt::skip]
fn what_is_ignored_or_zero_may_stand_for_any_fields_of_its_size() {
    let three = "struct s { uint32_t a, b, c; }; void f(struct s *);";
    let ignoring = |first: &str, count: u32| format!("call = 'f'\nargs = [{{ fields = [
        {{ type = '{first}', weight = 0 }}, {{ type = 'u32', weight = 1 }},
        {{ type = 'u8', count = {count}, weight = 0 }}] }}]");
    let halves = "call = 'f'\nargs = [{ fields = [{ type = 'u16', weight = 1 }, { type = 'u16', count = 3, weight = 0 }] }]";
    let tagged = "struct s { uint8_t tag; uint32_t id; }; uint32_t f(struct s *);";
    let filled = |tag| format!("{RETURNS_U32}\nargs = [{{ struct = [{{ u32 = {tag} }}, {{ u32 = 7 }}] }}]");
    judge("cc", &[
        (three, &ignoring("u32", 4), Agrees),
        (three, &ignoring("u16", 4), Warning(3, "ends within `a`")),
        (three, &ignoring("u32", 5), Warning(4, "past the end")),
        ("struct s { uint16_t a; uint32_t b; }; void f(struct s *);", halves, Warning(2, "aligned to 4 bytes")),
        (tagged, &filled(0), Agrees),
        (tagged, &filled(1), Error(3, "make its type `u8`")),
    ]);
}

#[test]
#[ignore = "slow: CI runs it"]
fn a_narrow_time_t_is_a_warning_where_rust_may_differ() {
    let header = "typedef int32_t time_t; time_t f(void);";
    let reader = "call = 'f'\nreturns = 'time_t'";
    judge("cc -D__unix__=1", &[(header, reader, Agrees)]);
    judge(
        "cc -U__unix__",
        &[(header, reader, Warning(1, "32 bits here"))],
    );
}

#[test]
#[ignore = "slow: CI runs it"]
#[rustfmt::skip]
fn what_a_declaration_leaves_open_is_listed_and_never_agrees() {
    let halves = "call = 'f'\nargs = [{ out = 'u64', c_type = 'T' }]";
    judge("cc", &[
        ("void f(void *);", OUT_U64, Unchecked("says only `void *`")),
        ("struct s; void f(struct s *);", TWO_FIELDS, Unchecked("says only `struct s *`")),
        ("void f();", OUT_U64, Unchecked("no prototype")),
        ("typedef struct { uint32_t low, high; } T; void f(T *);", halves, Unchecked("parts of one number")),
        ("struct s { uint32_t a; unsigned b : 9; }; void f(struct s *);", TWO_FIELDS, Unchecked("bit-fields")),
        ("struct s { uint32_t a; uint16_t b, more[]; }; void f(struct s *);", TWO_FIELDS, Unchecked("the length of `more`")),
        ("uint32_t f(void);\n#define f() ((uint16_t)f())", RETURNS_U32, Unchecked("a macro changes")),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_enum_or_a_char_has_either_sign_only_where_that_changes_no_value() {
    let (signed, unsigned) = ("call = 'f'\nreturns = 'i8'", "call = 'f'\nreturns = 'u8'");
    judge("cc -fsigned-char -fshort-enums", &[
        ("enum s { A = 127 } f(void);", signed, Agrees),
        ("enum s { A = 128 } f(void);", signed, Error(2, "returns = \"u8\"")),
        ("enum s { A = -5 } f(void);", unsigned, Error(2, "returns = \"i8\"")),
        ("char f(void);", signed, Agrees),
        ("char f(void);", unsigned, Unchecked("the other sign")),
        ("void f(char *);", "call = 'f'\nargs = [{ out = 'u8' }]", Unchecked("the other sign")),
    ]);
}

#[test]
fn a_symbol_needs_a_header_or_to_say_that_it_has_none() {
    let spec = "[platform.box]
        tick = { call = 'f', returns = 'u32', hz = { variable = 'HZ', type = 'u32', MORE }, MORE }
        real = { table = [2], returns = 'u64', hz = { rust = 'crate::HZ', type = 'u32' }, epoch = 1970-01-01 }
        sleep = { posix = 'nanosleep' }";
    let run = |more| project("", &spec.replace(", MORE", more)).dusk_time(&["verify", "box"]);
    let outcome = run("");
    for words in [
        "`f` has no `header`",
        "`HZ` has no `header`",
        "`header = false`",
    ] {
        outcome.fails_with(1, words);
    }
    let said = run(", header = false").succeeds();
    for words in [
        "tick: `f` has `header = false`",
        "real.hz: `crate::HZ`",
        "real: the call",
        "sleep: `posix`",
    ] {
        assert!(said.contains(&format!("not checked  {words}")), "{said}");
    }
    assert!(said.contains("nothing was confirmed, 5 not checked") && !said.contains("agree"));
}
