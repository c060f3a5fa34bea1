dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    rust = "now"
    returns = "u64"
    hz = 1000
"#);

fn main() {}
