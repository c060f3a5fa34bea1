dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    table = [5]
    hz = 1000
"#);

fn main() {}
