//! Tries a pacing policy on counter readings that were captured from a device. See `--help`.

mod options;
mod plot;

use std::io::{self, BufRead, BufWriter, ErrorKind, Read, Write};
use std::process::ExitCode;

use dusk_time::{ManualClock, RealClock, Span, SpikeGuard, Ticks};

use options::{Options, USAGE};

const LONGEST_LINE: u64 = 256;

struct Row {
    real: Span,
    delta: Span,
    steps: u32,
}

fn main() -> ExitCode {
    let options = match Options::parse(std::env::args().skip(1)) {
        Ok(Some(options)) => options,
        Ok(None) => {
            println!("{USAGE}");
            return ExitCode::SUCCESS;
        }
        Err(message) => {
            eprintln!("error: {message}\n\n{USAGE}");
            return ExitCode::from(2);
        }
    };
    match run(options) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(mut options: Options) -> io::Result<()> {
    // All of the input is checked first, so that a bad line leaves no half-written output.
    let readings = readings(io::stdin().lock(), options.bits)?;
    let mut csv = BufWriter::new(io::stdout().lock());
    writeln!(csv, "frame,steps,alpha,delta_ns,dropped_ns")?;

    let counter = ManualClock::new(options.hz).with_bits(options.bits);
    counter.set_ticks(readings.first().copied().unwrap_or(0));
    let mut clock = RealClock::new(&counter);
    let (mut rows, mut dropped_before) = (Vec::new(), Span::ZERO);
    for (number, &reading) in readings.iter().enumerate().skip(1) {
        counter.set_ticks(reading);
        let real = clock.tick();
        let delta = apply_policies(&mut options, real);
        let steps = options.stepper.advance(delta);

        let clamped = options
            .guard
            .as_ref()
            .map_or(Span::ZERO, SpikeGuard::dropped);
        let dropped_in_all = clamped + options.stepper.dropped();
        let dropped = (dropped_in_all - dropped_before).as_nanos();
        dropped_before = dropped_in_all;

        let (real, delta) = (real.span(), delta.span());
        // Rounding must not print 1.
        let alpha = options.stepper.alpha().min(0.999_999);
        writeln!(
            csv,
            "{number},{steps},{alpha:.6},{},{dropped}",
            delta.as_nanos()
        )?;
        rows.push(Row { real, delta, steps });
    }
    csv.flush()?;
    options.svg.map_or(Ok(()), |path| {
        let written = std::fs::write(&path, plot::svg(&rows));
        written.map_err(|error| io::Error::other(format!("can't write {path}: {error}")))
    })
}

fn apply_policies(options: &mut Options, mut frame: Ticks) -> Ticks {
    frame = options.guard.as_mut().map_or(frame, |it| it.apply(frame));
    frame = options.snap.as_mut().map_or(frame, |it| it.apply(frame));
    options
        .smoother
        .as_mut()
        .map_or(frame, |it| it.apply(frame))
}

/// One number on each line, in decimal or after `0x`. Blank lines are skipped.
fn readings(mut input: impl BufRead, bits: u32) -> io::Result<Vec<u64>> {
    let mut readings = Vec::new();
    for number in 1_u64.. {
        let mut line = Vec::new();
        let length = input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)?;
        let line = String::from_utf8_lossy(&line);
        let text = line.trim_start_matches('\u{FEFF}').trim();
        let reading = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
            _ if length == 0 => break,
            _ if length as u64 == LONGEST_LINE => {
                Err(format!("it is over {LONGEST_LINE} bytes long"))
            }
            _ if text.is_empty() => continue,
            Some(digits) => Ok(u64::from_str_radix(digits, 16)),
            None => Ok(text.parse()),
        };
        let reading = reading.and_then(|parsed| match parsed {
            Ok(reading) if u128::from(reading) >> bits == 0 => Ok(reading),
            Ok(_) => Err(format!("{text} doesn't fit in {bits} bits; check --bits")),
            Err(_) => Err(format!(
                "{text:?} is not a counter reading; give one whole number, in UTF-8"
            )),
        });
        readings
            .push(reading.map_err(|cause| io::Error::other(format!("line {number}: {cause}")))?);
    }
    Ok(readings)
}
