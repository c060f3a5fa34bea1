dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    display = 60
"#);

fn main() {}
