//! The proleptic Gregorian calendar, in which year 0 exists.

/// -9999-01-01 00:00:00 and 9999-12-31 23:59:59, in seconds from 1970.
pub(super) const FIRST_SECOND: i64 = -377_705_116_800;
pub(super) const LAST_SECOND: i64 = 253_402_300_799;

const SECONDS_PER_DAY: u64 = 86_400;
const DAYS_PER_400_YEARS: u32 = 146_097;
/// Counting from 1 March -10000 makes every date positive, and puts leap days last in their year.
const ORIGIN_YEAR: i32 = -10_000;
const ORIGIN_TO_1970: i64 = (25 * DAYS_PER_400_YEARS as i64 + 719_468) * SECONDS_PER_DAY as i64;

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
    #[inline(always)]
    pub(super) const fn at(seconds_from_1970: i64) -> Self {
        let (days, second_of_day) = days_and_seconds(seconds_from_1970);

        let quarter_days = 4 * days + 3;
        let centuries = quarter_days / DAYS_PER_400_YEARS;
        // Put back the leap days that centuries skip, so that every fourth year has one.
        let julian = quarter_days + 4 * (centuries - centuries / 4);
        let (years, day_of_year) = (julian / 1461, julian % 1461 / 4);
        let month_and_day = 2141 * day_of_year + 197_913;
        let (month, day) = (month_and_day >> 16, (month_and_day & 0xFFFF) / 2141 + 1);
        let next_year = month > 12;

        // Fixed point, with 32 bits of fraction.
        let hours = second_of_day as u64 * (1_u64 << 32).div_ceil(3600);
        let minutes = hours as u32 as u64 * 60;
        let seconds = minutes as u32 as u64 * 60;
        Self {
            year: ORIGIN_YEAR + years as i32 + next_year as i32,
            month: if next_year { month - 12 } else { month } as u8,
            day: day as u8,
            hours: (hours >> 32) as u8,
            minutes: (minutes >> 32) as u8,
            seconds: (seconds >> 32) as u8,
        }
    }
}

#[inline(always)]
const fn days_and_seconds(seconds_from_1970: i64) -> (u32, u32) {
    let seconds = (seconds_from_1970 + ORIGIN_TO_1970) as u64;
    (
        (seconds / SECONDS_PER_DAY) as u32,
        (seconds % SECONDS_PER_DAY) as u32,
    )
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
        match days_and_seconds(seconds_from_1970).0 % 7 {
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
