use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::date::{ClockError, Epoch};

/// The same instant, in an unknown zone. It fails outside the years −9999 to 9999.
///
/// ```
/// use std::time::{Duration, UNIX_EPOCH};
///
/// let modified = UNIX_EPOCH + Duration::from_secs(1_700_000_000);
/// let date = dusk_time::Epoch::try_from(modified)?.with_zone(3600)?;
/// assert_eq!(date.to_string(), "2023-11-14T23:13:20+01:00");
/// assert_eq!(date.try_into(), Ok(modified));
/// # Ok::<(), dusk_time::ClockError>(())
/// ```
impl TryFrom<SystemTime> for Epoch {
    type Error = ClockError;

    fn try_from(time: SystemTime) -> Result<Self, ClockError> {
        let whole = |it: Duration| i64::try_from(it.as_secs()).map_err(|_| ClockError::OutOfRange);
        match time.duration_since(UNIX_EPOCH).map_err(|it| it.duration()) {
            Ok(after) => Self::from_unix(whole(after)?, after.subsec_nanos()),
            Err(before) => match before.subsec_nanos() {
                0 => Self::from_unix(-whole(before)?, 0),
                nanos => Self::from_unix(-whole(before)? - 1, 1_000_000_000 - nanos),
            },
        }
    }
}

/// The same instant, where an unknown zone counts as UTC. It fails if the system's type can't hold
/// the date, as on Windows before 1601.
impl TryFrom<Epoch> for SystemTime {
    type Error = ClockError;

    fn try_from(date: Epoch) -> Result<Self, ClockError> {
        let seconds = Duration::from_secs(date.unix_seconds().unsigned_abs());
        let whole = match date.unix_seconds() {
            ..0 => UNIX_EPOCH.checked_sub(seconds),
            _ => UNIX_EPOCH.checked_add(seconds),
        };
        let nanos = Duration::from_nanos(date.subsec_nanos().into());
        whole
            .and_then(|it| it.checked_add(nanos))
            .ok_or(ClockError::OutOfRange)
    }
}
