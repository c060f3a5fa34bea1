dusk_time::dusk_platform!(mybox, toml = r#"
    [platform."../../mybox"]
"#);

fn main() {}
