dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { call = "Mode", returns = "f32", choose = { 1 = 50 } }
"#);

fn main() {}
