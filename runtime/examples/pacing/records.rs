//! The rows of a log, from CSV or from CapFrameX's JSON.

use std::io;

use serde_json::Value;

use crate::lines::Line;

/// The only column of times in a FRAPS log.
pub const RUNNING_TIME: &str = "time (ms)";

/// The columns that are read. The tools differ in their capitals.
const COLUMNS: [&str; 11] = [
    "application",
    "processid",
    "swapchainaddress",
    "msbetweenpresents",
    "msinpresentapi",
    "msbetweendisplaychange",
    "frametime",
    "displayedtime",
    "fps",
    "elapsed",
    RUNNING_TIME,
];

pub struct Record {
    /// Where it stands in the input, for messages.
    pub place: String,
    fields: Vec<(&'static str, String)>,
}

impl Record {
    pub fn get(&self, column: &str) -> Option<&str> {
        let (_, field) = self.fields.iter().find(|it| it.0 == column)?;
        Some(field)
    }
}

fn known(name: &str) -> Option<&'static str> {
    COLUMNS.into_iter().find(|it| it.eq_ignore_ascii_case(name))
}

/// Gives `None` if there is no header that it knows. Tools describe the machine before the header.
pub fn from_csv(lines: &[Line]) -> Option<io::Result<Vec<Record>>> {
    if lines.first()?.text.contains("Hardware monitoring log") {
        return Some(Err(io::Error::other(
            "this is an MSI Afterburner log, which has samples and not frames; \
             capture each frame with PresentMon or CapFrameX",
        )));
    }
    let is_header = |line: &Line, separator| {
        let names = fields(line.text, separator);
        let is_fraps =
            matches!(names[..], ["Frame", time, ..] if known(time) == Some(RUNNING_TIME));
        let mut columns = names.into_iter().map(known);
        is_fraps || columns.any(|it| matches!(it, Some("msbetweenpresents" | "frametime")))
    };
    lines.iter().enumerate().find_map(|(index, line)| {
        let separator = [',', ';', '\t']
            .into_iter()
            .find(|&it| is_header(line, it))?;
        let (opening, rows) = lines.split_at(index + 1);
        Some(below(opening, rows, separator))
    })
}

/// The header is the last line of the `opening`.
fn below(opening: &[Line], rows: &[Line], separator: char) -> io::Result<Vec<Record>> {
    let header = fields(opening[opening.len() - 1].text, separator);
    let columns = header.iter().enumerate();
    let columns: Vec<_> = columns
        .filter_map(|(index, it)| Some((known(it)?, index)))
        .collect();
    // OCAT fills the last columns only in its first row.
    let (needed, expected) = (columns[columns.len() - 1].1 + 1, header.len());
    let (mut records, mut found_before) = (Vec::new(), expected);
    for row in rows {
        let fields = fields(row.text, separator);
        let found = fields.len();
        let is_blank_from = |first| fields.iter().skip(first).all(|it| it.is_empty());
        if is_blank_from(0) || opening.iter().any(|it| it.text == row.text) {
            continue;
        } else if row.is_cut && found < found_before {
            eprintln!(
                "warning: {}",
                row.error("it was cut short, and is left out")
            );
            continue;
        } else if found < needed || !is_blank_from(expected) {
            return Err(row.error(format!("it has {found} fields, and the header {expected}")));
        }
        found_before = found.min(expected);
        let fields = columns
            .iter()
            .map(|&(name, index)| (name, fields[index].into()));
        records.push(Record {
            place: format!("line {}", row.number),
            fields: fields.collect(),
        });
    }
    Ok(records)
}

/// A separator between quotes, as in a program's name, is part of its field.
fn fields(line: &str, separator: char) -> Vec<&str> {
    let mut quoted = false;
    let fields = line.split(|character| {
        quoted ^= character == '"';
        character == separator && !quoted
    });
    fields.map(|it| it.trim().trim_matches('"')).collect()
}

/// Each run has a list for each column, and stands in for a swap chain.
pub fn from_json(text: &str) -> io::Result<Vec<Record>> {
    let json: Value = serde_json::from_str(text)
        .map_err(|error| io::Error::other(format!("the JSON is damaged: {error}")))?;
    let program = json["Info"]["ProcessName"].as_str().unwrap_or_default();
    let runs = json["Runs"].as_array().map_or(1, Vec::len);
    let mut records = Vec::new();
    for run in 0..runs {
        let (data, place) = (
            &json["Runs"][run]["CaptureData"],
            format!("Runs[{run}].CaptureData"),
        );
        let error = |cause: String| io::Error::other(format!("{place}: {cause}"));
        let Some(frames) = data["MsBetweenPresents"].as_array().map(Vec::len) else {
            return Err(error(
                "there is no list MsBetweenPresents, as CapFrameX saves".into(),
            ));
        };
        let mut lists = Vec::new();
        for name in [
            "MsBetweenPresents",
            "MsInPresentAPI",
            "MsBetweenDisplayChange",
        ] {
            match data[name].as_array().filter(|it| !it.is_empty()) {
                Some(list) if list.len() != frames => {
                    let found = list.len();
                    return Err(error(format!(
                        "{name} has {found} values for {frames} frames"
                    )));
                }
                list => lists.extend(known(name).zip(list)),
            }
        }
        records.extend((0..frames).map(|frame| {
            let names = [
                ("application", program.into()),
                ("processid", format!("run {}", run + 1)),
            ];
            let times = lists.iter().map(|&(name, list)| match &list[frame] {
                it if it.is_null() || it == "NaN" => (name, "NA".into()),
                it => (name, it.to_string()),
            });
            Record {
                place: format!("{place}, frame {}", frame + 1),
                fields: times.chain(names).collect(),
            }
        }));
    }
    if runs > 1 {
        eprintln!("note: the log has {runs} runs; the first is taken unless --swap-chain is given");
    }
    Ok(records)
}
