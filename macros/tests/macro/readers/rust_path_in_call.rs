dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "crate::now"
    returns = "u64"
    hz = 1000
"#);

fn main() {}
