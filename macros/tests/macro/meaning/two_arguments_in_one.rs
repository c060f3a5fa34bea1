dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    call = "MyBoxGetClock"
    args = [{ i32 = 0, out = "u64" }]
    hz = 1
    epoch = 1970-01-01
"#);

fn main() {}
