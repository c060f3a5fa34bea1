dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    calls = [
      { call = "GetDate", args = [{ out = "u16", is = "year" }, { out = "u8", is = "month" }, { out = "u8", is = "day" }] },
      { call = "GetTime", returns = "u32" },
    ]
"#);

fn main() {}
