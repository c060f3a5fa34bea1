//! Whichever entry `auto` picks on Linux.

dusk_time::dusk_platform!(auto, dynamic);

fn main() {
    linux_guest::run(Platform::NAME, Platform);
}
