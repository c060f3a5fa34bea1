dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { call = "Mode", returns = "u8", choose = { 1 = 0 } }
"#);

fn main() {}
