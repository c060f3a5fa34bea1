dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    optional = true
    hz = 1000
"#);

fn main() {}
