dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.display]
    hz = { call = "GetRefreshRate", returns = "f32" }
"#);

fn main() {}
