dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    call = "ReadClock"
    args = [{ fields = [
      { type = "u8", is = "year", mask = 0x1FF },
      { type = "u8", is = "month" },
      { type = "u8", is = "day" },
      { type = "u8", is = "hour" },
      { type = "u8", is = "minute" },
      { type = "u8", is = "second" },
    ] }]
"#);

fn main() {}
