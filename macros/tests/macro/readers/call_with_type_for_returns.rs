dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    type = "u32"
    hz = 60
"#);

fn main() {}
