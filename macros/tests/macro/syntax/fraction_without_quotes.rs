dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "MyBoxGetTicks"
    returns = "u32"
    hz = 33513982/64
"#);

fn main() {}
