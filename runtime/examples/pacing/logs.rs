//! The CSV files that PresentMon and MangoHud save.

use std::collections::HashMap;
use std::io;

use dusk_time::Span;

use crate::capture::{Frame, millis};
use crate::lines::Line;

/// MangoHud describes the machine before its header.
const MOST_LINES_BEFORE_HEADER: usize = 8;

pub struct Log<'a> {
    /// The lines up to the header, which is the last of them.
    opening: &'a [Line],
    rows: &'a [Line],
    columns: Vec<String>,
    frame_time: usize,
}

/// The frames of one window of one program.
struct SwapChain<'a> {
    /// The program, its process and the chain's address. A MangoHud log has none of them.
    names: Vec<String>,
    rows: Vec<&'a Line>,
}

impl<'a> Log<'a> {
    /// Gives `None` if there is no header that it knows.
    pub fn find(lines: &'a [Line]) -> Option<Self> {
        let mut candidates = lines.iter().take(MOST_LINES_BEFORE_HEADER + 1).enumerate();
        candidates.find_map(|(index, line)| {
            let columns = fields(&line.text.to_lowercase());
            let position = |name| columns.iter().position(|it| it == name);
            let frame_time = position("msbetweenpresents").or(position("frametime"))?;
            let (opening, rows) = lines.split_at(index + 1);
            Some(Self {
                opening,
                rows,
                columns,
                frame_time,
            })
        })
    }

    /// The frames of the swap chain that `choice` names, which is needed if there are several.
    pub fn frames(&self, choice: Option<&str>) -> io::Result<Vec<Frame>> {
        let rows = choose(self.swap_chains()?, choice)?.rows;
        let times = |column| -> io::Result<Vec<_>> {
            rows.iter().map(|row| self.time(row, column)).collect()
        };
        let shown = match (
            self.column("msbetweendisplaychange"),
            self.column("displayedtime"),
        ) {
            (Some(column), _) => times(column)?,
            (None, Some(column)) => gaps_from_stays(&times(column)?),
            (None, None) => vec![None; rows.len()],
        };
        let per_milli = if self.has_micros(rows[0]) { 1000 } else { 1 };
        let frames = times(self.frame_time)?.into_iter().zip(shown);
        let frames = frames.filter_map(|(real, shown)| {
            // The first layout writes 0 for a frame that was dropped.
            let shown = shown.filter(|&it| it != Span::ZERO);
            real.map(|real| Frame {
                shown,
                ..Frame::of(real / per_milli)
            })
        });
        let frames: Vec<_> = frames.collect();
        if self.is_sampled(&rows, &frames) {
            eprintln!("warning: this log leaves frames out; set MangoHud's log_interval to 0");
        }
        Ok(frames)
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|it| it == name)
    }

    /// In the order in which they first appear.
    fn swap_chains(&self) -> io::Result<Vec<SwapChain<'a>>> {
        let naming = ["application", "processid", "swapchainaddress"].map(|it| self.column(it));
        let (mut chains, mut places) = (Vec::<SwapChain>::new(), HashMap::new());
        for row in self.rows {
            if self.opening.iter().any(|it| it.text == row.text) {
                continue;
            }
            let fields = fields(&row.text);
            let (found, expected) = (fields.len(), self.columns.len());
            if found < expected && row.is_cut {
                eprintln!(
                    "warning: {}",
                    row.error("it was cut short, and is left out")
                );
                continue;
            } else if found != expected {
                return Err(row.error(format!("it has {found} fields, and the header {expected}")));
            }
            let names: Vec<_> = naming
                .iter()
                .flatten()
                .map(|&it| fields[it].clone())
                .collect();
            let place = *places.entry(names.clone()).or_insert_with(|| {
                let rows = Vec::new();
                chains.push(SwapChain { names, rows });
                chains.len() - 1
            });
            chains[place].rows.push(row);
        }
        Ok(chains)
    }

    fn time(&self, row: &Line, column: usize) -> io::Result<Option<Span>> {
        match fields(&row.text)[column].as_str() {
            "NA" => Ok(None),
            text => millis(text).map(Some).map_err(|cause| {
                row.error(format!("in the column {}, {cause}", self.columns[column]))
            }),
        }
    }

    fn number(&self, row: &Line, column: &str) -> Option<f64> {
        fields(&row.text)[self.column(column)?].parse().ok()
    }

    /// Whether the frame rate shows that frame times are in microseconds, as in older MangoHud logs.
    fn has_micros(&self, row: &Line) -> bool {
        let both = self.number(row, "fps").zip(self.number(row, "frametime"));
        both.is_some_and(|(rate, time)| rate * time > 1e5)
    }

    /// Whether MangoHud's own clock ran for much longer than the frames add up to.
    fn is_sampled(&self, rows: &[&Line], frames: &[Frame]) -> bool {
        let elapsed = |row: Option<&&Line>| self.number(row?, "elapsed");
        let seconds: f64 = frames.iter().map(|it| it.real.as_secs_f64()).sum();
        let ends = elapsed(rows.first()).zip(elapsed(rows.last()));
        ends.is_some_and(|(first, last)| (last - first) / 1e9 > seconds * 1.25)
    }
}

/// PresentMon's second layout looks forwards: a row has the time until the next frame starts, and
/// how long its own frame stayed on the screen. That stay ends when another frame is displayed.
fn gaps_from_stays(stays: &[Option<Span>]) -> Vec<Option<Span>> {
    let mut on_screen = None;
    let gap = |(index, stay): (usize, &Option<Span>)| {
        on_screen = stay.or(on_screen);
        stays.get(index + 1).copied().flatten().and(on_screen)
    };
    stays.iter().enumerate().map(gap).collect()
}

fn choose<'a>(mut chains: Vec<SwapChain<'a>>, choice: Option<&str>) -> io::Result<SwapChain<'a>> {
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

/// A comma between quotes, as in a program's name, is part of its field.
fn fields(line: &str) -> Vec<String> {
    let mut quoted = false;
    let fields = line.split(|character| {
        quoted ^= character == '"';
        character == ',' && !quoted
    });
    fields
        .map(|it| it.trim().trim_matches('"').to_owned())
        .collect()
}
