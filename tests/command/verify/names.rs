//! What the names of members and parameters show.

use super::Verdict::*;
use super::*;

/// The messages, for a calendar clock with these keys.
fn complaints(header: &str, keys: &str) -> Vec<String> {
    let spec = format!("[platform.box.real]\n{keys}");
    let (code, report) = report(&project(header, &spec), "cc");
    let all = Vec::from_iter(report["diagnostics"].as_array().unwrap().iter().map(text));
    assert_eq!(code, i32::from(!all.is_empty()), "{report}");
    assert!(
        code == 1 || report["unchecked"] == serde_json::json!([]),
        "{report}"
    );
    all
}

/// A `-` is ignored. Any other word is what a field `is`.
fn fields(kind: &str, parts: &str) -> String {
    let each = parts.split(' ').map(|part| match part {
        "-" => format!("{{ type = '{kind}', weight = 0 }},"),
        _ => format!("{{ type = '{kind}', is = '{part}' }},"),
    });
    String::from_iter(each)
}

fn call(name: &str, fields: &str) -> String {
    format!("{{ call = '{name}', header = 'sdk.h', args = [{{ fields = [{fields}] }}] }}")
}

#[test]
fn a_part_of_a_date_must_not_lie_on_a_member_that_names_another() {
    let header = "struct s { uint8_t stat, second, minute, hour, pad, day, month, year; }; void f(struct s *);";
    let pad_last = call(
        "f",
        &fields("u8", "error second minute hour day month year -"),
    );
    let said = complaints(header, &format!("calls = [{pad_last}]"));
    let starts = [
        "day from the SDK's `pad`",
        "month from the SDK's `day`",
        "year from the SDK's `month`",
    ];
    assert!(
        said.len() == 3 && said.iter().zip(starts).all(|(said, it)| said.contains(it)),
        "{said:?}"
    );
    assert!(said[1].contains("write `is = \"day\"`"));
}

#[test]
fn names_that_only_resemble_another_part_are_no_mistake() {
    let header = "struct d { uint16_t WeekDay, Month, Date, Year; }; void f(struct d *);
        struct t { uint16_t wDayOfWeek, wHour, wMinute, wSecond, wMilliseconds; }; void g(struct t *);";
    let date = call("f", &fields("u16", "- month day year"));
    let time = call("g", &fields("u16", "- hour minute second -"));
    assert_eq!(
        complaints(header, &format!("calls = [{date}, {time}]")),
        [""; 0]
    );
}

#[test]
fn parameters_and_functions_name_parts_too() {
    let header = "void f(uint8_t *day, uint8_t *month, uint8_t *, uint8_t *minutes);
        uint16_t GetYear(void); uint16_t GetSeconds(void);";
    let outs = "{ out = 'u8', is = 'month' }, { out = 'u8', is = 'day' }, { out = 'u8', is = 'second' }, { out = 'u8', is = 'minute' }";
    let returned = |name, part| {
        format!(
            "{{ call = '{name}', header = 'sdk.h', returns = 'u16', return_fields = [{{ is = '{part}' }}] }}"
        )
    };
    let (year, hour) = (returned("GetYear", "year"), returned("GetSeconds", "hour"));
    let said = complaints(
        header,
        &format!("calls = [{{ call = 'f', header = 'sdk.h', args = [{outs}] }}, {year}, {hour}]"),
    );
    let starts = [
        "month from the SDK's `day`",
        "day from the SDK's `month`",
        "hour from the SDK's `GetSeconds`",
    ];
    assert!(
        said.len() == 3 && said.iter().zip(starts).all(|(said, it)| said.contains(it)),
        "{said:?}"
    );
}

#[test]
fn a_struct_tm_counts_as_the_c_standard_says() {
    let list = fields("c_int", "second minute hour day month year")
        .replace("'year'", "'year', add = 1900");
    let keys = format!("call = 'f'\nheader = 'sdk.h'\npoints_to = [{list}]");
    let said = complaints("#include <time.h>\nstruct tm *f(void);", &keys);
    assert_eq!(
        said,
        ["`tm_mon` of a `struct tm` is the month less 1 write `add = 1`"]
    );
}

#[test]
#[rustfmt::skip]
fn weights_keep_to_the_units_that_the_names_give() {
    let header = |names| format!("struct s {{ uint32_t {names}; }}; void f(struct s *);");
    let reader = "call = 'f'\nargs = [{ fields = [{ type = 'u32', weight = 1_000_000 }, { type = 'u32', weight = 1 }] }]";
    judge("cc", &[
        (&header("tv_sec, tv_usec"), reader, Agrees),
        (&header("tv_sec, tv_nsec"), reader, Warning(2, "1000000000 times the `weight`")),
        (&header("usec, sec"), reader, Warning(2, "1000000 times the `weight`")),
        (&header("sec, pad"), reader, Warning(2, "give padding")),
        (&header("sec_high, sec_low"), reader, Agrees),
    ]);
}

#[test]
fn a_sleep_passes_its_seconds_and_its_fraction_where_they_are_named() {
    let run = |first: &str, second: &str, hz: u32| {
        let spec = format!(
            "[platform.box.sleep]\ncall = 'f'\nheader = 'sdk.h'\nhz = {hz}
            args = [{{ struct = [{{ {first} = 'u32' }}, {{ {second} = 'u32' }}] }}]"
        );
        project(
            "struct s { uint32_t tv_sec, tv_usec; }; void f(const struct s *);",
            &spec,
        )
        .dusk_time(&["verify", "box"])
    };
    run("fraction", "seconds", 1_000_000).fails_with(1, "exchange `seconds` and `fraction`");
    run("seconds", "fraction", 1000).fails_with(0, "write `hz = 1000000`");
}
