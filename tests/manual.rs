//! The README and the pages under docs/ say what is so.

mod common;

use std::path::{Path, PathBuf};

use common::{Folder, ROOT, files, read};
use dusk_time_codegen::{Spec, check};

struct Block {
    language: String,
    /// The line before the fence.
    lead: String,
    text: String,
}

fn pages() -> Vec<PathBuf> {
    [vec![Path::new(ROOT).join("README.md")], files("docs", "md")].concat()
}

fn blocks(page: &Path) -> Vec<Block> {
    let page = read(page);
    let pieces: Vec<_> = page.split("\n```").collect();
    let block = |pair: &[&str]| {
        let (language, text) = pair[1].split_once('\n').unwrap();
        Block {
            language: language.to_owned(),
            lead: pair[0]
                .trim_end()
                .lines()
                .last()
                .unwrap_or_default()
                .to_owned(),
            text: format!("{text}\n"),
        }
    };
    pieces.chunks_exact(2).map(block).collect()
}

/// Each page is a crate. Its specs add up to its platforms.toml, and each Rust block is a program.
#[test]
fn every_example_compiles() {
    let folder = Folder::new();
    let (mut members, mut runnable, mut failing) = (Vec::new(), Vec::new(), Vec::new());
    for page in pages() {
        let name = format!(
            "page-{}",
            page.file_stem().unwrap().to_str().unwrap().to_lowercase()
        );
        let (mut spec, mut has_rust, mut dependencies) = (String::new(), false, String::new());
        for (index, block) in blocks(&page).into_iter().enumerate() {
            match block.language.as_str() {
                "toml" if block.text.starts_with("# Cargo.toml") => {
                    dependencies += &dependencies_in(&block.text);
                }
                "toml" => spec += &block.text,
                "rust" | "rust,no_run" => {
                    let program = format!("{name}-{index}");
                    folder.write(
                        format!("{name}/src/bin/{program}.rs"),
                        format!("#![deny(warnings)]\n{}", block.text),
                    );
                    runnable.extend((block.language == "rust").then_some(program));
                    has_rust = true;
                }
                "rust,test_harness" => {
                    folder.write(format!("{name}/tests/t{index}.rs"), block.text);
                    has_rust = true;
                }
                "rust,compile_fail" => failing.push((name.clone(), block.text)),
                "rust,ignore" => assert_is_an_excerpt(&block),
                "text" if block.lead.starts_with("<!-- excerpt") => assert_is_an_excerpt(&block),
                // The tests of the C back end compile these.
                "c" => assert!(["page-dusk", "page-tutorial"].contains(&name.as_str())),
                other => assert!(
                    ["sh", "text", "json"].contains(&other),
                    "{other:?} in {name}"
                ),
            }
        }
        if let Some(program) = program_of_entries(&name) {
            folder.write(format!("{name}/src/bin/{name}-entries.rs"), program);
            has_rust = true;
        }
        assert_eq!(check(&Spec::text(&name, &spec)).unwrap().to_string(), "");
        if has_rust {
            let generator =
                format!("dusk-time-codegen = {{ path = {ROOT:?}, default-features = false }}");
            let generator =
                format!("{dependencies}[dev-dependencies]\ntrybuild = '1'\n{generator}");
            folder
                .manifest(&name, &name, "2024", &generator)
                .write(format!("{name}/platforms.toml"), spec);
            members.push(name);
        }
    }
    folder.write(
        "Cargo.toml",
        format!("[workspace]\nresolver = '3'\nmembers = {members:?}"),
    );
    folder.run_cargo(&["check", "--all-targets"]).succeeds();
    assert!(!runnable.is_empty());
    for program in runnable {
        folder.run_cargo(&["run", "--bin", &program]).succeeds();
    }
    for (name, text) in failing {
        folder.write(format!("{name}/src/bin/failing.rs"), text);
        folder
            .run_cargo(&["check", "--bin", "failing"])
            .fails_with(101, "due to 1 previous error");
    }
}

/// These pages show entries with no program, so this one has the compiler check their code.
fn program_of_entries(page: &str) -> Option<&'static str> {
    match page {
        "page-spec" => Some(
            "dusk_time::dusk_platform!(timeval, name = Timeval);
            dusk_time::dusk_platform!(board, dynamic, name = Board);
            dusk_time::dusk_platform!(cycles, dynamic, name = Cycles);
            #[cfg(target_arch = \"x86_64\")]
            dusk_time::dusk_platform!(pc, dynamic, name = Pc);
            const TICK_HZ: u32 = 32_768;
            fn ticks() -> u64 { 5 }
            fn main() {}",
        ),
        "page-platforms" => Some(
            "dusk_time::dusk_platform!(my_board, dynamic, name = Board);
            dusk_time::dusk_platform!(small_rtos, dynamic, name = Rtos);
            fn main() {}",
        ),
        _ => None,
    }
}

