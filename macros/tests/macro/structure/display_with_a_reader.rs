dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.display]
    hz = 60
    call = "WaitForBlank"
"#);

fn main() {}
