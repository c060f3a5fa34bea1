dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "MyBoxGetTicks"
    returns = "u32"
    hz = 1000
    [platform.mybox.real]
    call = "MyBoxGetTicks"
    returns = "u64"
    hz = 1
    epoch = 1970-01-01
"#);

fn main() {}
