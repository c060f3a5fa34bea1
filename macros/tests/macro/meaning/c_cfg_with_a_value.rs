dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    c_cfg = 'target_os = "mybox"'
"#);

fn main() {}
