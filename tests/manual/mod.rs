//! The README and the pages under docs/ say what is so.

use std::path::{Path, PathBuf};
use std::thread;

use crate::common::{Folder, Outcome, ROOT, files, in_repository, read};
use dusk_time_codegen::{Spec, check};
use serde_json::Value;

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

/// The examples, as one workspace in which each page is a crate.
struct Examples {
    folder: Folder,
    members: Vec<String>,
    /// Each program that must run, and what it must print.
    runnable: Vec<(String, String)>,
    failing: Vec<String>,
    /// The text of each file of tests.
    tests: Vec<String>,
}

impl Examples {
    /// A page's specs add up to its platforms.toml, and each Rust block is a program.
    fn add_page(&mut self, page: &Path) {
        let stem = page.file_stem().unwrap().to_str().unwrap();
        let name = format!("page-{}", stem.to_lowercase());
        let (mut spec, mut dependencies) = (String::new(), String::new());
        for (index, block) in blocks(page).into_iter().enumerate() {
            let program = format!("{name}-{index}");
            match block.language.as_str() {
                "toml" if block.text.starts_with("# Cargo.toml") => {
                    dependencies += &dependencies_in(&block.text);
                }
                "toml" => spec += &block.text,
                // It is pasted into a new crate, which has no spec.
                "rust" if name == "page-readme" => {
                    self.add_program("new-crate", &program, &block.text);
                    self.add_crate("new-crate", "");
                    self.runnable.push((program, "simulate step 30\n".into()));
                }
                "rust" => {
                    self.add_program(&name, &program, &block.text);
                    self.runnable.push((program, String::new()));
                }
                "rust,no_run" => self.add_program(&name, &program, &block.text),
                "rust,compile_fail" => {
                    self.add_program(&name, &program, &block.text);
                    self.failing.push(program);
                }
                "rust,test_harness" => {
                    self.tests.push(block.text);
                    dependencies += "trybuild = '1'\n";
                }
                "rust,ignore" => assert_is_an_excerpt(&block),
                // The tests of the C back end compile these.
                "c" => assert!(["page-dusk", "page-tutorial"].contains(&name.as_str())),
                other => assert!(
                    ["sh", "text", "json"].contains(&other),
                    "{other:?} in {name}"
                ),
            }
        }
        if let Some(program) = program_of_entries(&name) {
            self.add_program(&name, &format!("{name}-entries"), program);
        }
        assert_eq!(check(&Spec::text(&name, &spec)).unwrap().to_string(), "");
        if self.folder.path(&name).exists() {
            self.add_crate(&name, &dependencies);
            self.folder.write(format!("{name}/platforms.toml"), spec);
        }
    }

    /// The tutorial's program, with the mistakes that it tells the reader to make.
    fn add_failing_self_check(&mut self) {
        let name = "wrong-entry";
        let spec = tutorial_blocks("toml")[0]
            .replace("32_768", "21_845")
            .replace("2000-01-01", "1970-01-01");
        let program = tutorial_blocks("rust")[0].replace("assert!(passed)", "assert!(!passed)");
        self.add_program(name, name, &program);
        self.add_crate(name, "");
        self.folder.write(format!("{name}/platforms.toml"), spec);
        let report = tutorial_blocks("text").pop().unwrap();
        self.runnable.push((name.into(), report));
    }

    fn add_program(&self, member: &str, program: &str, text: &str) {
        self.folder.write(
            format!("{member}/src/bin/{program}.rs"),
            format!("#![deny(warnings)]\n{text}"),
        );
    }

    fn add_crate(&mut self, name: &str, dependencies: &str) {
        self.folder.manifest(name, name, "2024", dependencies);
        self.members.push(name.into());
    }

    /// Builds them all at once, and returns cargo's messages.
    fn build(&self) -> Vec<Value> {
        let workspace = format!("[workspace]\nresolver = '3'\nmembers = {:?}", self.members);
        let arguments = "build --keep-going --message-format json";
        let mut cargo = self
            .folder
            .write("Cargo.toml", workspace)
            .cargo(&Vec::from_iter(arguments.split(' ')));
        let built = Outcome::of(&mut cargo);
        assert!(!built.stdout.is_empty(), "{}", built.stderr);
        let lines = built.stdout.lines();
        lines.map(|it| serde_json::from_str(it).unwrap()).collect()
    }
}

