dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.my-box]
"#);

fn main() {}
