use crate::units::Ticks;

/// One frame of a [`GameLoop`](crate::GameLoop). In tests, start from its default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// How many frames came before.
    pub number: u64,
    /// The real time since the last frame.
    pub real: Ticks,
    /// The game time since the last frame, after any clamp, scale and pause.
    pub game: Ticks,
    /// The fraction by which to blend the previous state with the current one, in `[0, 1)`.
    pub alpha: f32,
}
