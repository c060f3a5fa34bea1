dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    registers = [{ port = 0x40, address = 0x40, type = "u8" }]
    hz = 1000
"#);

fn main() {}
