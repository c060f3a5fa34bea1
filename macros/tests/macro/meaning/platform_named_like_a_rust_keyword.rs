dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.loop]
"#);

fn main() {}
