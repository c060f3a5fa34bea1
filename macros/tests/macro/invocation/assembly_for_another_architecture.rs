dusk_time::dusk_platform!(wii_native, dynamic);

fn main() {
    dusk_time::Time::<Platform>::dynamic().update();
}
