use chrono::{DateTime, FixedOffset, NaiveDateTime, Offset, TimeZone, Utc};

use crate::date::{ClockError, Epoch};

/// The same instant, with the zone's offset at that instant. A leap second becomes second 59. It
/// fails outside the years −9999 to 9999.
impl<Zone: TimeZone> TryFrom<DateTime<Zone>> for Epoch {
    type Error = ClockError;

    fn try_from(date: DateTime<Zone>) -> Result<Self, ClockError> {
        let zone = date.offset().fix().local_minus_utc();
        let local = date.timestamp() + i64::from(zone);
        Self::new(local, fraction(&date), Some(zone), false)
    }
}

/// The same instant, where an unknown zone counts as UTC.
impl From<Epoch> for DateTime<Utc> {
    fn from(date: Epoch) -> Self {
        utc(date.unix_seconds(), date.subsec_nanos())
    }
}

/// The same instant and offset, where an unknown zone counts as UTC. It fails if the zone is a day
/// or more from UTC.
///
/// ```
/// use chrono::{DateTime, FixedOffset, Months};
/// use dusk_time::Epoch;
///
/// let joined: Epoch = "2024-01-31T09:00:00+09:00".parse()?;
/// let renewal = DateTime::<FixedOffset>::try_from(joined)? + Months::new(1);
/// assert_eq!(Epoch::try_from(renewal)?.to_string(), "2024-02-29T09:00:00+09:00");
/// # Ok::<(), dusk_time::ClockError>(())
/// ```
impl TryFrom<Epoch> for DateTime<FixedOffset> {
    type Error = ClockError;

    fn try_from(date: Epoch) -> Result<Self, ClockError> {
        let zone = FixedOffset::east_opt(date.zone_seconds().unwrap_or(0));
        Ok(DateTime::<Utc>::from(date).with_timezone(&zone.ok_or(ClockError::OutOfRange)?))
    }
}

/// Local time in an unknown zone, as from [`Epoch::from_fields`]. A leap second becomes second 59.
/// It fails outside the years −9999 to 9999.
impl TryFrom<NaiveDateTime> for Epoch {
    type Error = ClockError;

    fn try_from(local: NaiveDateTime) -> Result<Self, ClockError> {
        let local = local.and_utc();
        Self::from_local(local.timestamp(), fraction(&local))
    }
}

/// The local date and time, without the zone.
impl From<Epoch> for NaiveDateTime {
    fn from(date: Epoch) -> Self {
        utc(date.local_seconds(), date.subsec_nanos()).naive_utc()
    }
}

/// chrono counts a leap second as more nanoseconds of the second before it.
fn fraction<Zone: TimeZone>(date: &DateTime<Zone>) -> u32 {
    date.timestamp_subsec_nanos() % 1_000_000_000
}

fn utc(seconds: i64, nanos: u32) -> DateTime<Utc> {
    DateTime::from_timestamp(seconds, nanos).expect("chrono covers far more years")
}
