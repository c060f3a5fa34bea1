dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    hz = 1
    epoch = 2000-01-01
    registers = [
      { address = 0x1000, type = "u8", weight = 60 },
      { address = 0x1001, type = "u8", weight = 1, bits = 6 },
    ]
"#);

fn main() {}
