//! How the Dusk files and the single header differ in spelling the same hooks.

use serde::Serialize;

use crate::model::Symbol;

/// The templates see this as `names`.
#[derive(Serialize)]
pub struct Dialect {
    rate: &'static str,
    date: &'static str,
    blank_date: &'static str,
    zone_known: &'static str,
    /// Whether a date says that it came from a clock that shows local time.
    marks_local: bool,
    time: &'static str,
    tm: &'static str,
    pub timespec: &'static str,
    /// What stands before the name of a POSIX function.
    pub library: &'static str,
    /// The header must also be C++, and has a layer of its own in place of `<time.h>`.
    pub is_header: bool,
}

pub const DUSK: Dialect = Dialect {
    rate: "dusktimerate_t",
    date: "dusktimecalendar_t",
    blank_date: "{0, 0, 0, false}",
    zone_known: "zoneKnown",
    marks_local: false,
    time: "time_t",
    tm: "struct tm",
    timespec: "struct timespec",
    library: "",
    is_header: false,
};

pub const HEADER: Dialect = Dialect {
    rate: "dusk_rate",
    date: "dusk_date",
    blank_date: "{0, 0, 0, false, false}",
    zone_known: "zone_known",
    marks_local: true,
    time: "dusk_hook_time",
    tm: "dusk_hook_tm",
    timespec: "dusk_hook_timespec",
    library: "dusk_hook_",
    is_header: true,
};

/// From `linux/time.h`, where they are part of the kernel's stable interface.
const CLOCKS_ON_LINUX: [(&str, u8); 6] = [
    ("CLOCK_REALTIME", 0),
    ("CLOCK_MONOTONIC", 1),
    ("CLOCK_MONOTONIC_RAW", 4),
    ("CLOCK_REALTIME_COARSE", 5),
    ("CLOCK_MONOTONIC_COARSE", 6),
    ("CLOCK_BOOTTIME", 7),
];

/// Clocks whose names `_POSIX_C_SOURCE` or `_XOPEN_SOURCE` hides, each with the macro of its system
/// and its number there. They are from Apple's `_time.h` and FreeBSD's `sys/_clock_id.h`.
pub const HIDDEN_CLOCKS: [(&str, &str, u8); 5] = [
    ("CLOCK_MONOTONIC_RAW", "__APPLE__", 4),
    ("CLOCK_UPTIME_RAW", "__APPLE__", 8),
    ("CLOCK_UPTIME", "__FreeBSD__", 5),
    ("CLOCK_REALTIME_COARSE", "__FreeBSD__", 10),
    ("CLOCK_MONOTONIC_COARSE", "__FreeBSD__", 12),
];

impl Dialect {
    /// The Dusk hooks have a file to themselves, where no header is in anyone's way.
    pub fn isolates(&self, symbol: &Symbol) -> bool {
        self.is_header && symbol.isolated
    }

    pub fn clock(&self, name: &str) -> String {
        let number = CLOCKS_ON_LINUX
            .iter()
            .find(|it| self.is_header && it.0 == name);
        number.map_or(name.to_owned(), |(_, number)| {
            format!("DUSK_TIME_CLOCK({name}, {number})")
        })
    }

    /// The initialiser of a struct or a union that is all zeros.
    pub fn zeroed(&self) -> &'static str {
        if self.is_header {
            "DUSK_TIME_ZEROED"
        } else {
            "{0}"
        }
    }

    /// An argument that is to take whatever type the SDK's header gives its parameter.
    pub fn loose(&self, argument: String) -> String {
        if self.is_header {
            format!("DUSK_TIME_LOOSE({argument})")
        } else {
            argument
        }
    }
}
