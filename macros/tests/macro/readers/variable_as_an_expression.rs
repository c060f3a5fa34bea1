dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    variable = "state.vblanks"
    type = "u32"
    hz = 60
"#);

fn main() {}
