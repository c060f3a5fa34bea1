//! Random entries for the fuzzer, with every kind of reader.

use proptest::prelude::*;
use proptest::sample::select;

/// What the entries' Rust readers name.
pub const RUST_ITEMS: &str = "pub const HZ: u16 = 60; pub unsafe fn maybe(_: &mut i8) -> Option<()> { None }\n\
                              pub fn wide() -> Option<u64> { None }\n";

/// Ports compile only for x86.
const PLACES: &[&str] = if cfg!(target_arch = "x86_64") {
    &["address = 0x1000", "address = 0x1000", "port = 0x71"]
} else {
    &["address = 0x1000"]
};

const INTEGERS: &[&str] = &[
    "u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "c_int", "c_uint", "c_long", "c_ulong",
    "time_t",
];

fn number_type() -> impl Strategy<Value = &'static str> {
    prop_oneof![6 => select(INTEGERS), 1 => select(&["f32", "f64"][..])]
}

fn constants() -> impl Strategy<Value = String> {
    let all = &[
        "{ i64 = -9223372036854775808 },",
        "{ u64 = 18446744073709551615 },",
        "{ i32 = -2147483648 },",
        "{ f64 = -1e300 },",
        "{ f64 = 3 },",
        "{ f32 = 0.1 },",
        "{ struct = [{ u8 = 1 }, { f64 = 2 }] },",
        "{ bool = true },",
        "{ null = true },",
        "{ c_ulong = 4294967295 },",
        "{ u8 = 255 },",
        "{ time_t = -1 },",
    ][..];
    prop::collection::vec(select(all), 0..3).prop_map(|each| each.concat())
}

/// The keys of a reader. Function names include those of generated locals and helpers.
fn reader(extra: BoxedStrategy<String>) -> impl Strategy<Value = String> {
    let names = &[
        "Read",
        "reading",
        "returned",
        "date",
        "now",
        "zone",
        "value",
        "status",
        "result",
        "rate",
        "ticks",
        "sdk",
        "None",
        "u64",
        "_x",
        "seconds",
        "high",
        "out",
        "timeUpdate",
        "class",
    ][..];
    let weight = || select(&["1", "0", "1000", "-60", "9223372036854775807"][..]);
    let status = || {
        select(
            &[
                "",
                "returns = 'bool', ok = 'zero',",
                "returns = 'c_long', ok = 'non-negative',",
                "returns = 'u8', ok = 'always',",
                "returns = 'i16', ok = [-32768, 0],",
            ][..],
        )
    };
    let result = prop_oneof![
        (
            number_type(),
            select(&["", "failure = -1,", "failure = 0,"][..])
        )
            .prop_map(|(kind, failure)| (String::new(), format!("returns = '{kind}', {failure}"))),
        (number_type(), status())
            .prop_map(|(kind, status)| (format!("{{ out = '{kind}' }}"), status.into())),
        (
            select(INTEGERS),
            weight(),
            select(INTEGERS),
            weight(),
            status()
        )
            .prop_map(|(a, x, b, y, status)| {
                let fields = format!(
                    "[{{ type = 'u8', count = 3, weight = 0 }}, {{ type = '{b}', weight = {y} }}]"
                );
                (
                    format!("{{ out = '{a}', weight = {x} }}, {{ fields = {fields} }}"),
                    status.into(),
                )
            }),
    ];
    let with_return =
        (select(INTEGERS), select(INTEGERS), weight()).prop_map(|(out, returns, weight)| {
            let rest = format!("returns = '{returns}', return_weight = {weight},");
            (format!("{{ out = '{out}', weight = 1 }}"), rest)
        });
    let behind_pointer = (select(INTEGERS), weight()).prop_map(|(kind, weight)| {
        (
            String::new(),
            format!("points_to = [{{ type = '{kind}', weight = {weight} }}],"),
        )
    });
    let result = prop_oneof![4 => result, 1 => with_return, 1 => behind_pointer];
    let callee = prop_oneof![
        3 => select(names).prop_map(|name| format!("call = '{name}'")),
        1 => select(&["table = [0]", "table = [4095, 1, 2]"][..]).prop_map(String::from),
    ];
    let call = (callee, constants(), extra, result).prop_map(
        |(callee, constants, extra, (outs, rest))| {
            format!("{callee}, args = [{constants} {extra} {outs}], {rest}")
        },
    );
    let variable = (select(names), select(INTEGERS))
        .prop_map(|(name, kind)| format!("variable = '{name}', type = '{kind}',"));
    let register = (
        select(PLACES),
        select(&INTEGERS[..8]),
        select(&["", ", bits = 7"][..]),
    )
        .prop_map(|(place, kind, bits)| format!("{{ {place}, type = '{kind}'{bits} }},"));
    let registers = (
        prop::collection::vec(register, 1..4),
        select(&["", "settle = true,"][..]),
    )
        .prop_map(|(each, settle)| format!("registers = [{}], {settle}", each.concat()));
    prop_oneof![4 => call, 2 => registers, 1 => variable]
}

