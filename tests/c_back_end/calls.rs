//! UEFI's calling convention, and sleeps in seconds and a fraction, in both languages.

use std::cell::RefCell;
use std::ffi::{c_int, c_void};

use dusk_time::{Clock, Span, dusk_platform};

use super::header::{IMPLEMENTATION, Installed, host_compilers};
use crate::common::read;

const NANOSECONDS: [u64; 3] = [5_000_000, 1_500_000_000, 300_250_000_000];

/// What each entry's SDK is asked for those sleeps. A `u8` of seconds ends before all ones.
const EXPECTED: [(&str, &str); 3] = [
    ("uefi", "Stall(5000) Stall(1500000) Stall(300250000) "),
    (
        "timespec",
        "Nap(0, 5000000) Nap(1, 500000000) Nap(300, 250000000) ",
    ),
    (
        "two_numbers",
        "NapFor(0, 5) NapOn(1, 50) NapFor(1, 500) NapOn(300, 25) NapFor(254, 999) ",
    ),
];

const SDK_IN_C: &str = r#"
    #include "dusk_time.h"
    #include <stdio.h>
    #ifdef __x86_64__
    #define EFIAPI __attribute__((ms_abi))
    #else
    #define EFIAPI
    #endif
    #ifdef __cplusplus
    extern "C" {
    #endif
    uint32_t EFIAPI FirmwareCount(uint32_t number) { return number + 1; }
    static uint64_t EFIAPI Stall(uint64_t micros) { return (uint64_t)printf("Stall(%d) ", (int)micros); }
    void NapFor(uint16_t millis, uint8_t seconds) { printf("NapFor(%d, %d) ", seconds, millis); }
    int NapOn(uint32_t handle, uint32_t seconds, uint32_t rest) {
        return handle == 1 ? printf("NapOn(%d, %d) ", (int)seconds, (int)rest) : 0;
    }
    #ifdef __cplusplus
    }
    #endif
    #ifdef DUSK_PLATFORM_TIMESPEC
    int Nap(const struct timespec *wanted, struct timespec *left) {
        return left ? -1 : printf("Nap(%d, %ld) ", (int)wanted->tv_sec, wanted->tv_nsec);
    }
    #endif

    int main(void) {
        static uint64_t (EFIAPI *services[32])(uint64_t);
        static const void *system_table[13];
        const uint64_t sleeps[] = {SLEEPS};
        uint64_t count = 0;

        services[31] = Stall;
        system_table[12] = services;
        dusk_platform_set_table(system_table);
        for (int index = 0; index < 3; index++) dusk_platform_sleep(sleeps[index]);
        return !dusk_platform_read(&count) || count != 8;
    }
"#;

#[test]
fn c_passes_the_time() {
    let spec = read("tests/c_back_end/specs/calls.toml");
    let sleeps = NANOSECONDS.map(|it| it.to_string()).join(",");
    for (compiler, (name, expected)) in host_compilers().into_iter().cycle().zip(EXPECTED) {
        let installed = Installed::from_spec(&spec, &EXPECTED.map(|(name, _)| name));
        let prototype = "int Nap(const struct timespec *, struct timespec *);\n";
        installed.0.write("nap.h", prototype);
        let mut compiler = installed.compiler(compiler);
        compiler.args([
            IMPLEMENTATION,
            &format!("-DDUSK_PLATFORM_{}", name.to_uppercase()),
            &format!("-DSLEEPS={sleeps}"),
        ]);
        assert_eq!(installed.run_main(&mut compiler, SDK_IN_C), expected);
    }
}

thread_local! {
    static ASKED: RefCell<String> = RefCell::default();
}

fn ask(call: String) -> c_int {
    ASKED.with_borrow_mut(|it| *it += &(call + " "));
    1
}

#[unsafe(no_mangle)]
extern "efiapi" fn FirmwareCount(number: u32) -> u32 {
    number + 1
}

extern "efiapi" fn stall(micros: u64) -> u64 {
    ask(format!("Stall({micros})")) as u64
}

#[unsafe(no_mangle)]
extern "C" fn Nap(wanted: &libc::timespec, _: *mut c_void) -> c_int {
    ask(format!("Nap({}, {})", wanted.tv_sec, wanted.tv_nsec))
}

#[unsafe(no_mangle)]
extern "C" fn NapFor(millis: u16, seconds: u8) {
    ask(format!("NapFor({seconds}, {millis})"));
}

#[unsafe(no_mangle)]
extern "C" fn NapOn(_: u32, seconds: u32, rest: u32) -> c_int {
    ask(format!("NapOn({seconds}, {rest})"))
}

#[test]
fn rust_passes_the_time() {
    dusk_platform!(uefi, dynamic, name = Uefi, spec = "specs/calls.toml");
    dusk_platform!(
        timespec,
        dynamic,
        name = Timespec,
        spec = "specs/calls.toml"
    );
    dusk_platform!(
        two_numbers,
        dynamic,
        name = TwoNumbers,
        spec = "specs/calls.toml"
    );
    fn asked(clock: impl Clock) -> String {
        for nanoseconds in NANOSECONDS {
            clock.sleep(Span::from_nanos(nanoseconds));
        }
        assert_eq!(clock.ticks(), Some(8));
        ASKED.take()
    }

    let mut services = [None; 32];
    services[31] = Some(stall as extern "efiapi" fn(u64) -> u64);
    let mut system_table = [None; 13];
    system_table[12] = Some(&services);
    // SAFETY: the tables have the slots that the entry names, and outlive its use.
    unsafe { Uefi::set_table(system_table.as_ptr().cast()) };
    assert_eq!(
        [asked(Uefi), asked(Timespec), asked(TwoNumbers)],
        EXPECTED.map(|(_, expected)| expected)
    );
}
