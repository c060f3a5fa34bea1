dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    hz = 1000
"#);

fn main() {}
