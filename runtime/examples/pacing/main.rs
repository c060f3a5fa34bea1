//! Tries a pacing policy on frames that were captured from a device. See `--help`.

mod capture;
mod lines;
mod logs;
mod options;
mod play;
mod plot;
mod records;
mod score;

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use capture::Frame;
use options::{Options, USAGE};
use play::Row;

fn main() -> ExitCode {
    let outcome = match Options::parse(std::env::args().skip(1)) {
        Ok(Some(options)) => run(options),
        Ok(None) => writeln!(io::stdout(), "{USAGE}"),
        Err(message) => Err(misuse(&message)),
    };
    match outcome {
        Err(error) if error.kind() == ErrorKind::InvalidInput => {
            eprintln!("error: {error}\n\n{USAGE}");
            ExitCode::from(2)
        }
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn misuse(message: &str) -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, message)
}

fn run(options: Options) -> io::Result<()> {
    // All of the input is checked first, so that a bad line leaves no half-written output.
    let frames = read(&options)?;
    let rows = play::rows(options.rate, options.policies, &frames);
    score::report(&rows, options.rate);
    if let Some(path) = options.svg {
        let written = std::fs::write(&path, plot::svg(&rows, options.rate));
        written.map_err(|error| io::Error::other(format!("can't write {path}: {error}")))?;
    }
    print(&rows)
}

fn read(options: &Options) -> io::Result<Vec<Frame>> {
    const NO_UNIT: &str = "--hz is required, or --ms, unless the input is a FRAPS log, or one with a column MsBetweenPresents or FrameTime";
    if options.hz.is_none() && !options.millis && io::stdin().is_terminal() {
        return Err(misuse(NO_UNIT));
    }
    let (text, chain) = (lines::text(io::stdin())?, options.swap_chain.as_deref());
    if text.trim_start().starts_with('{') {
        return logs::frames(records::from_json(&text)?, chain.or(Some("1")));
    }
    let lines = lines::of(&text);
    match (records::from_csv(&lines), options.hz) {
        (Some(records), _) => logs::frames(records?, chain),
        _ if chain.is_some() => Err(misuse("--swap-chain needs a PresentMon log")),
        (None, Some(hz)) => capture::from_readings(&lines, hz, options.bits),
        (None, None) if options.millis => capture::from_millis(&lines),
        (None, None) => Err(misuse(NO_UNIT)),
    }
}

fn print(rows: &[Row]) -> io::Result<()> {
    let mut csv = BufWriter::new(io::stdout().lock());
    writeln!(csv, "frame,steps,alpha,delta_ns,dropped_ns")?;
    for (number, row) in (1_u64..).zip(rows) {
        // Rounding must not print 1.
        let (steps, alpha) = (row.steps, row.alpha.min(0.999_999));
        let (delta, dropped) = (row.delta.as_nanos(), row.dropped.as_nanos());
        writeln!(csv, "{number},{steps},{alpha:.6},{delta},{dropped}")?;
    }
    csv.flush()
}
