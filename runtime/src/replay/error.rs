use core::fmt;

/// Why a recording can't be played, or wasn't played as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The data doesn't start as a recording does.
    NotARecording,
    /// It has this version of the format, which this release doesn't know.
    UnknownVersion(u8),
    /// It stops before its end mark and checksum.
    Cut,
    /// The record or the checksum at this byte is wrong.
    Damaged(usize),
    /// At this byte, the game didn't ask its clock what it asked when it was recorded.
    Diverged(usize),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotARecording => f.write_str("this is not a dusk-time recording"),
            Self::UnknownVersion(version) => {
                write!(f, "the recording has format {version}; update dusk-time")
            }
            Self::Cut => f.write_str("the recording is cut short"),
            Self::Damaged(at) => write!(f, "the recording is damaged at or before byte {at}"),
            Self::Diverged(at) => write!(
                f,
                "the game left the recording at byte {at}: it asked for something else, or a \
                 clock of its own wraps only one of the recorder and the player"
            ),
        }
    }
}

impl core::error::Error for Error {}

/// The recorder's buffer filled up before the run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BufferFull<'a> {
    /// A good recording of the run up to there; empty if the buffer was under 14 bytes.
    pub partial: &'a [u8],
    pub(super) ends_in_readings: bool,
}

impl fmt::Display for BufferFull<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the recorder's buffer filled up")?;
        if self.ends_in_readings {
            f.write_str(
                " with readings; a frame cap makes many if a clock of your own wraps the \
                 recorder, and so does a limiter that is given the recorder",
            )?;
        }
        Ok(())
    }
}

impl core::error::Error for BufferFull<'_> {}