/// It takes the generator that the macro was built with, which cargo would build a second time.
fn check_tests(folder: &Folder, text: &str, messages: &[Value]) {
    let mut rustc = folder.write("tests.rs", text).command("rustc");
    rustc.args([
        "tests.rs",
        "--test",
        "--edition=2024",
        "--emit=metadata",
        "-Dwarnings",
    ]);
    for name in ["trybuild", "dusk_time_codegen"] {
        let mut built = messages.iter().filter(|it| it["target"]["name"] == name);
        let library = built
            .find_map(|it| it["filenames"][0].as_str())
            .expect(name);
        rustc.args(["--extern", &format!("{name}={library}"), "-L"]);
        rustc.arg(Path::new(library).parent().unwrap());
    }
    Outcome::of(&mut rustc).succeeds();
}

#[test]
fn every_example_builds_and_runs() {
    let mut examples = Examples {
        folder: Folder::new(),
        members: Vec::new(),
        runnable: Vec::new(),
        failing: Vec::new(),
        tests: Vec::new(),
    };
    pages().iter().for_each(|it| examples.add_page(it));
    examples.add_failing_self_check();
    let messages = examples.build();

    let errors = messages
        .iter()
        .filter(|it| it["message"]["level"] == "error");
    let (failed, texts): (Vec<_>, String) = errors
        .map(|it| (&it["target"]["name"], it["message"]["rendered"].as_str()))
        .map(|(name, text)| (name.as_str().unwrap(), text.unwrap()))
        .unzip();
    assert_eq!(failed, examples.failing, "{texts}");

    thread::scope(|scope| {
        for (program, expected) in &examples.runnable {
            let built = messages
                .iter()
                .filter(|it| it["target"]["name"] == **program);
            let path = built.filter_map(|it| it["executable"].as_str()).next();
            let mut command = examples.folder.command(path.expect(program));
            scope.spawn(move || {
                let output = Outcome::of(&mut command).succeeds();
                assert!(output.contains(expected), "{program} printed:\n{output}");
            });
        }
        for text in &examples.tests {
            check_tests(&examples.folder, text, &messages);
        }
    });
}

/// These pages show entries with no program, so this one has the compiler check their code.
fn program_of_entries(page: &str) -> Option<&'static str> {
    match page {
        "page-readme" => Some("dusk_time::dusk_platform!(mybox, dynamic); fn main() {}"),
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
            let path = in_repository("runtime");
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
    let output = Outcome::of(folder.command("sh").args(arguments)).succeeds();
    assert!(output.ends_with("self-check passed\n"), "{output}");
}

#[test]
fn the_platform_tables_are_those_of_the_data() {
    let tables = Folder::new().dusk_time(&["list", "--markdown"]).succeeds();
    assert!(
        read("docs/platforms.md").contains(&format!("\n\n{tables}\n")),
        "put the output of `dusk-time list --markdown` in docs/platforms.md"
    );
}

/// The anchor of each heading, as GitHub makes it.
fn anchors(page: &Path) -> Vec<String> {
    let text = read(page);
    let prose = text.split("\n```").step_by(2).flat_map(str::lines);
    let headings = prose.filter_map(|it| {
        it.strip_prefix('#')?
            .trim_start_matches('#')
            .strip_prefix(' ')
    });
    let anchor = |heading: &str| {
        let is_dropped = |it: char| !it.is_alphanumeric() && !" -_".contains(it);
        heading
            .to_lowercase()
            .replace(is_dropped, "")
            .replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn links_lead_somewhere_and_the_readme_lists_every_page() {
    let mut broken = Vec::new();
    for page in pages() {
        let (text, name) = (read(&page), page.file_name().unwrap().to_str().unwrap());
        let links = text
            .split("](")
            .skip(1)
            .map(|it| it.split(')').next().unwrap());
        for link in links.filter(|it| !it.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = page.with_file_name(if file.is_empty() { name } else { file });
            if !target.exists() || !(anchor.is_empty() || anchors(&target).contains(&anchor.into()))
            {
                broken.push(format!("{link} in {name}"));
            }
        }
        assert!(
            name == "README.md" || read("README.md").contains(&format!("(docs/{name})")),
            "{name}"
        );
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
