//! Measures dusk-time beside its peers: see docs/performance.md.

mod contest;
mod inputs;
mod process;
mod rows;
mod spread;
mod table;
mod valgrind;
mod workspace;

use std::process::ExitCode;
use std::{env, fs};

use rows::ROWS;
use table::Verdict;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let known: Vec<&str> = ROWS.iter().map(|row| row.name).collect();
    let usage = format!("usage: benches/run [ROW]...\nrows: {}", known.join(" "));
    match &arguments[..] {
        [flag, id] if flag == contest::RUN_ONE => contest::run_one(rows::contenders(), id),
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{usage}");
            ExitCode::SUCCESS
        }
        names => match names.iter().find(|name| !known.contains(&name.as_str())) {
            Some(unknown) => {
                eprintln!("error: unknown row `{unknown}`\n{usage}");
                ExitCode::from(2)
            }
            None => compare(names),
        },
    }
}

fn compare(names: &[String]) -> ExitCode {
    if cfg!(debug_assertions) {
        eprintln!("error: a debug build measures nothing of use; add --release");
        return ExitCode::from(2);
    }
    let (mut lines, mut broken) = (Vec::new(), false);
    let chosen = |name: &str| names.is_empty() || names.iter().any(|it| it == name);
    for row in ROWS.iter().filter(|row| chosen(row.name)) {
        eprintln!("measuring {}, at a load of {}", row.name, load_average());
        match (row.measure)() {
            Ok(measured) => lines.extend(measured),
            Err(error) => {
                eprintln!("error: {}: {error}", row.name);
                broken = true;
            }
        }
    }
    print!("{}", table::render(&lines));
    let missed = lines.iter().any(|line| line.verdict == Verdict::Missed);
    ExitCode::from(u8::from(broken || missed))
}

fn load_average() -> String {
    let averages = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let last_minute = averages.split_whitespace().next();
    last_minute.unwrap_or("unknown size").to_owned()
}
