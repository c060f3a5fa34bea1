dusk_time::dusk_platform!();

fn main() {}
