dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.display]
    hz = { choose = { 0 = 60, 1 = 50 } }
"#);

fn main() {}
