//! A clean debug build of a crate that invokes the macro, and of one with the usual parsing crates.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::spread::Spread;
use crate::table::{Figure, Line};
use crate::{Result, process, workspace};

const REPEATS: usize = 3;

const OUR_PROGRAM: &str = r#"
dusk_time::dusk_platform!(auto, dynamic);

fn main() {
    let mut time = dusk_time::Time::<Platform>::dynamic();
    time.update();
    println!("{:?}", time.dynamic_time());
}
"#;

const PEER_DEPENDENCIES: &str = r#"
quote = "1"
serde = { version = "1", features = ["derive"] }
syn = "3"
toml = "1"
"#;

const PEER_PROGRAM: &str = r#"
#[derive(serde::Deserialize)]
struct Spec {
    call: String,
}

fn main() {
    let spec: Spec = toml::from_str("call = 'ticks'").unwrap();
    let call: syn::Ident = syn::parse_str(&spec.call).unwrap();
    println!("{}", quote::quote!(#call()));
}
"#;

pub fn measure() -> Result<Vec<Line>> {
    let runtime = workspace::root().join("runtime");
    let our_dependencies = format!("dusk-time = {{ path = {runtime:?} }}");
    let our_crate = write_crate("with-macro", &our_dependencies, OUR_PROGRAM)?;
    let their_crate = write_crate("with-serde", PEER_DEPENDENCIES, PEER_PROGRAM)?;
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..REPEATS {
        ours.push(clean_build(&our_crate)?);
        theirs.push(clean_build(&their_crate)?);
    }
    let cpu = |builds: &[Seconds]| Figure::of_repeats(builds.iter().map(|it| it.cpu), 1);
    let wall = |builds: &[Seconds]| Spread::of(builds.iter().map(|it| it.wall)).median;
    let (work, peer) = ("Clean build", "serde, toml, syn, quote");
    let line = Line::ratio(work, "CPU s", cpu(&ours), peer, cpu(&theirs), None);
    let wall_time = format!("{:.1} / {:.1} s", wall(&ours), wall(&theirs));
    Ok(vec![line.with_wall_time(wall_time)])
}

fn write_crate(name: &str, dependencies: &str, program: &str) -> Result<PathBuf> {
    let folder = workspace::scratch(name)?;
    let package = format!("[package]\nname = \"{name}\"\nedition = \"2024\"");
    let manifest = format!("{package}\n[workspace]\n[dependencies]\n{dependencies}");
    fs::write(folder.join("Cargo.toml"), manifest)?;
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("src/main.rs"), program)?;
    // Both then build the same version of each crate that they share.
    let lock = workspace::root().join("Cargo.lock");
    fs::copy(lock, folder.join("Cargo.lock"))?;
    process::succeed(Command::new("cargo").arg("fetch").current_dir(&folder))?;
    Ok(folder)
}

struct Seconds {
    cpu: f64,
    wall: f64,
}

fn clean_build(folder: &Path) -> Result<Seconds> {
    let target = folder.join("target");
    if target.exists() {
        fs::remove_dir_all(&target)?;
    }
    let (start, cpu_before) = (Instant::now(), process::cpu_time_of_children()?);
    process::succeed(
        Command::new("cargo")
            .args(["build", "--offline", "--target-dir", "target"])
            // A compiler cache would make the build anything but clean.
            .env("RUSTC_WRAPPER", "")
            .current_dir(folder),
    )?;
    Ok(Seconds {
        cpu: (process::cpu_time_of_children()? - cpu_before).as_secs_f64(),
        wall: start.elapsed().as_secs_f64(),
    })
}
