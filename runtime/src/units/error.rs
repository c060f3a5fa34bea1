use core::fmt;

/// A value that makes no sense as time, such as a rate of 0 or a negative scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueError(pub(crate) &'static str);

impl ValueError {
    pub(crate) const ZERO_PERIOD: Self = Self("a rate or period must be more than 0");
}

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl core::error::Error for ValueError {}
