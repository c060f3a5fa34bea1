//! The entry for any Unix.

dusk_time::dusk_platform!(posix, dynamic);

fn main() {
    linux_guest::run(Platform::NAME, Platform);
}
