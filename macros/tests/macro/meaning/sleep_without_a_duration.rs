dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.sleep]
    call = "MyBoxSleep"
    hz = 1000
"#);

fn main() {}
