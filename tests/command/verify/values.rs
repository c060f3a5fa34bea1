//! Variables, macros and rates.

use super::Verdict::*;
use super::*;

#[test]
#[rustfmt::skip]
fn a_variable_has_its_type_and_one_copy() {
    let reader = "variable = 'f'\ntype = 'u32'";
    judge("cc", &[
        ("extern volatile uint32_t f;", reader, Agrees),
        ("extern volatile uint16_t f;", reader, Error(2, "type = \"u16\"")),
        ("uint32_t f(void);", reader, Error(1, "write `call`")),
        ("extern __thread uint32_t f;", reader, Error(1, "thread-local")),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_macros_type_holds_each_value_that_it_may_have() {
    let typed = |kind| format!("macro = 'f'\ntype = '{kind}'");
    let (unsigned, signed) = ("#define f (*(volatile uint32_t *)8)", "#define f (*(volatile int32_t *)8)");
    judge_with("cc", "in_rust = false", &[
        (unsigned, &typed("i32"), Error(2, "type = \"u32\"")),
        (signed, &typed("u32"), Error(2, "type = \"i32\"")),
        (signed, &typed("u64"), Error(2, "type = \"i32\"")),
        (unsigned, &typed("i64"), Agrees),
        ("#define f 65535", &typed("u16"), Agrees),
        ("enum { f = -128 };", &typed("i8"), Agrees),
        ("#define f 65536", &typed("u16"), Error(2, "but the entry says `u16`")),
        ("#define f -1", &typed("u16"), Error(2, "but the entry says `u16`")),
        ("#define f 59.94", &typed("u16"), Error(1, "not an integer")),
        ("#define f() 1", &typed("u16"), Error(1, "write `call`")),
        ("", &typed("u16"), Error(1, "`f` has no value")),
    ]);
}

#[test]
fn a_counter_wraps_where_its_macro_does() {
    let folder = project(
        "#define f (*(uint16_t *)8)",
        &tick("macro = 'f'\ntype = 'u32'"),
    );
    folder
        .dusk_time(&["verify", "box"])
        .fails_with(1, "type = \"u16\"");
}

#[test]
fn a_macros_rate_is_compared_with_rusts_number() {
    let run = |definition: &str, more: &str, in_rust: &str| {
        let spec = format!(
            "[platform.box.tick]\ncall = 'f'\nreturns = 'u32'\nheader = ['config.h', 'sdk.h']
            hz = {{ macro = 'HZ', header = 'config.h'{more} }}\nin_rust = {{ {in_rust} }}"
        );
        // The second header doesn't compile without the first.
        let folder = project("Tick f(void);", &spec);
        folder.write(
            "config.h",
            format!("typedef unsigned Tick;\n#define HZ {definition}\n"),
        );
        folder.dusk_time(&["verify", "box"])
    };
    let said = run("5000000001ULL", ", divide_by = 64", "hz = '5000000001/64'").succeeds();
    assert!(
        said.contains("ok: 2 declarations confirmed, 0 not checked"),
        "{said}"
    );

    let wrong = run("((Tick)100)", "", "hz = 1000");
    wrong.fails_with(1, "`HZ` gives C a rate of 100 Hz, but Rust has 1000 Hz");
    wrong.fails_with(1, "`hz = 100`");
    run("1", ", choose = { 0 = 60, 1 = 50 }", "hz = 60").fails_with(1, "`hz = 50`");
    run(
        "100",
        "",
        "rust = 'crate::millis', returns = 'u32', hz = 1000",
    )
    .fails_with(0, "another unit");

    let said = run("(*(volatile Tick *)8)", "", "hz = 1000").succeeds();
    assert!(
        said.contains("not checked  tick.hz: whether `HZ`") && said.contains("1 declaration"),
        "{said}"
    );
}

#[test]
fn a_macro_with_no_header_is_one_that_the_build_defines() {
    let spec = "[platform.box.tick]\ncall = 'f'\nreturns = 'u32'\nheader = false
        hz = { macro = 'HZ' }\nin_rust = { hz = 1000 }";
    let run = |cc| project("", spec).dusk_time(&["verify", "box", "--cc", cc]);
    run("cc -DHZ=100").fails_with(1, "a rate of 100 Hz");
    assert!(run("cc").succeeds().contains("no `-D` for it"));
}

#[test]
fn freertos_keeps_time_in_c_with_ticks_of_64_bits() {
    let run = |spec: &str| {
        let folder = project("", &format!("[platform.box]\nextends = 'freertos'\n{spec}"));
        folder
            .write(
                "FreeRTOS.h",
                "typedef unsigned long long TickType_t;\n#define configTICK_RATE_HZ 100\n",
            )
            .write(
                "task.h",
                "TickType_t xTaskGetTickCount(void); void vTaskDelay(const TickType_t);",
            );
        folder.dusk_time(&["verify", "box"])
    };
    run("").fails_with(0, "C converts it and keeps time");
    run("tick.in_rust.hz = 100").fails_with(1, "write `returns = \"u64\"`");
}
