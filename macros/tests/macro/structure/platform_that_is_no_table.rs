dusk_time::dusk_platform!(mybox, toml = r#"
    [platform]
    name = "mybox"
"#);

fn main() {}
