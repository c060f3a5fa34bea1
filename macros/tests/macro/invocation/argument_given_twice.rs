dusk_time::dusk_platform!(psp, dynamic, dynamic);

fn main() {}
