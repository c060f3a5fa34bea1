//! Every entry compiles without a warning.

use std::fs;

use dusk_time_codegen::Spec;
use toml::Value;

use super::project::{self, DYNAMIC, Project, RUNTIME, fixture};
use super::tools::{self, fail, run};
use crate::common::{read, skip_everywhere};

/// The clocks that some hosts lack. Their ids don't matter, since nothing is run.
pub const FOREIGN_CLOCKS: &str = "CLOCK_UPTIME CLOCK_UPTIME_RAW CLOCK_BOOTTIME";

/// Drops each header that has no stand-in, so that generated C declares those functions itself.
fn drop_unknown_headers(value: &mut Value) {
    let function = value
        .get("call")
        .and_then(Value::as_str)
        .unwrap_or_default()
        .to_owned();
    let is_known = |header: &str| {
        let stand_in = fs::read_to_string(fixture("sdk").join(header));
        let known = header == "time.h" || stand_in.is_ok_and(|it| it.contains(&function));
        if !known {
            skip_everywhere(&format!(
                "compiling `{function}` against <{header}>, which has no stand-in for it"
            ));
        }
        known
    };
    match value {
        Value::Table(table) => {
            // In a list, the last header is the one that declares the function.
            let last = |it: &Value| {
                it.as_array()
                    .and_then(|all| all.last())
                    .unwrap_or(it)
                    .clone()
            };
            table.retain(|key, it| key != "header" || last(it).as_str().is_none_or(is_known));
            table.iter_mut().for_each(|it| drop_unknown_headers(it.1));
        }
        Value::Array(items) => items.iter_mut().for_each(drop_unknown_headers),
        _ => {}
    }
}

pub fn built_in_toml() -> String {
    let text = read("platforms.toml");
    let mut document = Value::Table(text.parse().unwrap());
    drop_unknown_headers(&mut document);
    document.as_table().unwrap().to_string()
}

/// The architecture of the hooks' assembly, if it has any.
pub fn architecture(source: &str) -> Option<String> {
    let Some((_, rest)) = source.split_once("has assembly for ") else {
        let needs_x86 = source.contains("I/O ports") && !cfg!(target_arch = "x86_64");
        return needs_x86.then(|| "x86".to_owned());
    };
    Some(rest.split_once(',')?.0.to_owned())
}

/// Compiles the hooks of every entry in a spec, with and without the tick source.
pub fn compile_entries(toml: &str) {
    for project in project::projects(toml) {
        let name = &project.name;
        let modes = ["-UDUSK_TIME_DYNAMIC", DYNAMIC];
        for mode in &modes[..1 + usize::from(project.has_tick_source())] {
            let compilers = match architecture(&project.folder.read(project.hooks())) {
                None => host_compilers(&project),
                Some(architecture) => {
                    let target = tools::clang_target(&architecture);
                    if target.is_none() {
                        skip_everywhere(&format!(
                            "compiling `{name}`: Clang has no dependable target for {architecture}"
                        ));
                    }
                    let target = target.filter(|_| tools::have_clang());
                    target.map(|it| project.cross(it)).into_iter().collect()
                }
            };
            for mut compiler in compilers {
                run(compiler.args(["-O2", "-c", mode, &project.hooks()]));
            }
        }
    }
}

fn host_compilers(project: &Project) -> Vec<std::process::Command> {
    let define = |clock| format!("#ifndef {clock}\n#define {clock} 0\n#endif\n");
    let source = project.folder.read(project.hooks());
    let is_used = |clock: &&str| source.contains(&format!("({clock},"));
    let clocks = FOREIGN_CLOCKS.split(' ').filter(is_used);
    let clocks: String = clocks.map(define).collect();
    project
        .folder
        .write("host/time.h", format!("#include_next <time.h>\n{clocks}"));
    let compiler = |name: &&str| {
        let mut compiler = project.c99(name);
        compiler.args(["-isystem", "host"]);
        compiler
    };
    tools::c_compilers().iter().map(compiler).collect()
}

#[test]
#[ignore = "slow: CI runs it"]
fn every_built_in_entry() {
    compile_entries(&built_in_toml());
}

#[test]
#[ignore = "slow: CI runs it"]
fn awkward_entries() {
    compile_entries(&fs::read_to_string(fixture("specs/awkward.toml")).unwrap());
}

