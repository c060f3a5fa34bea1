dusk_time::dusk_platform!(mybox, dynamic, spec = "mistake_in_a_spec_file.toml");

fn main() {
    dusk_time::Time::<Platform>::dynamic().update();
}
