dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    cfg = "target_os = mybox"
"#);

fn main() {}
