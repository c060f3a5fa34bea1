dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    call = "MyBoxGetClock"
    args = [{ out = "u64" }]
    returns = "u32"
    ok = "non-negative"
    hz = 1
    epoch = 1970-01-01
"#);

fn main() {}
