dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    posix = "CLOCK_MONOTONE"
"#);

fn main() {}
