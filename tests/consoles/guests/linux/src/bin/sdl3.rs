//! SDL3's clocks.

dusk_time::dusk_platform!(sdl3, dynamic);

fn main() {
    linux_guest::run(Platform::NAME, Platform);
}
