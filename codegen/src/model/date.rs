//! A date that a clock gives in fields.

/// One field: its bits are shifted right, masked, read as BCD or multiplied, and added to, in that order.
#[derive(Clone, Copy, Debug)]
pub struct DateField {
    pub is: DatePart,
    pub shift: u32,
    pub mask: Option<u64>,
    pub bcd: bool,
    pub multiply_by: u8,
    pub add: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DatePart {
    Year,
    Month,
    Day,
    Hour,
    Minute,
    Second,
    /// Unless it is 0, the clock has failed.
    Error,
    /// If it is 0, the clock has failed.
    Valid,
    /// Unless it is 0, the registers are read again.
    Busy,
}

use DatePart::*;

impl DatePart {
    /// A date has each of these once.
    pub const NUMBERS: [Self; 6] = [Year, Month, Day, Hour, Minute, Second];
    pub const NAMES: &[&str] = &[
        "year", "month", "day", "hour", "minute", "second", "error", "valid", "busy",
    ];

    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::NUMBERS.into_iter().chain([Error, Valid, Busy]);
        all.find(|it| it.name() == name)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}
