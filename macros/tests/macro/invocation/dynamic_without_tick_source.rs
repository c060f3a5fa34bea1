dusk_time::dusk_platform!(gamecube, dynamic);

fn main() {
    dusk_time::Time::<Platform>::dynamic().update();
}
