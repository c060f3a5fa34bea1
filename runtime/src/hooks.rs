//! Functions that built-in entries name, as `dusk_time::hooks::...`. They are no stable interface.

#[cfg(feature = "std")]
pub use standard::*;

#[cfg(feature = "std")]
mod standard {
    extern crate std;

    use std::sync::OnceLock;
    use std::time::{Duration, Instant, SystemTime};

    /// With no system under it, `std` has these functions, but they panic.
    const HAS_SYSTEM: bool = !cfg!(target_os = "unknown");

    /// Nanoseconds since the first call.
    pub fn std_ticks() -> Option<u64> {
        static FIRST: OnceLock<Instant> = OnceLock::new();
        HAS_SYSTEM.then(|| FIRST.get_or_init(Instant::now).elapsed().as_nanos() as u64)
    }

    /// Nanoseconds since 1970, from the year 1678 to 2262.
    pub fn std_date() -> Option<i64> {
        match HAS_SYSTEM
            .then(SystemTime::now)?
            .duration_since(SystemTime::UNIX_EPOCH)
        {
            Ok(since) => since.as_nanos().try_into().ok(),
            Err(before) => i64::try_from(before.duration().as_nanos())
                .ok()
                .map(|it| -it),
        }
    }

    /// Sleeps for at least this long.
    pub fn std_sleep(nanoseconds: u64) {
        if HAS_SYSTEM {
            std::thread::sleep(Duration::from_nanos(nanoseconds));
        }
    }
}
