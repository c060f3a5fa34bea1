dusk_time::dusk_platform!("psp");

fn main() {}
