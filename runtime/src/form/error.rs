use core::fmt;

/// Why a part can't be saved or loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The buffer is shorter than the part's [`BYTES`](crate::save::Save::BYTES).
    NoRoom,
    /// It starts with 0 or 255, as memory does that was never written.
    Blank,
    /// It has this version of the format, which this release doesn't know.
    UnknownVersion(u8),
    /// It holds another kind of part.
    OtherPart,
    /// It stops before its end.
    Cut,
    /// It has changed since it was written.
    Damaged,
    /// It is undamaged, but no part could have been in that state.
    Impossible,
    /// It is of a queue with more places, however few its events, or of a schedule with another number of tasks.
    OtherSize,
    /// It has an event or a task whose number the game's type doesn't take.
    UnknownName(u32),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoRoom => "the buffer is too short for the save",
            Self::Blank => "there is no save here",
            Self::UnknownVersion(it) => return write!(f, "the save has format {it}; update dusk-time"),
            Self::OtherPart => "the save holds another kind of part",
            Self::Cut => "the save is cut short",
            Self::Damaged => "the save is damaged",
            Self::Impossible => "the save holds a state that this part can't have",
            Self::OtherSize => "the save is of a queue with more places, or a schedule with another number of tasks",
            Self::UnknownName(it) => return write!(f, "the save has event or task {it}, which the game lacks"),
        })
    }
}

impl core::error::Error for Error {}
