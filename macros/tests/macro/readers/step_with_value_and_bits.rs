dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = 1000
    start = [{ address = 0x100, type = "u32", value = 1, set = 2 }]
"#);

fn main() {}
