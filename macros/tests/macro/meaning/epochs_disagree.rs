dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    call = "MyBoxGetClock"
    returns = "u64"
    hz = 1
    epoch = 2000-01-01
    epoch_offset = 946_684_000
"#);

fn main() {}
