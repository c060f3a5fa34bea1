dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    hz = 1000
"#);

fn main() {}
