dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "MyBoxGetTicks"
    returns = "u32"
    hz = 1000
    registers = [{ address = 0x100, type = "u32" }]
"#);

fn main() {}
