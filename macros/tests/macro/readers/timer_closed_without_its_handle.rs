dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.sleep]
    posix = "nanosleep"
    timer.hz = 1000
    timer.open = { call = "Open" }
    timer.wait = [{ call = "Wait", args = [{ handle = true }, { duration = "u32" }] }]
    timer.close = { call = "Close" }
"#);

fn main() {}
