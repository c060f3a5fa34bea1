//! The generated hooks in the header: that every entry's compile, and that they agree with Rust's.

use std::cell::RefCell;
use std::fmt::Write;
use std::fs::{self, File};

use dusk_time::{Clock, ClockError, Span, dusk_platform};

use super::{IMPLEMENTATION, Installed, host_compilers};
use crate::c_back_end::compiling::{FOREIGN_CLOCKS, architecture, built_in_toml};
use crate::c_back_end::differential::Random;
use crate::c_back_end::project::{entries, fixture};
use crate::c_back_end::scripted_sdk;
use crate::c_back_end::tools::{self, run};
use crate::common::{read, skip_everywhere};

/// Checks each entry as C in GCC and as C++ in Clang, or in Clang alone for another architecture.
fn compile_entries(toml: &str) {
    let installed = Installed::from_spec(toml, &[]);
    let header = installed.0.read("dusk_time.h");
    for name in entries(toml) {
        let Some((_, block)) = header.split_once(&format!("#define DUSK_TIME_NAME \"{name}\"\n"))
        else {
            assert!(header.contains(&format!("`{name}` has no reader for C")));
            continue;
        };
        let block = block.split("#define DUSK_TIME_NAME").next().unwrap();
        let compilers = match architecture(block).map(|it| tools::clang_target(&it)) {
            _ if !tools::have_clang() => vec![installed.compiler("cc")],
            None => vec![installed.compiler("cc"), installed.compiler("clang++")],
            Some(Some(target)) => ["clang", "clang++"]
                .map(|it| installed.cross(it, target))
                .into(),
            Some(None) => {
                skip_everywhere(&format!(
                    "`{name}` in the header: Clang has no dependable target"
                ));
                continue;
            }
        };
        if !tools::have_clang() && architecture(block).is_some() {
            continue;
        }
        let clocks = FOREIGN_CLOCKS
            .split(' ')
            .filter(|it| block.contains(&format!("({it}, dtm_")));
        for mut compiler in compilers {
            // The variable of an entry may have the name of any local, so shadows are allowed.
            compiler.args(clocks.clone().map(|it| format!("-D{it}=0")));
            compiler.arg(format!("-DDUSK_PLATFORM_{}", name.to_uppercase()));
            compiler
                .args(["-Wno-shadow", "-D_DEFAULT_SOURCE", "-I"])
                .arg(fixture("sdk"));
            // Only assembly needs more. `compiling` makes machine code of the same readers.
            let depth = architecture(block).map_or("-fsyntax-only", |_| "-c");
            run(compiler.args([IMPLEMENTATION, depth, "use.c"]));
        }
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn every_built_in_entry_compiles() {
    compile_entries(&built_in_toml());
}

#[test]
fn freertos_with_ticks_of_16_bits_builds_only_once_extended() {
    let spec = "[platform.small]\nextends = 'freertos'\ntick.returns = 'u16'\n\
                sleep.args = [{ duration = 'u16' }]";
    let installed = Installed::from_spec(spec, &[]);
    let compiler = |platform: &str| {
        let mut compiler = installed.compiler("cc");
        compiler.args([IMPLEMENTATION, platform, "-DconfigUSE_16_BIT_TICKS"]);
        compiler.args(["-c", "use.c", "-I"]).arg(fixture("sdk"));
        compiler
    };
    let errors = tools::fail(&mut compiler("-DDUSK_PLATFORM_FREERTOS"));
    assert!(errors.contains("extend_the_entry"), "{errors}");
    run(&mut compiler("-DDUSK_PLATFORM_SMALL"));
}

#[test]
#[ignore = "slow: CI runs it"]
fn awkward_entries_compile() {
    for name in ["awkward.toml", "awkward_readers.toml"] {
        compile_entries(&fs::read_to_string(fixture("specs").join(name)).unwrap());
    }
    compile_entries(&read("tests/command/golden/spec.toml").replace("header = \"box.h\"", ""));
}

#[test]
fn posix_clocks_and_sleep_work_with_and_without_the_time_header() {
    let main = r#"
        #include <stdio.h>
        #include "dusk_time.h"
        int main(void) {
            uint64_t before = 0, after = 0;
            dusk_date now;
            if (!dusk_platform_start() || !dusk_platform_read(&before)) return 1;
            dusk_platform_sleep(20000000);
            if (!dusk_platform_read(&after) || after - before < 20000000) return 2;
            if (dusk_date_read(&now) != DUSK_OK) return 3;
            printf("%d %lld", (int)now.zone, (long long)now.seconds);
            return 0;
        }
    "#;
    let installed = Installed::built_in();
    installed.0.write("main.c", main);
    for flags in [&[][..], &["-std=gnu99", "-include", "time.h"]] {
        run(installed
            .compiler("cc")
            .args(flags)
            .args([IMPLEMENTATION, "main.c", "-o", "program"]));
        let before = jiff::Timestamp::now().as_second();
        let output = run(tools::built(installed.0.path("program")).env("TZ", "NST3:30"));
        let seconds = output.strip_prefix("-12600 ").unwrap().parse().unwrap();
        assert!((before..=jiff::Timestamp::now().as_second()).contains(&seconds));
    }
}

thread_local! {
    /// What the Rust hooks have done, as programs/hooks.c prints it.
    static LOG: RefCell<String> = RefCell::default();
}

fn log(line: impl std::fmt::Display) {
    LOG.with_borrow_mut(|it| writeln!(it, "{line}").unwrap());
}

#[unsafe(no_mangle)]
extern "C" fn ScriptSleep(units: u32) {
    log(format!("sleeps {units}"));
}

#[unsafe(no_mangle)]
extern "C" fn ScriptSleepWide(units: u64) {
    log(format!("sleeps {units}"));
}

#[unsafe(no_mangle)]
extern "C" fn ScriptSleepFloat(units: f32) {
    log(format!("sleeps {}", units.to_bits()));
}

fn log_hooks(clock: &impl Clock, nanos: u64) {
    let rate = clock
        .start()
        .map(|it| u128::from(it.numerator()) * 1_000_000 / u128::from(it.denominator()));
    log(format!("rate {} bits {}", rate.unwrap_or(0), clock.bits()));
    let mask = u64::MAX >> (64 - clock.bits());
    log(clock
        .ticks()
        .map_or("no count".to_owned(), |it| format!("count {}", it & mask)));
    log(match clock.now() {
        Ok(it) => format!(
            "date {} {} {} {} {}",
            it.unix_seconds(),
            it.subsec_nanos(),
            it.zone_seconds().unwrap_or(0),
            u8::from(it.zone_seconds().is_some()),
            u8::from(it.is_local_clock()),
        ),
        Err(ClockError::Missing) => "status 1".to_owned(),
        Err(ClockError::Failed) => "status 2".to_owned(),
        Err(_) => "status 3".to_owned(),
    });
    clock.sleep(Span::from_nanos(nanos));
}

fn compare(name: &str, clock: &impl Clock, longest_sleep: u64) {
    let (mut random, mut script) = (Random::seeded(), String::new());
    for _ in 0..2000 {
        for slot in 0..8 {
            let value = match slot % 2 {
                0 => random.any_size(),
                _ => random.pick(&[0, 0, 0, 0, 0, 0, 1, u64::MAX]),
            };
            scripted_sdk::set(slot, value);
            write!(script, "{value} ").unwrap();
        }
        let nanos = random.any_size() % longest_sleep;
        writeln!(script, "{nanos}").unwrap();
        log_hooks(clock, nanos);
    }

    let installed = Installed::from_spec(&read("tests/c_back_end/specs/header.toml"), &[name]);
    let mut compiler = installed.compiler("cc");
    compiler
        .args(tools::sanitizers())
        .args([IMPLEMENTATION, "-o", "program", "-I"]);
    run(compiler.args([fixture("programs"), fixture("header/programs/hooks.c")]));
    let script = File::open(installed.0.write("script", script).path("script")).unwrap();
    let (c, rust) = (
        run(tools::built(installed.0.path("program")).stdin(script)),
        LOG.take(),
    );
    assert!(rust.contains("sleeps") && rust.contains("count"));
    let mut pairs = c.lines().zip(rust.lines()).enumerate();
    assert!(c == rust, "{:?}", pairs.find(|(_, (c, rust))| c != rust));
}

macro_rules! differential {
    ($($name:ident: $longest_sleep:expr;)*) => {$(
        #[test]
        fn $name() {
            dusk_platform!($name, dynamic, spec = "../specs/header.toml");
            compare(stringify!($name), &Platform, $longest_sleep);
        }
    )*};
}

differential! {
    fixed_rates: u64::MAX;
    measured_rates: 1 << 42;
    floats: 1 << 40;
    whole_frames: 1 << 28;
}

#[test]
fn the_file_with_the_implementation_may_declare_a_linked_variable_in_its_own_way() {
    let spec = "[platform.board]\n\
        tick = { variable = 'vblanks', type = 'u32', hz = { variable = 'CoreClock', type = 'u32' } }\n";
    let installed = Installed::from_spec(spec, &["board"]);
    let main = "#include <stdint.h>\n\
        uint32_t CoreClock = 8;\n\
        volatile uint32_t vblanks;\n\
        #include \"dusk_time.h\"\n\
        int main(void) {\n\
            dusk_loop loop;\n\
            CoreClock = 1000;\n\
            dusk_loop_init(&loop, 60, 1);\n\
            vblanks = 100;\n\
            dusk_loop_frame(&loop);\n\
            return dusk_loop_take_steps(&loop) != 6;\n\
        }\n";
    for name in host_compilers() {
        let flags = [IMPLEMENTATION, "-DDUSK_TIME_STATIC", "-O2"];
        installed.run_main(installed.compiler(name).args(flags), main);
    }
}
