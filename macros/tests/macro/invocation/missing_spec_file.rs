dusk_time::dusk_platform!(mybox, spec = "nowhere.toml");

fn main() {}
