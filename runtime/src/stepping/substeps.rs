use crate::units::{Rate, Ticks};

/// Cuts a step or a frame into the fewest equal parts that run at `rate` or faster.
///
/// The parts add up to the whole, so nothing is carried and no sliver is left at the end.
///
/// ```
/// use dusk_time::{Span, hz, substeps};
///
/// let parts: Vec<_> = substeps(Span::from_millis(24), hz!(100)).collect();
/// assert_eq!(parts, [Span::from_millis(8).into(); 3]);
/// ```
pub fn substeps(length: impl Into<Ticks>, rate: Rate) -> impl ExactSizeIterator<Item = Ticks> {
    let length = length.into();
    let parts = length.grains().periods_to_cover(rate.cycle);
    let parts = usize::try_from(parts).unwrap_or(usize::MAX);
    core::iter::repeat_n(length / parts.max(1) as u64, parts)
}
