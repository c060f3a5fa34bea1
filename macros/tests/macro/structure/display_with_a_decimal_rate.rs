dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.display]
    hz = 59.94
"#);

fn main() {}
