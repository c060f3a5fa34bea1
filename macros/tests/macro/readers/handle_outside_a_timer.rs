dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.sleep]
    call = "Wait"
    args = [{ handle = true }, { duration = "u32" }]
    hz = 1000
"#);

fn main() {}
