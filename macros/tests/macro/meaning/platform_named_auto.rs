dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.auto]
"#);

fn main() {}
