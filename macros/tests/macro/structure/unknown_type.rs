dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "MyBoxGetTicks"
    returns = "uint32_t"
    hz = 1000
"#);

fn main() {}
