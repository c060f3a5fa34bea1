dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    table = [0, -1]
    returns = "u32"
    hz = 1000
"#);

fn main() {}
