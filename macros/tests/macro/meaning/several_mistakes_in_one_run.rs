dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "MyBoxGetTicks"
    returns = "u32"
    hz = 0
    bits = 48
    counts = "sideways"
    [platform.mybox.real]
    call = "MyBoxGetClock"
    returns = "u64"
    hz = 1
    [platform.other]
    extends = "pssp"
"#);

fn main() {}
