//! Frame time, steps and animation error, as an SVG picture.

use dusk_time::Rate;

use crate::play::Row;
use crate::score;

const LEFT: f64 = 56.0;
const WIDTH: f64 = 680.0;
const MEASURED_COLOUR: &str = "#9aa0a6";
const RESULT_COLOUR: &str = "#1a66c2";

struct Panel {
    title: &'static str,
    top: f64,
    height: f64,
    /// The value at its top; the bottom is 0.
    most: f64,
}

pub fn svg(rows: &[Row], rate: Rate) -> String {
    let series = |value: fn(&Row) -> f64| rows.iter().map(value).collect::<Vec<_>>();
    let measured = series(|row| row.real.as_secs_f64() * 1e3);
    let used = series(|row| row.delta.as_secs_f64() * 1e3);
    let steps = series(|row| row.steps.into());
    // Even, so that the middle line has a whole number too.
    let ceiling = |values: &[f64]| (values.iter().fold(1.0, |a, &b| b.max(a)) / 2.0).ceil() * 2.0;
    let times = Panel {
        title: "frame time in ms: measured (grey), and after the policies (blue)",
        top: 30.0,
        height: 150.0,
        most: ceiling(&measured).max(ceiling(&used)),
    };
    let counts = Panel {
        title: "steps in each frame",
        top: 220.0,
        height: 70.0,
        most: ceiling(&steps),
    };
    let mut body = vec![
        times.axes(),
        times.line(&measured, MEASURED_COLOUR),
        times.line(&used, RESULT_COLOUR),
        counts.axes(),
        counts.line(&steps, RESULT_COLOUR),
    ];
    let mut height = 320.0;
    if rows.iter().any(|row| row.shown.is_some()) {
        let sizes = |errors: Vec<Option<f64>>| {
            let errors = errors.into_iter();
            errors
                .map(|it| it.map_or(0.0, f64::abs))
                .collect::<Vec<_>>()
        };
        let [before, after] = score::errors(rows, rate).map(sizes);
        let errors = Panel {
            title: "animation error in ms: before (grey), and after the policies (blue)",
            top: 330.0,
            height: 100.0,
            most: ceiling(&before).max(ceiling(&after)),
        };
        body.push(errors.axes());
        body.push(errors.line(&before, MEASURED_COLOUR));
        body.push(errors.line(&after, RESULT_COLOUR));
        height = 460.0;
    }
    body.push(text(LEFT, height - 12.0, "start", "frame 1"));
    body.push(text(
        LEFT + WIDTH,
        height - 12.0,
        "end",
        &rows.len().to_string(),
    ));
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 760 {height}' width='760' \
         height='{height}' font-family='sans-serif' font-size='12'>\n\
         <rect width='760' height='{height}' fill='white'/>\n{}</svg>\n",
        body.concat()
    )
}

impl Panel {
    fn y(&self, value: f64) -> f64 {
        self.top + self.height * (1.0 - value / self.most)
    }

    fn axes(&self) -> String {
        let level = |value: f64| {
            let y = self.y(value);
            let label = text(LEFT - 6.0, y + 4.0, "end", &value.to_string());
            format!("<path d='M{LEFT} {y}h{WIDTH}' stroke='#e3e3e3'/>\n{label}")
        };
        let levels = [0.0, self.most / 2.0, self.most].map(level);
        text(LEFT, self.top - 10.0, "start", self.title) + &levels.concat()
    }

    /// Each frame is a level stretch, since nothing lies between two frames.
    fn line(&self, values: &[f64], colour: &str) -> String {
        let stretch = WIDTH / values.len() as f64;
        let moves = values
            .iter()
            .map(|&value| format!("V{:.1}h{stretch:.5}", self.y(value)));
        let start = self.y(values.first().copied().unwrap_or(0.0));
        let moves: String = moves.collect();
        format!(
            "<path d='M{LEFT} {start:.1}{moves}' fill='none' stroke='{colour}' stroke-width='1.5'/>\n"
        )
    }
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x='{x}' y='{y}' text-anchor='{anchor}'>{words}</text>\n")
}
