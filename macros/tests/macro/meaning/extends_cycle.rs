dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    extends = "other"
    [platform.other]
    extends = "mybox"
"#);

fn main() {}
