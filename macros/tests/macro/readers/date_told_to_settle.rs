dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    registers = [
      { address = 0x100, type = "u8", is = "year" },
      { address = 0x100, type = "u8", is = "month" },
      { address = 0x100, type = "u8", is = "day" },
      { address = 0x100, type = "u8", is = "hour" },
      { address = 0x100, type = "u8", is = "minute" },
      { address = 0x100, type = "u8", is = "second" },
    ]
    settle = true
"#);

fn main() {}
