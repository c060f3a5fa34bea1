dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    call = "time"
    returns = "i64"
    hz = 1
    epoch = 1970-01-01
    [platform.mybox.zone]
    posix = "localtime_r"
"#);

fn main() {}
