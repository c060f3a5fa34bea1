//! What the rows of PresentMon, the tools built on it, MangoHud and FRAPS say about frames.

use std::collections::HashMap;
use std::io;

use crate::capture::{Frame, MOST_MILLIS, not_a_time, span};
use crate::records::{RUNNING_TIME, Record};

/// FrameView's negative intervals are too high by 2⁶⁴ units of 100 ns. An `f64` can't hold those
/// milliseconds whole, so these are the two parts.
const WRAP: (f64, f64) = (1_844_674_407_370_955.0, 0.1616);

/// The frames of one window of one program.
struct SwapChain {
    /// The program, its process and the chain's address. The logs of MangoHud and FRAPS have none.
    names: Vec<String>,
    rows: Vec<Record>,
}

/// The frames of the swap chain that `choice` names, which is needed if there are several.
pub fn frames(records: Vec<Record>, choice: Option<&str>) -> io::Result<Vec<Frame>> {
    let rows = choose(swap_chains(records), choice)?.rows;
    let has = |column| rows[0].get(column).is_some();
    if !has("msbetweenpresents") && !has("frametime") {
        return from_running_times(&rows);
    }
    let times =
        |column| -> io::Result<Vec<_>> { rows.iter().map(|row| time(row, column)).collect() };
    let mut lengths = times(if has("msbetweenpresents") {
        "msbetweenpresents"
    } else {
        "frametime"
    })?;
    let mut shown = match has("msbetweendisplaychange") {
        true => times("msbetweendisplaychange")?,
        false => gaps_from_stays(&times("displayedtime")?),
    };
    if has("msbetweenpresents") && has("msinpresentapi") {
        // A game reads its clock when a present returns, and that reading is drawn in the next row.
        let waits = times("msinpresentapi")?;
        for (length, waits) in lengths[1..].iter_mut().zip(waits.windows(2)) {
            if let (Some(length), &[Some(before), Some(wait)]) = (length, waits) {
                *length += wait - before;
            }
        }
        shown.remove(0);
        shown.push(None);
    }
    let per_milli = if has_micros(&rows[0]) { 1e3 } else { 1.0 };
    // A clock doesn't go back, so what a negative length takes off comes out of the next frames.
    let mut owed = 0.0;
    let frames = lengths
        .into_iter()
        .zip(shown)
        .filter_map(|(length, shown)| {
            let length = length? / per_milli + owed;
            owed = length.min(0.0);
            Some(Frame {
                // The first layout writes 0 for a frame that was dropped.
                shown: shown.filter(|&it| it != 0.0),
                ..Frame::of(span(length - owed))
            })
        });
    let frames: Vec<_> = frames.collect();
    if is_sampled(&rows, &frames) {
        eprintln!("warning: this log leaves frames out; set MangoHud's log_interval to 0");
    }
    Ok(frames)
}

/// A frame lasts from the time of one row to that of the next.
fn from_running_times(rows: &[Record]) -> io::Result<Vec<Frame>> {
    let frame =
        |pair: &[Record]| match (time(&pair[0], RUNNING_TIME)?, time(&pair[1], RUNNING_TIME)?) {
            (Some(start), Some(end)) if start <= end => Ok(Frame::of(span(end - start))),
            _ => Err(io::Error::other(format!(
                "{}: the time doesn't run on from the row before, as in a FRAPS log; \
             for lengths of frames, name the column FrameTime",
                pair[1].place
            ))),
        };
    match rows {
        [_] => Err(io::Error::other("the log has one time, and so no frames")),
        _ => rows.windows(2).map(frame).collect(),
    }
}

/// In the order in which they first appear.
fn swap_chains(records: Vec<Record>) -> Vec<SwapChain> {
    let (mut chains, mut places) = (Vec::new(), HashMap::new());
    for row in records {
        let names = ["application", "processid", "swapchainaddress"].map(|it| row.get(it));
        let names: Vec<_> = names.into_iter().flatten().map(str::to_owned).collect();
        let place = *places.entry(names.clone()).or_insert_with(|| {
            let rows = Vec::new();
            chains.push(SwapChain { names, rows });
            chains.len() - 1
        });
        chains[place].rows.push(row);
    }
    chains
}

