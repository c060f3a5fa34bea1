dusk_time::dusk_platform!(switch, dynamic, link = false, toml = r#"
    [platform.switch.tick]
    call = "counter"
    returns = "u8"
    hz = "33513982/64"
    link = "missing"
"#);

#[unsafe(no_mangle)]
extern "C" fn counter() -> u8 {
    9
}

fn main() {
    use dusk_time::{Clock, hz};
    assert_eq!(Platform.start(), Some(hz!(33_513_982 / 64)));
    assert_eq!((Platform.ticks(), Platform.bits()), (Some(9), 8));
}
