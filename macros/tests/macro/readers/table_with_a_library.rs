dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    table = [5]
    returns = "u32"
    link = "playdate"
    hz = 1000
"#);

fn main() {}
