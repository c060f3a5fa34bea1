//! The proleptic Gregorian calendar, in which year 0 exists.

use crate::processor::reciprocals::{hours_minutes_seconds, hundreds, quotient};

/// -9999-01-01 00:00:00 and 9999-12-31 23:59:59, in seconds from 1970.
pub(super) const FIRST_SECOND: i64 = -377_705_116_800;
pub(super) const LAST_SECOND: i64 = 253_402_300_799;

pub(super) const SECONDS_PER_DAY: u32 = 86_400;
const DAYS_PER_400_YEARS: u32 = 146_097;
/// Counting from 1 March -10000 makes every date positive, and puts leap days last in their year.
const ORIGIN_YEAR: i32 = -10_000;
const DAYS_TO_1970: i32 = 25 * DAYS_PER_400_YEARS as i32 + 719_468;
const ORIGIN_TO_1970: i64 = DAYS_TO_1970 as i64 * SECONDS_PER_DAY as i64;

/// The fields of a date and time of day, from [`Epoch::date_time`](crate::Epoch::date_time).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct DateTime {
    /// -9999 to 9999.
    pub year: i32,
    /// 1 to 12.
    pub month: u8,
    /// 1 to 31.
    pub day: u8,
    /// 0 to 23.
    pub hours: u8,
    /// 0 to 59.
    pub minutes: u8,
    /// 0 to 59.
    pub seconds: u8,
}

impl DateTime {
    /// Uses the method of Neri and Schneider, "Euclidean affine functions and their application to
    /// calendar algorithms": each product holds a quotient above and a remainder below.
    #[inline]
    pub(super) const fn at(seconds_from_1970: i64) -> Self {
        let (days, second_of_day) = days_and_seconds(seconds_from_1970);

        let quarter_days = 4 * days + 3;
        let centuries = quotient::<DAYS_PER_400_YEARS>(quarter_days);
        // Put back the leap days that centuries skip, so that every fourth year has one.
        let julian = quarter_days + 4 * (centuries - centuries / 4);
        let years = quotient::<1461>(julian);
        let day_of_year = (julian - years * 1461) / 4;
        let month_and_day = 2141 * day_of_year + 197_913;
        let month = month_and_day >> 16;
        let day = (((month_and_day & 0xFFFF) * 31_345) >> 26) + 1; // Divides by 2141.
        let next_year = month > 12;

        let (hours, minutes, seconds) = hours_minutes_seconds(second_of_day);
        Self {
            year: ORIGIN_YEAR + years as i32 + next_year as i32,
            month: if next_year { month - 12 } else { month } as u8,
            day: day as u8,
            hours,
            minutes,
            seconds,
        }
    }

    /// The inverse of [`at`](Self::at), for fields that are in range.
    pub(crate) const fn seconds_from_1970(&self) -> i64 {
        let years = (self.year - ORIGIN_YEAR) as u32 - (self.month < 3) as u32;
        let centuries = hundreds(years);
        let leap_days = years / 4 - centuries + centuries / 4;
        let days = 365 * years + leap_days + self.days_since_1_march();
        let second = (self.hours as u32 * 60 + self.minutes as u32) * 60 + self.seconds as u32;
        days as i64 * SECONDS_PER_DAY as i64 + second as i64 - ORIGIN_TO_1970
    }

    const fn days_since_1_march(&self) -> u32 {
        let month = self.month as u32 + if self.month < 3 { 12 } else { 0 };
        (979 * month - 2919) / 32 + self.day as u32 - 1
    }

    pub(super) const fn day_of_year(&self) -> u16 {
        let days = self.days_since_1_march() as u16;
        match self.month {
            ..3 => days - 305,
            _ => days + 60 + is_leap_year(self.year) as u16,
        }
    }
}

/// The days from 1970, rounded down, and the second of the day.
pub(super) const fn day_and_second(seconds_from_1970: i64) -> (i32, u32) {
    let (days, second) = days_and_seconds(seconds_from_1970);
    (days as i32 - DAYS_TO_1970, second)
}

pub(super) const fn days_in_month(year: i32, month: u8) -> u8 {
    match month {
        2 => 28 + is_leap_year(year) as u8,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// The days since the origin, and the second of the day.
#[inline]
const fn days_and_seconds(seconds_from_1970: i64) -> (u32, u32) {
    let seconds = (seconds_from_1970 + ORIGIN_TO_1970) as u64;
    // A day is 675 << 7 seconds. The reciprocal is exact for every date in range, and spares
    // 32-bit processors a library division.
    let days = ((seconds >> 7) * (1_u64 << 41).div_ceil(675)) >> 41;
    let midnight = (days as u32).wrapping_mul(SECONDS_PER_DAY);
    (days as u32, (seconds as u32).wrapping_sub(midnight))
}

/// A day of the week. As an integer it is 1 for Monday to 7 for Sunday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Weekday {
    Monday = 1,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Weekday {
    pub(super) const fn at(seconds_from_1970: i64) -> Self {
        let (days, _) = days_and_seconds(seconds_from_1970);
        match days - 7 * quotient::<7>(days) {
            0 => Self::Wednesday,
            1 => Self::Thursday,
            2 => Self::Friday,
            3 => Self::Saturday,
            4 => Self::Sunday,
            5 => Self::Monday,
            _ => Self::Tuesday,
        }
    }
}

/// Whether a year has a 29 February.
pub const fn is_leap_year(year: i32) -> bool {
    year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
}
