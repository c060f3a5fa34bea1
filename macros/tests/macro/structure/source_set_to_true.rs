dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    tick = true
"#);

fn main() {}
