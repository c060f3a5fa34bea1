dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.sleep]
    call = "Wait"
    args = [{ duration = "u32" }]
    one_unit = true
    hz = 60
"#);

fn main() {}
