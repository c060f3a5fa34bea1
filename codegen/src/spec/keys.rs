//! Every key of the format. The shape check, its hints and the JSON Schema all come from here.

use super::shape::Kind::{
    self, Bool, Choice, Date, Either, False, Hertz, Integer, List, Named, Number, Numbered, Table,
    Text, True,
};
use super::shape::{Key, Shape};
use crate::limits;
use crate::model::{Abi, Architecture, DatePart, FEATURES, Proof, Source};

/// The newest `format` that this release reads.
pub const FORMAT: i128 = 1;

/// Each row is `name: kind => "example", "what it is";`.
macro_rules! keys {
    ($($name:ident: $kind:expr => $example:literal, $about:literal;)*) => {
        &[$(Key { name: stringify!($name), kind: $kind, example: $example, about: $about },)*]
    };
}

const fn shape(noun: &'static str, groups: &'static [&'static [Key]]) -> Shape {
    Shape {
        noun,
        groups,
        required: &[],
    }
}

/// A source has these groups of keys, and tables of the same that are laid over it for a language.
macro_rules! source {
    ($noun:literal, $($group:expr),*) => {
        shape($noun, &[$($group,)* keys! {
            in_rust: Either(&[Table(&shape(concat!($noun, " in Rust"), &[$($group,)* FEATURE])), False])
                => "{ rust = \"crate::now\", returns = \"u64\" }", "What differs in Rust; `false` if Rust has no such source";
            in_c: Either(&[Table(&shape(concat!($noun, " in C"), &[$($group),*])), False])
                => "{ call = \"Now\", returns = \"u64\" }", "What differs in C; `false` if C has no such source";
        }])
    };
}

const fn signed(bits: u32) -> Kind {
    Integer(-(1 << (bits - 1)), (1 << (bits - 1)) - 1)
}

const fn unsigned(bits: u32) -> Kind {
    Integer(0, (1 << bits) - 1)
}

const TYPE_NAMES: &[&str] = &[
    "u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "c_int", "c_uint", "c_long", "c_ulong",
    "time_t", "f32", "f64", "bool",
];
const ANY_TYPE: Kind = Choice(TYPE_NAMES);
const NUMBER_TYPE: Kind = Choice(TYPE_NAMES.split_at(15).0);
const INTEGER_TYPE: Kind = Choice(TYPE_NAMES.split_at(13).0);
const REGISTER_TYPE: Kind = Choice(TYPE_NAMES.split_at(8).0);
const ANY_INTEGER: Kind = Integer(i64::MIN as i128, u64::MAX as i128);
const WEIGHT: Kind = Integer(-(i64::MAX as i128), i64::MAX as i128);
const MASK: Kind = Integer(1, u64::MAX as i128);
const ZONE_UNITS: Kind = signed(48);
const ADDRESS: Kind = Integer(1, u64::MAX as i128);

#[rustfmt::skip]
pub const SPEC: Shape = shape("a spec", &[keys! {
    format: Integer(1, FORMAT) => "1", "The version of the format; 1 when left out";
    platform: Named(&PLATFORM) => "{ mybox = { extends = \"psp\" } }", "The platforms, by name";
}]);

#[rustfmt::skip]
pub const PLATFORM: Shape = shape("a platform", &[keys! {
    title: Text => "\"My Box\"", "The name that people know it by";
    extends: Text => "\"psp\"", "The entry whose sources this one starts from";
    cfg: Text => "'target_os = \"psp\"'", "The Rust `cfg` predicate under which `auto` picks this entry";
    c_cfg: Text => "'all(__linux__, not(__ANDROID__))'", "The C compiler's macros under which the header picks this entry";
    last_resort: Bool => "true", "Whether `auto` picks this entry only when no other matches";
    feature: Either(&[Choice(FEATURES), False]) => "\"std\"", "The feature of the runtime that this entry needs; `false` removes an inherited one";
    c_name: Text => "\"MyBox\"", "The name's spelling in C functions, as in `timeGetRealMyBox`";
    c_integers: Text => "\"types.h\"", "The SDK's header that defines `bool`, `size_t` and `uint32_t` itself, which `dusk_time.h` then uses in place of the standard ones";
    proof: Choice(Proof::NAMES) => "\"emulator\"", "How far the entry has been proved";
    source: Text => "\"MyBox SDK 2.1, timer.h\"", "Where its facts come from";
    allow: List(&Choice(WARNINGS)) => "[\"fast-wrap\"]", "Warnings that are expected for this entry";
}, &SOURCES]);

const SOURCES: [Key; Source::ALL.len()] = {
    let (mut keys, mut index) = ([of_source(Source::Tick); Source::ALL.len()], 0);
    while index < keys.len() {
        keys[index] = of_source(Source::ALL[index]);
        index += 1;
    }
    keys
};

/// A source's key in an entry.
#[rustfmt::skip]
pub const fn of_source(source: Source) -> Key {
    let (kinds, example, about): (&[Kind], _, _) = match source {
        Source::Tick => (&[Table(&TICK), False], "{ call = \"GetTicks\", returns = \"u32\", hz = 1000 }", "The counter that measures frames; `false` removes an inherited one"),
        Source::Real => (&[Table(&REAL), False], "{ posix = \"CLOCK_REALTIME\" }", "The calendar clock; `false` removes an inherited one"),
        Source::Zone => (&[Table(&ZONE), False], "{ posix = \"localtime_r\" }", "The time zone; `false` removes an inherited one"),
        Source::Sleep => (&[Table(&SLEEP), False], "{ posix = \"nanosleep\" }", "How the frame limiter sleeps; `false` removes an inherited one"),
        Source::Display => (&[Table(&DISPLAY), False], "{ hz = \"60000/1001\" }", "The display's refresh rate; `false` removes an inherited one"),
    };
    Key { name: source.key(), kind: Either(kinds), example, about }
}

pub const WARNINGS: &[&str] = &[
    "fast-wrap",
    "odd-epoch",
    "short-calendar",
    "unchecked-status",
    "unused-zone",
];

#[rustfmt::skip]
const TICK: Shape = source!("a tick source", CALL, STATUS, ASSEMBLY, READING, POSIX_CLOCK, RATE, REQUIRES, keys! {
    hz_macro: Text => "\"TICKS_PER_SECOND\"", "A macro of the reader's header, which C reads in place of a fixed `hz`";
    bits: Integer(1, 64) => "24", "The width at which the counter wraps; by default, the reading's";
    counts: Choice(&["up", "down"]) => "\"down\"", "The direction of the counter; by default, up";
    start: List(&Table(&START_STEP)) => "[{ call = \"TimerInit\" }]", "Writes, calls and assembly that start the counter";
    suspend: Choice(&["counts", "stops", "unknown"]) => "\"stops\"", "What the counter does while the machine is suspended";
});

#[rustfmt::skip]
const REAL: Shape = source!("a real-time source", CALL, STATUS, ASSEMBLY, READING, POSIX_CLOCK, RATE, REQUIRES, keys! {
    calls: List(&Table(&DATE_CALL)) => "[{ call = \"GetYear\", returns = \"u16\", return_fields = [{ is = \"year\" }] }]", "Several calls, each of which gives some fields of a date";
    epoch: Date => "2000-01-01", "The date at which the clock reads 0";
    epoch_offset: Integer(-limits::EPOCH_OFFSET as i128, limits::EPOCH_OFFSET as i128) => "946_684_800", "The seconds to add to reach Unix time";
    local: Bool => "true", "Whether the clock shows local time, not UTC";
    utc_offset: Integer(-93_599, 93_599) => "32_400", "The seconds east of UTC at which the clock runs, whatever the user's zone";
});

#[rustfmt::skip]
const ZONE: Shape = source!("a zone", CALL, STATUS, ASSEMBLY, READING, ZONE_READING, ZONE_UNIT, REQUIRES, keys! {
    posix: Choice(&["localtime_r"]) => "\"localtime_r\"", "Takes the zone from the C library";
    sum: List(&Table(&ZONE_TERM)) => "[{ call = \"GetZone\", returns = \"i32\" }]", "Several readings that add up to the zone";
});

#[rustfmt::skip]
const SLEEP: Shape = source!("a sleep hook", CALL, ASSEMBLY, REQUIRES, keys! {
    posix: Choice(&["nanosleep"]) => "\"nanosleep\"", "Sleeps through the C library";
    hz: Either(&[Hertz, Table(&MEASURED_RATE)]) => "1000", "How many units of the duration make a second, or a reader that gives that at run time";
    duration: Table(&DURATION_REGISTER) => "{ type = \"u32\", register = \"r0\" }", "Where assembly is given the time to sleep";
    one_unit: Bool => "true", "Whether it takes no duration, and waits for one unit of `hz` at most";
    timer: Either(&[Table(&TIMER), False]) => "{ hz = 1_000_000, open = { call = \"NewTimer\" }, wait = [{ call = \"Wait\", args = [{ handle = true }, { duration = \"u32\" }] }], close = { call = \"FreeTimer\", args = [{ handle = true }] } }", "A finer way to sleep, which is tried first; `false` removes an inherited one";
});

#[rustfmt::skip]
const DISPLAY: Shape = source!("a display", REQUIRES, keys! {
    hz: Either(&[Hertz, Table(&MEASURED_RATE)]) => "\"60000/1001\"", "How many refreshes make a second, or a reader that gives that in the present video mode";
});

#[rustfmt::skip]
const TIMER: Shape = Shape { required: &["hz", "open", "wait", "close"], ..shape("a timer", &[keys! {
    hz: Hertz => "1_000_000", "How many units of the duration make a second";
    negative: Bool => "true", "Whether the duration is passed as a negative number";
    open: Table(&TIMER_CALL) => "{ call = \"NewTimer\" }", "The call that returns the timer's handle, which is a pointer unless it has `returns`";
    wait: List(&Table(&TIMER_CALL)) => "[{ call = \"Wait\", args = [{ handle = true }, { duration = \"u32\" }] }]", "The calls that set the timer and wait for it";
    close: Table(&TIMER_CALL) => "{ call = \"FreeTimer\", args = [{ handle = true }] }", "The call that frees the timer";
}]) };

const TIMER_CALL: Shape = shape("a call of a timer", &[CALL, STATUS]);

#[rustfmt::skip]
const FEATURE: &[Key] = keys! {
    feature: Choice(FEATURES) => "\"std\"", "The feature of the runtime without which this table is ignored";
};

#[rustfmt::skip]
const ZONE_TERM: Shape = shape("a term of a zone", &[CALL, STATUS, ASSEMBLY, READING, ZONE_READING, ZONE_UNIT]);

#[rustfmt::skip]
const MEASURED_RATE: Shape = shape("a rate read at run time", &[CALL, STATUS, ASSEMBLY, READING, keys! {
    divide_by: Integer(1, limits::HZ_DENOMINATOR as i128) => "4", "What to divide the reading by to get hertz";
    choose: Numbered(&Hertz) => "{ 0 = \"60000/1001\", 1 = 50 }", "The rate for each value of the reading";
    otherwise: Hertz => "60", "The rate for a value that `choose` lacks; left out, the clock has then failed, or the display has no rate";
    mask: MASK => "0x1", "The bits of the reading that `choose` looks at";
}]);

#[rustfmt::skip]
const START_STEP: Shape = shape("a start step", &[CALL, STATUS, ASSEMBLY, LOCATION, WRITING, keys! {
    once: Bool => "true", "Whether the step runs only when the program's first clock is made";
}]);

const DATE_CALL: Shape = shape("a call for a date", &[CALL, STATUS, READING]);

#[rustfmt::skip]
const RETURNED_FIELD: Shape = Shape { required: &["is"], ..shape("a returned field", &[DATE_FIELD]) };

const WRITE: Shape = shape("a write", &[LOCATION, WRITING]);

#[rustfmt::skip]
pub const LOCATION: &[Key] = keys! {
    address: ADDRESS => "0x0400_0108", "The register's address";
    port: unsigned(16) => "0x71", "The register's I/O port, on x86";
};

#[rustfmt::skip]
pub const WRITING: &[Key] = keys! {
    type: REGISTER_TYPE => "\"u16\"", "The width of the write";
    value: ANY_INTEGER => "0x80", "The value to write";
    set: MASK => "0x80", "The bits to set, keeping the others";
    clear: MASK => "0x80", "The bits to clear, keeping the others";
};

#[rustfmt::skip]
const CALL: &[Key] = keys! {
    call: Text => "\"MyBoxGetTicks\"", "The C function to call";
    rust: Text => "\"crate::hal::now\"", "The path of a Rust function, or with `type` of a constant";
    table: List(&Integer(0, 4095)) => "[0, 5]", "The slots that lead to the function, from the table that the program hands over";
    member: Text => "\"struct host.timers.count\"", "For `verify`, the C type of the first table, and then a member for each slot";
    optional: Bool => "true", "Whether the Rust function returns an `Option`, whose `None` is a failure";
    args: List(&Table(&ARGUMENT)) => "[{ i32 = 0 }, { out = \"u64\" }]", "The function's arguments";
    returns: ANY_TYPE => "\"u32\"", "The function's return type; left out for `void`";
    header: Either(&[Text, List(&Text), False]) => "\"mybox/timer.h\"", "The C header that declares the function, or a list to include in its order; `false` if there is none, so that generated C declares it";
    isolate: Bool => "true", "Whether `dusk_time.h` leaves the header out, and declares the function under a name of its own";
    link: Either(&[Text, Table(&LINK), False]) => "\"mybox\"", "The library that has the function";
    link_kind: Choice(&["dylib", "static", "framework", "raw-dylib", "wasm-module"]) => "\"static\"", "How Rust imports from the library";
    abi: Choice(Abi::NAMES) => "\"system\"", "The calling convention; `system` is stdcall on 32-bit Windows, and `efiapi` is UEFI's";
};

#[rustfmt::skip]
const STATUS: &[Key] = keys! {
    ok: Either(&[Choice(&["zero", "non-zero", "non-negative", "always"]), List(&ANY_INTEGER)]) => "\"zero\"", "The return values that mean success, when the reading comes through an argument";
};

#[rustfmt::skip]
const READING: &[Key] = keys! {
    failure: Either(&[ANY_INTEGER, False]) => "-1", "The return value that means failure, when the reading is returned";
    return_weight: WEIGHT => "1000", "What the return value is multiplied by before it is added to the out-arguments";
    return_fields: List(&Table(&RETURNED_FIELD)) => "[{ is = \"year\", shift = 9, add = 1980 }]", "The parts of a date that the return value holds";
    points_to: List(&Table(&FIELD)) => "[{ type = \"u32\", weight = 1 }]", "The fields of the struct that the returned pointer leads to";
    variable: Text => "\"vblank_count\"", "The linked variable to read";
    macro: Text => "\"configTICK_RATE_HZ\"", "The C macro or enum constant to read, which Rust can't";
    type: INTEGER_TYPE => "\"u32\"", "The type of the variable, the macro or the Rust constant";
    registers: List(&Table(&REGISTER)) => "[{ address = 0x0400_0108, type = \"u16\" }]", "Registers, from the most significant to the least, or those of a date in the order of reading";
    settle: Bool => "true", "Whether the registers are read until two readings agree";
};

#[rustfmt::skip]
const ASSEMBLY: &[Key] = keys! {
    asm: List(&Text) => "[\"mfc0 {0}, $9\"]", "Lines of assembly, in which `{0}` is the first output";
    arch: Choice(Architecture::NAMES) => "\"mips\"", "The architecture that the assembly is for";
    outputs: List(&Table(&OUTPUT)) => "[{ type = \"u32\" }]", "The registers that the assembly writes";
    clobbers: List(&Text) => "[\"cr0\"]", "Other registers that the assembly changes";
};

#[rustfmt::skip]
const ZONE_READING: &[Key] = keys! {
    constant: ZONE_UNITS => "32_400", "A zone that never changes";
    when: ANY_INTEGER => "2", "The return value without which this term adds nothing";
};

#[rustfmt::skip]
pub const DATE_FIELD: &[Key] = keys! {
    is: Choice(DatePart::NAMES) => "\"minute\"", "The part of a date that this holds";
    shift: Integer(1, 63) => "8", "How many low bits to drop, first";
    mask: MASK => "0x7F", "The bits to keep, after `shift`";
    bcd: Bool => "true", "Whether each four bits are a decimal digit";
    multiply_by: Integer(2, 100) => "2", "What to multiply by, before `add`";
    add: Integer(-9999, 9999) => "2000", "What to add, last";
};

#[rustfmt::skip]
const POSIX_CLOCK: &[Key] = keys! {
    posix: Choice(&[
        "CLOCK_REALTIME", "CLOCK_REALTIME_COARSE", "CLOCK_MONOTONIC", "CLOCK_MONOTONIC_RAW",
        "CLOCK_MONOTONIC_COARSE", "CLOCK_BOOTTIME", "CLOCK_UPTIME", "CLOCK_UPTIME_RAW",
    ]) => "\"CLOCK_MONOTONIC\"", "The clock to read with `clock_gettime`";
};

#[rustfmt::skip]
const RATE: &[Key] = keys! {
    hz: Either(&[Hertz, Table(&MEASURED_RATE)]) => "1_000_000", "How many units of the reading make a second, or a reader that gives that at run time";
};

#[rustfmt::skip]
pub const ZONE_UNIT: &[Key] = keys! {
    seconds_per_unit: Integer(-86_400, 86_400) => "-60", "The seconds east of UTC in one unit of the reading; by default, 1";
    hz: Integer(1, limits::HZ_NUMERATOR as i128) => "1_000_000", "How many units of the reading make a second, where a unit is less than one";
    minus_reading: Bool => "true", "Whether the result is local time, from which the calendar clock's reading is subtracted";
    choose: Numbered(&ZONE_UNITS) => "{ 0 = 0, 1 = 3600 }", "The units for each value of the reading";
    otherwise: ZONE_UNITS => "3600", "The units for a value that `choose` lacks; left out, the zone is then unknown";
    mask: MASK => "0x1", "The bits of the reading that `choose` looks at";
};

#[rustfmt::skip]
const REQUIRES: &[Key] = keys! {
    requires: Text => "\"call TimerInit first\"", "What the user must link or start first";
};

#[rustfmt::skip]
const LINK: Shape = shape("a library by language", &[keys! {
    rust: Text => "\"mybox\"", "The library that Rust links";
    c: Text => "\"mybox\"", "The library that C must link";
}]);

#[rustfmt::skip]
pub const ARGUMENT: Shape = shape("an argument", &[PASSED, DATE_FIELD, keys! {
    out: NUMBER_TYPE => "\"u64\"", "A pointer that receives the reading";
    fields: List(&Table(&FIELD)) => "[{ type = \"i32\", weight = 1 }]", "A pointer to a struct that receives the reading";
    reading: NUMBER_TYPE => "\"u64\"", "The calendar clock's reading, for a zone";
    reading_ptr: NUMBER_TYPE => "\"u64\"", "A pointer to the calendar clock's reading, for a zone";
    struct: List(&Table(&MEMBER)) => "[{ u32 = 1 }, { duration = \"u64\" }]", "A pointer to a struct that holds these values";
    null: True => "true", "A null pointer";
    handle: True => "true", "What a timer's `open` returned";
    weight: WEIGHT => "1000", "What an `out` is multiplied by before it is added to the reading; 0 ignores it";
    c_type: Text => "\"FILETIME\"", "The type that the header says this pointer points to, where it differs";
}]);

const MEMBER: Shape = shape("a member of a struct", &[PASSED]);

/// The types whose width depends on the target take the range of 32 bits.
#[rustfmt::skip]
const PASSED: &[Key] = keys! {
    duration: NUMBER_TYPE => "\"u32\"", "How long to sleep, for a sleep hook";
    seconds: INTEGER_TYPE => "\"time_t\"", "The whole seconds of the time to sleep, beside a `fraction`";
    fraction: INTEGER_TYPE => "\"c_long\"", "The rest of the time to sleep after its `seconds`, in units of `hz`";
    u8: unsigned(8) => "0", "A constant of this type";
    u16: unsigned(16) => "0", "A constant of this type";
    u32: unsigned(32) => "0", "A constant of this type";
    u64: unsigned(64) => "0", "A constant of this type";
    i8: signed(8) => "0", "A constant of this type";
    i16: signed(16) => "0", "A constant of this type";
    i32: signed(32) => "0", "A constant of this type";
    i64: signed(64) => "0", "A constant of this type";
    c_int: signed(32) => "0", "A constant of this type";
    c_uint: unsigned(32) => "0", "A constant of this type";
    c_long: signed(32) => "0", "A constant of this type";
    c_ulong: unsigned(32) => "0", "A constant of this type";
    time_t: signed(32) => "0", "A constant of this type";
    f32: Number => "0.5", "A constant of this type";
    f64: Number => "0.5", "A constant of this type";
    bool: Bool => "true", "A constant of this type";
};

#[rustfmt::skip]
const DURATION_REGISTER: Shape = Shape { required: &["type", "register"], ..shape("a duration in a register", &[keys! {
    type: Choice(&["u32", "u64"]) => "\"u32\"", "The duration's type";
    register: Text => "\"r0\"", "The register that holds it, which the assembly may change";
}]) };

#[rustfmt::skip]
const FIELD: Shape = Shape { required: &["type"], ..shape("a field", &[DATE_FIELD, keys! {
    type: INTEGER_TYPE => "\"i32\"", "The field's type";
    weight: WEIGHT => "1", "What the field is multiplied by before it is added to the reading; 0 ignores it";
    count: Integer(1, 256) => "8", "How many ignored fields of this type stand in a row";
}]) };

#[rustfmt::skip]
const OUTPUT: Shape = Shape { required: &["type"], ..shape("an output", &[keys! {
    type: Choice(&["u32", "u64"]) => "\"u32\"", "The output's type";
    weight: WEIGHT => "0x1_0000_0000", "What the output is multiplied by before it is added to the reading; 0 ignores it";
    register: Text => "\"eax\"", "The register that the instruction always writes";
}]) };

#[rustfmt::skip]
const REGISTER: Shape = Shape { required: &["type"], ..shape("a register", &[LOCATION, DATE_FIELD, keys! {
    before: List(&Table(&WRITE)) => "[{ port = 0x70, type = \"u8\", value = 0 }]", "Writes that come before each read, to select or latch the register";
    type: REGISTER_TYPE => "\"u16\"", "The width of the read";
    weight: Integer(1, i64::MAX as i128) => "3600", "What the register is multiplied by before it is added to the others";
    bits: Integer(1, 64) => "16", "How many low bits of the read count; by default, all";
}]) };

/// Whether any table has this key, so that one which the checker misspells doesn't read as absent.
#[cfg(all(debug_assertions, feature = "cli"))]
pub fn is_known(name: &str) -> bool {
    use std::collections::HashSet;
    use std::sync::LazyLock;

    fn collect(kind: Kind, names: &mut HashSet<&'static str>) {
        match kind {
            Table(shape) | Named(shape) => shape.keys().for_each(|key| {
                names.insert(key.name);
                collect(key.kind, names);
            }),
            List(kind) | Numbered(kind) => collect(*kind, names),
            Either(kinds) => kinds.iter().for_each(|kind| collect(*kind, names)),
            Text | Bool | True | False | Integer(..) | Number | Date | Hertz | Choice(_) => {}
        }
    }
    static NAMES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        let mut names = HashSet::new();
        collect(Table(&SPEC), &mut names);
        names
    });
    NAMES.contains(name)
}
