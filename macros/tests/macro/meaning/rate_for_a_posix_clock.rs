dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    posix = "CLOCK_MONOTONIC"
    hz = 1000
"#);

fn main() {}
