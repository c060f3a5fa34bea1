//! The `dusk-time` command. Its flags are a stable interface; this module is not.

mod describe;
mod explain;
mod list;
mod lock;
mod new;
mod output;
mod pretty;
mod report;
mod schema;
mod show;
mod stage;
mod terminal;
mod verify;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand};

use crate::c::{self, Folders, single_header};
use crate::check;
use crate::diagnostic::Diagnostics;
use crate::model::{Catalogue, FEATURES};
use crate::{COptions, RustOptions, Spec};

const DEFAULT_SPEC: &str = "platforms.toml";

/// Checks platform specs, and generates Rust and C from them.
///
/// With no file named, it reads ./platforms.toml if there is one, over the built-in platforms.
/// It exits with 0 on success, 1 on a bad spec or stale output, and 2 on a wrong call or a C
/// compiler that fails.
#[derive(Parser)]
#[command(name = "dusk-time", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Report every mistake in a spec
    Check {
        /// The spec [default: ./platforms.toml]
        file: Option<PathBuf>,
        /// Print the diagnostics as JSON, on standard output
        #[arg(long)]
        json: bool,
        /// Fail on warnings too
        #[arg(long)]
        deny_warnings: bool,
    },
    /// Compare an entry with its SDK's headers, by asking the C compiler
    Verify {
        /// The platform
        name: String,
        #[command(flatten)]
        spec: SpecFile,
        /// GCC or Clang for the target, with its flags [default: $CC, or cc]
        #[arg(long, value_name = "COMMAND")]
        cc: Option<String>,
        /// Print the report as JSON, on standard output
        #[arg(long)]
        json: bool,
    },
    /// Print a table of the platforms
    List {
        #[command(flatten)]
        spec: SpecFile,
        /// Print it as Markdown, with suspend behaviour and refresh rates
        #[arg(long)]
        markdown: bool,
    },
    /// Explain a platform, after inheritance
    Show {
        /// The platform
        name: String,
        #[command(flatten)]
        spec: SpecFile,
    },
    /// Print the Rust that dusk_platform! generates
    Expand {
        /// The platform, or `auto`
        name: String,
        /// Include the tick and sleep hooks
        #[arg(long)]
        dynamic: bool,
        /// Take this feature of the runtime to be on
        #[arg(long = "feature", value_name = "FEATURE", value_parser = PossibleValuesParser::new(FEATURES))]
        features: Vec<String>,
        #[command(flatten)]
        spec: SpecFile,
    },
    /// Print dusk_time.h, the whole C library in one header
    Header {
        /// The platforms; with several or none, macros choose among them [default: all]
        #[arg(value_name = "NAME")]
        names: Vec<String>,
        #[command(flatten)]
        spec: SpecFile,
    },
    /// Write the C hooks of a platform, for the Dusk engine
    C {
        /// The platform
        name: String,
        /// The engine's source folder; the hooks go in its `duskNAME/time`
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        #[command(flatten)]
        spec: SpecFile,
        /// Also write the time system itself, in dusk/time
        #[arg(long)]
        runtime: bool,
        /// Write nothing, and fail if a file is stale
        #[arg(long)]
        check: bool,
        /// Overwrite files that dusk-time didn't generate
        #[arg(long)]
        force: bool,
    },
    /// Print a commented entry for a new platform, or append it to a spec
    New(new::Request),
    /// Print a JSON Schema of the spec format, for editors
    Schema,
}

#[derive(Args)]
struct SpecFile {
    /// The spec [default: ./platforms.toml]
    #[arg(long = "spec", value_name = "FILE")]
    path: Option<PathBuf>,
}

impl SpecFile {
    /// Says on standard error what will be read.
    fn choose(self) -> Spec {
        let default = || Some(Path::new(DEFAULT_SPEC).to_owned()).filter(|it| it.exists());
        let Some(path) = self.path.or_else(default) else {
            terminal::note("no ./platforms.toml here; using the built-in platforms");
            return Spec::built_in();
        };
        terminal::note(&format!(
            "reading {}, over the built-in platforms",
            path.display()
        ));
        Spec::file(path)
    }

    fn catalogue(self) -> Result<Catalogue, Diagnostics> {
        Ok(check::catalogue(&self.choose())?.0)
    }
}

/// Runs the command.
pub fn main() -> ExitCode {
    run(Arguments::parse().command).unwrap_or_else(|diagnostics| {
        terminal::diagnose(&diagnostics);
        ExitCode::FAILURE
    })
}

fn run(command: Command) -> Result<ExitCode, Diagnostics> {
    let output = match command {
        Command::Check {
            file,
            json,
            deny_warnings,
        } => return report::run(&SpecFile { path: file }.choose(), json, deny_warnings),
        Command::Verify {
            name,
            spec,
            cc,
            json,
        } => return verify::run(&spec.choose(), &name, cc, json),
        Command::List { spec, markdown } if markdown => list::markdown(&spec.catalogue()?),
        Command::List { spec, .. } => list::plain(&spec.catalogue()?),
        Command::Show { name, spec } => show::explain(spec.catalogue()?.find(&name)?),
        Command::Expand {
            name,
            dynamic,
            features,
            spec,
        } => expand(&spec.choose(), &name, dynamic, features)?,
        Command::Header { names, spec } => {
            let spec = spec.choose();
            single_header::generate(
                &check::catalogue(&spec)?.0,
                &names,
                folders(&spec, Path::new(".")),
            )?
        }
        Command::C {
            name,
            out,
            spec,
            runtime,
            check,
            force,
        } => {
            let (spec, options) = (spec.choose(), COptions { runtime });
            let (catalogue, _) = check::catalogue(&spec)?;
            let files = c::generate(&catalogue, &name, &options, folders(&spec, &out))?;
            if check {
                output::check(&out, &files)?;
            } else {
                output::write(&out, &files, force)?;
            }
            return Ok(ExitCode::SUCCESS);
        }
        Command::New(request) => return request.run(),
        Command::Schema => format!("{:#}\n", schema::document()),
    };
    terminal::print(&output).map(|()| ExitCode::SUCCESS)
}

fn folders<'a>(spec: &'a Spec, output: &'a Path) -> Folders<'a> {
    Folders {
        spec: spec.folder(),
        output: Some(output),
    }
}

fn expand(
    spec: &Spec,
    name: &str,
    dynamic: bool,
    features: Vec<String>,
) -> Result<String, Diagnostics> {
    let options = RustOptions {
        dynamic,
        features,
        ..RustOptions::default()
    };
    Ok(pretty::rust(crate::rust_tokens(spec, name, &options)?))
}
