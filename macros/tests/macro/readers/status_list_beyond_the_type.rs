dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    args = [{ out = "u32" }]
    returns = "u8"
    ok = [0, 256]
    hz = 1000
"#);

fn main() {}
