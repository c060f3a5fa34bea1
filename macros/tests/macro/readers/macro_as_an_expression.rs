dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { macro = "F_CPU / 64" }
"#);

fn main() {}
