dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { variable = "rate", type = "u32" }
    hz_macro = "TICK_HZ"
"#);

fn main() {}