/// The keys of a reader of a date in fields.
fn date() -> impl Strategy<Value = String> {
    let steps = &[
        "",
        ", bcd = true",
        ", shift = 7, mask = 1",
        ", add = -9999",
        ", mask = 0xFF, add = 2000",
    ][..];
    let field = (select(&INTEGERS[..8]), select(steps));
    let flag = select(&["error", "valid", "busy"][..]);
    (prop::collection::vec(field, 6), flag, 0..4).prop_map(|(fields, flag, form)| {
        let lead = ["type", "out", "type", "address = 0x1000, type"][form as usize];
        let parts = ["year", "month", "day", "hour", "minute", "second"]
            .iter()
            .zip(fields);
        let parts = parts
            .map(|(is, (kind, steps))| format!("{{ {lead} = '{kind}', is = '{is}'{steps} }},"));
        let list = format!(
            "[{} {{ {lead} = 'u8', is = '{flag}' }}]",
            String::from_iter(parts)
        );
        match form {
            0 => format!("call = 'Date', args = [{{ fields = {list} }}],"),
            1 => format!("table = [1], args = {list},"),
            2 => format!("call = 'Date', points_to = {list},"),
            _ => format!("registers = {list},"),
        }
    })
}

fn rate() -> impl Strategy<Value = String> {
    let fixed = select(&["1", "10_000_000_000", "'1/1000000'", "'9999999999/999998'"][..]);
    let meaning = select(
        &[
            "divide_by = 4",
            "choose = { 0 = '60000/1001', 127 = 50 }",
            "mask = 1, choose = { 1 = 10_000_000_000 }, otherwise = 1",
        ][..],
    );
    let read = (plain(), meaning).prop_map(|(reader, meaning)| format!("{{ {reader} {meaning} }}"));
    prop_oneof![3 => fixed.prop_map(String::from), 1 => read]
}

fn plain() -> impl Strategy<Value = String> {
    reader(Just(String::new()).boxed())
}

fn tick() -> impl Strategy<Value = String> {
    let more = select(
        &[
            "",
            "bits = 1,",
            "counts = 'down',",
            "start = [{ call = 'Start', args = [{ null = true }] }, { address = 8, type = 'i16', value = -1 }],",
            "start = [{ address = 8, type = 'u8', set = 0x80, clear = 1 }, { table = [2], once = true }],",
            "in_rust = { rust = 'crate::wide', returns = 'u64', optional = true, hz = { rust = 'crate::HZ', type = 'u16' } },",
            "in_rust = { rust = 'crate::maybe', args = [{ out = 'i8' }], optional = true },",
        ][..],
    );
    (plain(), rate(), more).prop_map(|(reader, hz, more)| format!("{reader} hz = {hz}, {more}"))
}

fn real() -> impl Strategy<Value = String> {
    let epoch = select(&["0001-01-01", "9999-12-31"][..]).prop_map(|it| format!("epoch = {it},"));
    let epoch = prop_oneof![epoch, Just("epoch_offset = 1000000000000,".to_owned())];
    let count = (plain(), rate(), epoch)
        .prop_map(|(reader, hz, epoch)| format!("{reader} hz = {hz}, {epoch}"));
    let shows = select(&["", "local = true", "utc_offset = -93_599"][..]);
    (prop_oneof![3 => count, 1 => date()], shows)
        .prop_map(|(reader, shows)| format!("{reader} {shows}"))
}

fn zone_term() -> impl Strategy<Value = String> {
    let reading = (select(&["reading", "reading_ptr"][..]), number_type())
        .prop_map(|(kind, scalar)| format!("{{ {kind} = '{scalar}' }},"));
    let unit = select(
        &[
            "",
            "seconds_per_unit = -86400",
            "minus_reading = true, hz = 10000000000",
            "choose = { 0 = -140737488355328, 1 = 1 }",
        ][..],
    );
    let read = (
        reader(prop_oneof![Just(String::new()), reading].boxed()),
        unit,
    );
    let status = select(INTEGERS).prop_map(|kind| {
        format!("call = 'Summer', args = [{{ out = '{kind}' }}], returns = '{kind}', ok = [0, 2], when = 2")
    });
    prop_oneof![
        6 => read.prop_map(|(reader, unit)| format!("{reader} {unit}")),
        1 => status,
        1 => (-93_599..93_600).prop_map(|it| format!("constant = {it}")),
    ]
}

fn sleep() -> impl Strategy<Value = String> {
    let way = (number_type(), 0..4).prop_map(|(kind, form)| match form {
        0 => format!("call = 'Sleep', args = [{{ duration = '{kind}' }}]"),
        1 => format!("table = [3], args = [{{ duration = '{kind}' }}]"),
        2 => format!(
            "call = 'Sleep', args = [{{ struct = [{{ u8 = 0 }}, {{ duration = '{kind}' }}] }}]"
        ),
        _ => "call = 'Sleep', one_unit = true".to_owned(),
    });
    (way, rate()).prop_map(|(way, hz)| format!("{way}, hz = {hz}"))
}

/// An entry made of parts that are each legal, though not always together.
pub fn plausible_spec() -> impl Strategy<Value = String> {
    let terms = prop::collection::vec(zone_term().prop_map(|it| format!("{{ {it} }},")), 1..3);
    (tick(), real(), terms, sleep()).prop_map(|(tick, real, terms, sleep)| {
        format!(
            "[platform.fuzzed]\ntick = {{ {tick} }}\nreal = {{ {real} }}\n\
             zone.sum = [{}]\nsleep = {{ {sleep} }}\n",
            terms.concat()
        )
    })
}
