dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    macro = "TCNT1"
    hz = 1000
"#);

fn main() {}
