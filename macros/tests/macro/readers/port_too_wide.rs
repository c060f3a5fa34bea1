dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    registers = [{ port = 0x40, type = "u64" }]
    hz = 1000
"#);

fn main() {}