#[test]
#[ignore = "slow: CI runs it"]
fn awkward_readers() {
    compile_entries(&fs::read_to_string(fixture("specs/awkward_readers.toml")).unwrap());
}

#[test]
fn assembly_for_each_architecture() {
    compile_entries(&fs::read_to_string(fixture("specs/assembly.toml")).unwrap());
}

#[test]
#[ignore = "slow: CI runs it"]
fn the_runtime_on_hosts_and_consoles() {
    let project = Project::built_in("wii_native");
    let hosts = tools::c_compilers().iter().map(|it| project.c99(it));
    let targets = ["powerpc", "arm", "mips"].map(tools::clang_target);
    let targets = targets.iter().flatten().filter(|_| tools::have_clang());
    for mut compiler in hosts.chain(targets.map(|it| project.cross(it))) {
        run(compiler.args(["-O2", "-c"]).args(RUNTIME));
        run(compiler.arg(DYNAMIC));
    }
}

#[test]
#[ignore = "slow: CI runs it"]
fn the_headers_of_every_entry_as_c_plus_plus() {
    let compilers = ["c++", "clang++"].into_iter();
    let compilers: Vec<_> = compilers.filter(|it| tools::have(it)).collect();
    let project = Project::built_in("linux_native");
    let includes = "#include \"time/time.h\"\n#include \"time/timeepoch.h\"\n\
                    #include \"time/timeplatform.h\"\n";

    // The hooks of all entries can stand in one file, which is far quicker than one each.
    let (mut all, mut with_ticks) = (includes.to_owned(), String::new());
    for entry in project::projects(&read("platforms.toml")) {
        let part = if entry.has_tick_source() {
            &mut with_ticks
        } else {
            &mut all
        };
        *part += &entry.folder.read(entry.hooks_header());
    }
    project.folder.write("fixed.cpp", &(all + &with_ticks));
    let main = "int main() { timeUpdate(); timeTickPlatform(); return TIME.dynamicUpdate && \
                timeEpochIsValid(timeGetEpoch()) ? 0 : 1; }\n";
    project
        .folder
        .write("dynamic.cpp", [includes, &with_ticks, main].concat());

    let mut c = project.c99("cc");
    run(c.args(["-c", DYNAMIC, &project.hooks()]).args(RUNTIME));
    for name in compilers {
        let mut fixed = project.compiler(name);
        run(fixed.args(["-std=c++11", "-fsyntax-only", "fixed.cpp"]));
        let mut linked = project.compiler(name);
        linked.args(["-std=c++11", DYNAMIC, "dynamic.cpp"]);
        project.build_and_run(linked.args(["time.o", "timeepoch.o", "timelinux_native.o"]));
    }
}

#[test]
fn the_tick_hooks_without_a_tick_source_explain_themselves() {
    let project = Project::built_in("wii");
    let errors = fail(project.c99("cc").args(["-c", DYNAMIC, RUNTIME[0]]));
    assert!(errors.contains("`wii` has no tick source"), "{errors}");
    assert!(errors.contains("use `wii_native`"), "{errors}");
}

#[test]
fn assembly_for_another_architecture_explains_itself() {
    let spec = r#"
        [platform.mybox.tick]
        arch = "xtensa"
        asm = ["rsr {0}, ccount"]
        outputs = [{ type = "u32" }]
        hz = 1_000_000
    "#;
    let project = Project::new(&Spec::text("mybox.toml", spec), "mybox");
    let mut compiler = project.c99("cc");
    run(compiler.args(["-c", &project.hooks()]));
    let errors = fail(compiler.arg(DYNAMIC));
    assert!(errors.contains("`mybox` has assembly for xtensa, and this build is for another"));
    assert_eq!(errors.matches("error:").count(), 1, "{errors}");
}

#[test]
fn a_title_and_requirements_stay_text() {
    let project = Project::new(&project::spec("awkward.toml"), "int");
    let header = project.folder.read(project.hooks_header());
    assert!(header.contains(r#"A "box" * / int broken; / * {{ 7 * 7 }} {% raw %} {# ?? /"#));

    let mut preprocessor = project.c99("cc");
    let code = run(preprocessor.args(["-E", &project.hooks()]));
    assert!(code.contains("timeGetReal0") && !code.contains("broken"));
}
