dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    registers = [
        { address = 0x4000, type = "u8", is = "year" },
        { address = 0x4001, type = "u8", is = "month" },
        { address = 0x4002, type = "u8", is = "day" },
        { address = 0x4003, type = "u8", is = "minute" },
        { address = 0x4004, type = "u8", is = "second" },
        { address = 0x4005, type = "u8", is = "hour12" },
    ]
"#);

fn main() {}
