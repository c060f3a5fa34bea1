//! Clocks that give their time in parts.

use super::compiling::compile_entries;
use super::header::{IMPLEMENTATION, Installed};

const SPEC: &str = include_str!("../stand_ins/in_parts.toml");

/// `sdk` may call `show`, which prints the date's seconds, or says that it failed.
fn printed(entry: &str, sdk: &str, facts: &[&str]) -> String {
    let show = r#"
        #include "dusk_time.h"
        #include <stdio.h>
        static void show(void) {
            dusk_date date;
            if (dusk_platform_date(&date) == DUSK_OK) printf("%lld ", (long long)date.seconds);
            else printf("failed ");
        }
    "#;
    let installed = Installed::from_spec(SPEC, &[entry]);
    let shown = installed
        .0
        .write("platforms.toml", SPEC)
        .dusk_time(&["show", entry])
        .succeeds();
    for fact in facts {
        assert!(shown.contains(fact), "no {fact:?} in:\n{shown}");
    }
    let mut compiler = installed.compiler("cc");
    installed.run_main(
        compiler.args([IMPLEMENTATION, "-D_DEFAULT_SOURCE"]),
        &[show, sdk].concat(),
    )
}

#[test]
fn the_dusk_files_compile() {
    compile_entries(SPEC);
}

#[test]
fn a_date_from_two_calls_is_never_torn_at_midnight() {
    let sdk = r#"
        static int calls_left, status; /* until the year 2023 ends */
        uint16_t PackedDate(void) { return calls_left-- > 0 ? 0x579F : 0x5821; }
        int TimeOfDay(void *fields) {
            uint8_t *const bytes = fields;
            if (calls_left-- > 0) bytes[0] = 23, bytes[1] = 59, bytes[2] = 29;
            bytes[3] = (uint8_t)calls_left;
            return status;
        }
        int main(void) {
            for (int calls = 0; calls < 5; calls++) calls_left = calls, show();
            status = -1;
            show();
            return 0;
        }
    "#;
    let facts = [
        "PackedDate() -> u16, then TimeOfDay(out struct)",
        "second, times 2",
    ];
    let expected = "1704067200 ".repeat(4) + "1704067198 failed ";
    assert_eq!(printed("two_calls", sdk, &facts), expected);
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn registers_of_days_hours_minutes_and_seconds() {
    let sdk = r#"
        #include <sys/mman.h>
        int main(void) {
            void *const page = mmap((void *)0x61000000, 4096, PROT_READ | PROT_WRITE,
                                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
            if (page == MAP_FAILED) return 1;
            ((volatile uint8_t *)page)[4] = 110;
            ((volatile uint8_t *)page)[5] = 0xC1;
            *(volatile uint32_t *)page = 0xE3D947;
            show();
            *(volatile uint32_t *)page = 0x23594A;
            show();
            return 0;
        }
    "#;
    let facts = ["0x61000000, shifted by 16, masked with 0x3F, in BCD, times 3600"];
    // 2001-01-01 23:59:47, which is day 366.
    assert_eq!(printed("day_counter", sdk, &facts), "978393587 failed ");
}
