use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime, civil};

use crate::date::{ClockError, DateTime, Epoch};

/// The same instant, in an unknown zone.
impl From<Timestamp> for Epoch {
    fn from(instant: Timestamp) -> Self {
        // Before 1970, jiff's fraction counts backwards.
        let (seconds, nanos) = match (instant.as_second(), instant.subsec_nanosecond()) {
            (seconds, nanos @ ..0) => (seconds - 1, nanos + 1_000_000_000),
            forwards => forwards,
        };
        Self::in_range(seconds, nanos as u32, None, false)
    }
}

/// The same instant, where an unknown zone counts as UTC. It fails within about two days of either
/// end of the range, where jiff has no instants.
impl TryFrom<Epoch> for Timestamp {
    type Error = ClockError;

    fn try_from(date: Epoch) -> Result<Self, ClockError> {
        let instant = Self::new(date.unix_seconds(), date.subsec_nanos() as i32);
        instant.map_err(|_| ClockError::OutOfRange)
    }
}

/// The same instant, with the zone's offset at that instant. `Etc/Unknown` is an unknown zone.
impl From<&ZonedDateTime> for Epoch {
    fn from(zoned: &ZonedDateTime) -> Self {
        let local = Self::from(zoned.datetime());
        let zone = (!zoned.time_zone().is_unknown()).then_some(zoned.offset().seconds());
        Self::in_range(local.local_seconds(), local.subsec_nanos(), zone, false)
    }
}

/// As from a reference.
impl From<ZonedDateTime> for Epoch {
    fn from(zoned: ZonedDateTime) -> Self {
        Self::from(&zoned)
    }
}

/// The same instant, in a zone of that fixed offset, or in `Etc/Unknown`. It fails where the
/// conversion to a [`Timestamp`] does.
///
/// ```
/// use dusk_time::Epoch;
/// use jiff::{ToSpan, ZonedDateTime};
///
/// let joined: Epoch = "2024-01-31T09:00:00+09:00".parse()?;
/// let renewal = ZonedDateTime::try_from(joined)?.checked_add(1.month()).unwrap();
/// assert_eq!(Epoch::from(renewal).to_string(), "2024-02-29T09:00:00+09:00");
/// # Ok::<(), dusk_time::ClockError>(())
/// ```
impl TryFrom<Epoch> for ZonedDateTime {
    type Error = ClockError;

    fn try_from(date: Epoch) -> Result<Self, ClockError> {
        let offset = date.zone_seconds().map(Offset::from_seconds).transpose();
        let offset = offset.map_err(|_| ClockError::OutOfRange)?;
        let zone = offset.map_or(TimeZone::unknown(), TimeZone::fixed);
        Ok(Self::new(date.try_into()?, zone))
    }
}

/// Local time in an unknown zone, as from [`Epoch::from_fields`].
impl From<civil::DateTime> for Epoch {
    fn from(local: civil::DateTime) -> Self {
        let fields = DateTime {
            year: local.year().into(),
            month: local.month() as u8,
            day: local.day() as u8,
            hours: local.hour() as u8,
            minutes: local.minute() as u8,
            seconds: local.second() as u8,
        };
        Self::in_range(
            fields.seconds_from_1970(),
            local.subsec_nanosecond() as u32,
            None,
            true,
        )
    }
}

/// The local date and time, without the zone. The two types cover the same years.
impl From<Epoch> for civil::DateTime {
    fn from(date: Epoch) -> Self {
        let it = date.date_time();
        civil::date(it.year as i16, it.month as i8, it.day as i8).at(
            it.hours as i8,
            it.minutes as i8,
            it.seconds as i8,
            date.subsec_nanos() as i32,
        )
    }
}
