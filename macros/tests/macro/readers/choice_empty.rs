dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { call = "Mode", returns = "c_int", choose = {} }
"#);

fn main() {}
