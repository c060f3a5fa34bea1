//! Functions that built-in entries name, as `dusk_time::hooks::...`. They are no stable interface.

#[cfg(feature = "std")]
pub use standard::*;
#[cfg(all(
    feature = "wasm-bindgen",
    target_family = "wasm",
    target_os = "unknown"
))]
pub use web::*;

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

/// Pages, workers and node all have these globals, so nothing here goes through `window`.
#[cfg(all(
    feature = "wasm-bindgen",
    target_family = "wasm",
    target_os = "unknown"
))]
mod web {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        /// Milliseconds since the page, worker or process started.
        #[wasm_bindgen(js_namespace = performance, js_name = now)]
        pub fn web_ticks() -> f64;

        type Date;

        #[wasm_bindgen(static_method_of = Date)]
        fn now() -> f64;

        #[wasm_bindgen(constructor)]
        fn new(unix_milliseconds: f64) -> Date;

        #[wasm_bindgen(method, js_name = getTimezoneOffset)]
        fn minutes_west(this: &Date) -> f64;
    }

    /// Milliseconds since 1970.
    pub fn web_date() -> f64 {
        Date::now()
    }

    /// Minutes west of UTC at that instant.
    pub fn web_zone(unix_milliseconds: f64) -> f64 {
        Date::new(unix_milliseconds).minutes_west()
    }
}
