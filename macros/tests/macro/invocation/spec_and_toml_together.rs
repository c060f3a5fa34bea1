dusk_time::dusk_platform!(psp, spec = "a.toml", toml = "");

fn main() {}