/// A spreadsheet may have saved it with a decimal comma.
fn number(row: &Record, column: &str) -> Option<f64> {
    row.get(column)?.replace(',', ".").parse().ok()
}

/// In milliseconds.
fn time(row: &Record, column: &str) -> io::Result<Option<f64>> {
    let (text, is_display) = (row.get(column).unwrap_or("NA"), column.contains("display"));
    let least = if column == "msbetweendisplaychange" {
        -MOST_MILLIS
    } else {
        0.0
    };
    match number(row, column) {
        Some(it) if (least..=MOST_MILLIS).contains(&it) => Ok(Some(it)),
        Some(it) if (it - WRAP.0).abs() < MOST_MILLIS => Ok(Some(it - WRAP.0 - WRAP.1)),
        // A spreadsheet has rounded it, as to 1.84467E+15.
        Some(it) if is_display && (it / WRAP.0 - 1.0).abs() < 0.01 => Ok(Some(f64::NAN)),
        _ if text == "NA" || (is_display && text.is_empty()) => Ok(None),
        _ => {
            let (place, cause) = (&row.place, not_a_time(text));
            Err(io::Error::other(format!(
                "{place}: in the column {column}, {cause}"
            )))
        }
    }
}

/// Whether the frame rate shows that frame times are in microseconds, as in older MangoHud logs.
fn has_micros(row: &Record) -> bool {
    let both = number(row, "fps").zip(number(row, "frametime"));
    both.is_some_and(|(rate, time)| rate * time > 1e5)
}

/// Whether MangoHud's own clock ran for much longer than the frames add up to.
fn is_sampled(rows: &[Record], frames: &[Frame]) -> bool {
    let elapsed = |row: Option<&Record>| number(row?, "elapsed");
    let seconds: f64 = frames.iter().map(|it| it.real.as_secs_f64()).sum();
    let ends = elapsed(rows.first()).zip(elapsed(rows.last()));
    ends.is_some_and(|(first, last)| (last - first) / 1e9 > seconds * 1.25)
}

/// PresentMon's second layout looks forwards: a row has the time until the next frame starts, and
/// how long its own frame stayed on the screen. That stay ends when another frame is displayed.
fn gaps_from_stays(stays: &[Option<f64>]) -> Vec<Option<f64>> {
    let mut on_screen = None;
    let gap = |(index, stay): (usize, &Option<f64>)| {
        on_screen = stay.or(on_screen);
        stays.get(index + 1).copied().flatten().and(on_screen)
    };
    stays.iter().enumerate().map(gap).collect()
}

fn choose(mut chains: Vec<SwapChain>, choice: Option<&str>) -> io::Result<SwapChain> {
    let is_chosen = |&index: &usize| {
        choice.is_none_or(|choice| match choice.parse::<usize>() {
            Ok(number) => number == index + 1,
            Err(_) => chains[index]
                .names
                .iter()
                .any(|it| is_same_name(it, choice)),
        })
    };
    let chosen: Vec<_> = (0..chains.len()).filter(is_chosen).collect();
    let mut message = match (&chosen[..], choice) {
        (&[only], _) => return Ok(chains.swap_remove(only)),
        _ if chains.is_empty() => return Err(io::Error::other("the log has no frames")),
        ([], Some(choice)) => format!("the log has no swap chain `{choice}`"),
        (_, Some(choice)) => format!("`{choice}` has several swap chains"),
        (_, None) => "the log has several swap chains".to_owned(),
    };
    message += "; give --swap-chain one of these numbers:";
    for (index, SwapChain { names, rows }) in chains.iter().enumerate() {
        message += &format!(
            "\n{:4}  {}, {} frames",
            index + 1,
            names.join(" "),
            rows.len()
        );
    }
    Err(io::Error::other(message))
}

/// Only some layouts pad an address with zeros.
fn is_same_name(a: &str, b: &str) -> bool {
    let plain = |name: &str| match name.to_lowercase() {
        name if name.starts_with("0x") => name[2..].trim_start_matches('0').to_owned(),
        name => name,
    };
    plain(a) == plain(b)
}
