dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    registers = [{ address = 0x0400_0109, type = "u16" }]
    hz = 1000
"#);

fn main() {}
