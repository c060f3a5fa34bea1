//! Summaries of figures that vary from run to run.

#[derive(Clone, Copy)]
pub struct Spread {
    pub least: f64,
    pub median: f64,
    pub percentile_99: f64,
    pub most: f64,
}

impl Spread {
    /// There must be a sample.
    pub fn of(samples: impl IntoIterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = samples.into_iter().collect();
        sorted.sort_by(f64::total_cmp);
        let percentile = |percent: usize| sorted[(sorted.len() * percent).div_ceil(100) - 1];
        Self {
            least: sorted[0],
            median: percentile(50),
            percentile_99: percentile(99),
            most: percentile(100),
        }
    }
}
