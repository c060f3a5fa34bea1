//! A sleep on a timer, and functions that are declared apart from their header.

use super::header::{IMPLEMENTATION, Installed, host_compilers};
use super::project::fixture;
use super::tools::{self, run};

/// Each call prints itself, and the one that `failing` numbers fails.
const ON_WINDOWS: &str = r#"
    #include "dusk_time.h"
    #include <stdio.h>
    #ifdef __cplusplus
    extern "C" {
    #endif
    #include <windows.h>

    static int failing, timer_object;
    void *CreateWaitableTimerExW(void *attributes, const uint16_t *name, uint32_t flags, uint32_t access) {
        printf("create(%d) ", !attributes && !name && flags == 2 && access == 0x1F0003);
        return failing == 1 ? NULL : &timer_object;
    }
    BOOL SetWaitableTimer(void *handle, const LARGE_INTEGER *due, int32_t period,
                          void (*routine)(void *, uint32_t, uint32_t), void *argument, BOOL resume) {
        printf("set(%d) ", handle == &timer_object && !period && !routine && !argument && !resume ? (int)due->QuadPart : 0);
        return failing != 2;
    }
    uint32_t WaitForSingleObject(void *handle, uint32_t milliseconds) {
        printf("wait(%d) ", handle == &timer_object && milliseconds == UINT32_MAX);
        return failing == 3 ? UINT32_MAX : 0;
    }
    BOOL CloseHandle(void *handle) { return printf("close(%d) ", handle == &timer_object); }
    void Sleep(uint32_t milliseconds) { printf("sleep(%d) ", (int)milliseconds); }
    #ifdef __cplusplus
    }
    #endif

    int main(void) {
        for (failing = 0; failing < 4; failing++) {
            dusk_platform_sleep(2500000);
            puts("");
        }
        dusk_platform_sleep(99);
        return 0;
    }
"#;

#[test]
fn a_timer_is_closed_and_sleep_serves_if_it_fails() {
    let spec = "platform.sleeper = { extends = 'windows', tick = false, real = false }";
    let installed = Installed::from_spec(spec, &["sleeper"]);
    for name in host_compilers() {
        let mut compiler = installed.compiler(name);
        compiler.arg(IMPLEMENTATION).arg("-I").arg(fixture("sdk"));
        assert_eq!(
            installed.run_main(&mut compiler, ON_WINDOWS),
            "create(1) set(-25000) wait(1) close(1) \n\
             create(1) sleep(2) \n\
             create(1) set(-25000) close(1) sleep(2) \n\
             create(1) set(-25000) wait(1) close(1) sleep(2) \n"
        );
    }
}

#[test]
fn a_handle_may_be_an_integer() {
    let spec = r#"
        [platform.alarms.sleep]
        posix = "nanosleep"
        timer.hz = 1_000_000
        timer.open = { call = "Open", returns = "c_int", ok = "non-negative" }
        timer.wait = [{ call = "Wait", args = [{ handle = true }, { duration = "u16" }] }]
        timer.close = { call = "Close", args = [{ handle = true }] }
    "#;
    let main = r#"
        #include "dusk_time.h"
        #include <stdio.h>
        static int next = -1;
        int Open(void) { return next++; }
        void Wait(int handle, uint16_t micros) { printf("wait(%d, %d) ", handle, micros); }
        void Close(int handle) { printf("close(%d) ", handle); }
        int main(void) {
            dusk_platform_sleep(1000);
            dusk_platform_sleep(7000);
            dusk_platform_sleep(1000000000);
            return 0;
        }
    "#;
    let installed = Installed::from_spec(spec, &["alarms"]);
    let printed = installed.run_main(installed.compiler("cc").arg(IMPLEMENTATION), main);
    assert_eq!(printed, "wait(0, 7) close(0) wait(1, 65534) close(1) ");
}

/// The symbols are those of the SDK's kernel32.lib. No header of Windows is there to be included.
#[test]
fn isolated_functions_have_the_symbols_of_32_bit_windows() {
    if !tools::have_clang() {
        return;
    }
    let installed = Installed::from_spec("", &["windows"]);
    let assembly = |flags: &[&str]| {
        let mut compiler = installed.cross("clang", "--target=i686-pc-windows-msvc");
        run(compiler
            .args(flags)
            .args([IMPLEMENTATION, "-S", "-o-", "use.c"]))
    };
    let (clang, like_msvc) = (assembly(&[]), assembly(&["-U__USER_LABEL_PREFIX__"]));
    for symbol in [
        "Sleep@4",
        "CreateWaitableTimerExW@16",
        "SetWaitableTimer@24",
    ] {
        assert!(clang.contains(&format!("\t_{symbol}\n")), "{symbol}");
        let alias = format!("/alternatename:_dusk_hook_sdk_{symbol}=_{symbol}");
        assert!(like_msvc.contains(&alias), "{alias}");
        assert!(
            like_msvc.contains(&format!("\t_dusk_hook_sdk_{symbol}\n")),
            "{symbol}"
        );
    }
}
