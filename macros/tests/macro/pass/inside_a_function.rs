#![forbid(unsafe_code)]
#![deny(warnings)]

macro_rules! choose {
    ($platform:ident, $name:ident, $spec:literal) => {
        dusk_time::dusk_platform!($platform, dynamic, name = $name, toml = $spec);
    };
}

fn main() {
    choose!(auto, Local, "format = 1");
    assert!(dusk_time::Epoch::now::<Local>().unwrap().year() >= 2020);
}
