dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    call = "MyBoxGetClock"
    returns = "u64"
    hz = 1
    epoch = 2000
"#);

fn main() {}
