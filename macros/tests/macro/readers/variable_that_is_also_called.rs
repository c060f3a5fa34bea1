dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    variable = "vblanks"
    type = "u32"
    hz = { call = "vblanks", returns = "u32" }
"#);

fn main() {}
