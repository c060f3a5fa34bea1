dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    call = "MyBoxGetClock"
    args = [{ out = "u32", weight = 1000 }, { out = "u32" }]
    hz = 1
    epoch = 1970-01-01
"#);

fn main() {}
