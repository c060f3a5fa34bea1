dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    return_weight = 1000
    hz = 1000
"#);

fn main() {}