/// The lines of a manifest's `[dependencies]`, with the runtime taken from this checkout.
fn dependencies_in(manifest: &str) -> String {
    let manifest: toml::Table = manifest.parse().unwrap();
    let listed = manifest.get("dependencies").and_then(|it| it.as_table());
    let line = |(name, entry): (&String, &toml::Value)| match name.as_str() {
        "dusk-time" => {
            let features = entry
                .get("features")
                .map_or("[]".into(), |it| it.to_string());
            let path = common::in_repository("runtime");
            format!("'dusk-time' = {{ path = {path:?}, features = {features} }}\n")
        }
        _ => format!("{name} = {entry}\n"),
    };
    listed.into_iter().flatten().map(line).collect()
}

/// Such a block is part of a file that is compiled elsewhere.
fn assert_is_an_excerpt(block: &Block) {
    let path = block
        .lead
        .strip_prefix("<!-- excerpt: ")
        .and_then(|it| it.strip_suffix(" -->"));
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let file = read(path.expect("an ignored block names its file"));
    assert!(words(&file).contains(&words(&block.text)), "{}", block.lead);
}

fn tutorial_blocks(language: &str) -> Vec<String> {
    let all = blocks(Path::new("docs/tutorial.md")).into_iter();
    all.filter(|it| it.language == language)
        .map(|it| it.text)
        .collect()
}

/// With the tutorial's SDK and its finished entry.
fn tutorial_folder() -> Folder {
    let folder = Folder::new();
    folder
        .write("mybox.h", &tutorial_blocks("c")[0])
        .write("platforms.toml", &tutorial_blocks("toml")[0]);
    folder
}

#[test]
fn the_tutorials_entry_is_its_draft_with_the_marked_lines_and_verifies() {
    let folder = tutorial_folder();
    assert!(
        folder
            .dusk_time(&["verify", "mybox"])
            .succeeds()
            .contains("2 declarations confirmed")
    );
    let header = folder.read("mybox.h");
    let narrowed = folder.write("mybox.h", header.replace("uint32_t", "uint16_t"));
    narrowed
        .dusk_time(&["verify", "mybox"])
        .fails_with(1, &tutorial_blocks("text")[0]);

    let entry = folder.read("platforms.toml");
    folder.write("mybox.h", header).write("platforms.toml", "");
    let commands = tutorial_blocks("sh");
    let call = commands
        .iter()
        .find_map(|it| it.strip_prefix("dusk-time new "))
        .unwrap();
    folder
        .dusk_time(&Vec::from_iter(
            ["new"].into_iter().chain(call.split_whitespace()),
        ))
        .succeeds();
    folder.dusk_time(&["check"]).fails_with(1, "has no epoch");
    let sources = |spec: &str| {
        let spec: toml::Table = spec.parse().unwrap();
        ["tick", "real"].map(|it| spec["platform"]["mybox"][it].clone())
    };
    let unmarked = Vec::from_iter(entry.lines().filter(|it| !it.ends_with("# added")));
    assert_eq!(
        sources(&folder.read("platforms.toml")),
        sources(&unmarked.join("\n"))
    );
}

/// As in docs/c.md, the header's blocks have `~~~` fences.
#[test]
fn the_tutorials_header_program_runs() {
    let page = read("docs/tutorial.md");
    let fenced = |language: &str| {
        let (_, rest) = page.split_once(&format!("~~~{language}\n")).unwrap();
        rest.split_once("~~~").unwrap().0
    };
    let folder = tutorial_folder();
    folder.write("game.c", fenced("c"));
    let script = format!("dusk_time=$1\n{}", fenced("sh"));
    let script = script.replace("\ndusk-time ", "\n\"$dusk_time\" ");
    let arguments = ["-ec", &script, "sh", env!("CARGO_BIN_EXE_dusk-time")];
    let output = common::Outcome::of(folder.command("sh").args(arguments)).succeeds();
    assert_eq!(output, fenced("text"));
}

#[test]
fn the_platform_tables_are_those_of_the_data() {
    let tables = Folder::new().dusk_time(&["list", "--markdown"]).succeeds();
    assert!(
        read("docs/platforms.md").contains(&format!("\n\n{tables}\n")),
        "put the output of `dusk-time list --markdown` in docs/platforms.md"
    );
}

#[test]
fn links_lead_somewhere_and_the_readme_lists_every_page() {
    for page in pages() {
        let text = read(&page);
        let targets = text
            .split("](")
            .skip(1)
            .map(|it| it.split([')', '#']).next().unwrap());
        for target in targets.filter(|it| !it.contains("://")) {
            assert!(
                page.parent().unwrap().join(target).exists(),
                "{target} in {}",
                page.display()
            );
        }
        let name = page.file_name().unwrap().to_str().unwrap();
        assert!(
            name == "README.md" || read("README.md").contains(&format!("(docs/{name})")),
            "{name}"
        );
    }
}
