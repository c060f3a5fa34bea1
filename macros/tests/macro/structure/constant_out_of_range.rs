dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "MyBoxGetTicks"
    returns = "u32"
    hz = 1000
    args = [{ u8 = 256 }]
"#);

fn main() {}
