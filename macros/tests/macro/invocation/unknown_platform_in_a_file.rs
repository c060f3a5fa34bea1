dusk_time::dusk_platform!(my_box, spec = "../pass/consoles.toml");

fn main() {}
