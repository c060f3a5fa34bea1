//! The results, as a Markdown table.

use crate::spread::Spread;

const HEADINGS: [&str; 9] = [
    "Work",
    "Unit",
    "Ours",
    "Against",
    "Theirs",
    "Ratio",
    "Goal",
    "Result",
    "Wall time, ours / theirs",
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    NoGoal,
    Met,
    Missed,
    Skipped,
}

impl Verdict {
    pub fn of(met: bool) -> Self {
        if met { Self::Met } else { Self::Missed }
    }
}

/// A number, and how to show it.
pub struct Figure {
    value: f64,
    text: String,
}

impl Figure {
    pub fn new(value: f64, decimals: usize) -> Self {
        let text = format!("{value:.decimals$}");
        Self { value, text }
    }

    /// The median, shown with the range.
    pub fn of_repeats(repeats: impl IntoIterator<Item = f64>, decimals: usize) -> Self {
        let Spread {
            least,
            median,
            most,
            ..
        } = Spread::of(repeats);
        Self {
            value: median,
            text: format!("{median:.decimals$} ({least:.decimals$}–{most:.decimals$})"),
        }
    }
}

#[derive(Default)]
pub struct Line {
    pub work: String,
    pub unit: &'static str,
    pub ours: String,
    pub against: &'static str,
    pub theirs: String,
    pub ratio: String,
    pub goal: String,
    pub verdict: Verdict,
    pub wall_time: String,
}

impl Line {
    /// `goal` is the largest ratio that meets it.
    pub fn ratio(
        work: &str,
        unit: &'static str,
        ours: Figure,
        against: &'static str,
        theirs: Figure,
        goal: Option<f64>,
    ) -> Self {
        let ratio = ours.value / theirs.value;
        Self {
            work: work.to_owned(),
            unit,
            ours: ours.text,
            against,
            theirs: theirs.text,
            ratio: format!("{ratio:.3}"),
            goal: goal.map_or_else(String::new, |most| format!("≤ {most}")),
            verdict: goal.map_or(Verdict::NoGoal, |most| Verdict::of(ratio <= most)),
            wall_time: String::new(),
        }
    }

    /// A figure with no peer. `most` is the largest that meets its goal.
    pub fn alone(work: &str, unit: &'static str, ours: Figure, most: Option<f64>) -> Self {
        let line = Self {
            work: work.to_owned(),
            unit,
            ours: ours.text,
            ..Self::default()
        };
        match most {
            Some(most) => line.with_limit(ours.value, most),
            None => line,
        }
    }

    /// Sets a goal for the figure itself, and not for its ratio.
    pub fn with_limit(self, ours: f64, most: f64) -> Self {
        Self {
            goal: format!("≤ {most} {}", self.unit),
            verdict: Verdict::of(ours <= most),
            ..self
        }
    }

    pub fn with_wall_time(self, wall_time: String) -> Self {
        Self { wall_time, ..self }
    }

    fn cells(&self) -> [&str; HEADINGS.len()] {
        let verdict = match self.verdict {
            Verdict::NoGoal => "",
            Verdict::Met => "met",
            Verdict::Missed => "missed",
            Verdict::Skipped => "skipped",
        };
        [
            &self.work,
            self.unit,
            &self.ours,
            self.against,
            &self.theirs,
            &self.ratio,
            &self.goal,
            verdict,
            &self.wall_time,
        ]
    }
}

pub fn render(lines: &[Line]) -> String {
    let mut rows = vec![HEADINGS];
    rows.extend(lines.iter().map(Line::cells));
    let widths: [usize; HEADINGS.len()] = std::array::from_fn(|column| {
        let widths = rows.iter().map(|row| row[column].chars().count());
        widths.max().unwrap_or(0)
    });
    let rules = widths.map(|width| "-".repeat(width));
    rows.insert(1, rules.each_ref().map(String::as_str));

    let mut text = String::new();
    for row in rows {
        for (cell, width) in row.iter().zip(widths) {
            text += &format!("| {cell:width$} ");
        }
        text += "|\n";
    }
    text
}
