dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Seconds"
    returns = "f32"
    hz = { call = "Mode", returns = "u8", choose = { 1 = 50 } }
"#);

fn main() {}
