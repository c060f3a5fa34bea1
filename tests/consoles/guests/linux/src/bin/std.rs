//! Rust's own clocks: by name on Linux, and through `auto` where no other entry matches.

#[cfg(target_os = "linux")]
dusk_time::dusk_platform!(std, dynamic);
#[cfg(not(target_os = "linux"))]
dusk_time::dusk_platform!(auto, dynamic);

// The feature must not change what `auto` picks where an entry matches.
#[cfg(target_os = "linux")]
dusk_time::dusk_platform!(auto, name = Usual);
#[cfg(target_os = "linux")]
const _: () = assert!(matches!(Usual::NAME.as_bytes(), b"linux_native"));
const _: () = assert!(matches!(Platform::NAME.as_bytes(), b"std"));

fn main() {
    linux_guest::run(Platform::NAME, Platform);
}
