dusk_time::dusk_platform!(gamcube, dynamic, toml = "");

fn main() {
    dusk_time::Time::<Platform>::dynamic().update();
}
