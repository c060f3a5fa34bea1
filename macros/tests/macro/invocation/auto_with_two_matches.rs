dusk_time::dusk_platform!(auto, toml = r#"
    [platform.one]
    cfg = "all()"
    [platform.two]
    cfg = "not(any())"
"#);

fn main() {}
