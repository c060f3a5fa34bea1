dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.sleep]
    call = "Wait"
    args = [{ duration = "f32" }]
    hz = { call = "Rate", returns = "u32" }
"#);

fn main() {}
