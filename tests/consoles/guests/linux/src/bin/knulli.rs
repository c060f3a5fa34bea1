//! A Knulli handheld, with SDL2's counter.

dusk_time::dusk_platform!(knulli, dynamic);

fn main() {
    linux_guest::run(Platform::NAME, Platform);
}
