//! Linux, with SDL2's counter.

dusk_time::dusk_platform!(linux, dynamic);

fn main() {
    linux_guest::run(Platform::NAME, Platform);
}
