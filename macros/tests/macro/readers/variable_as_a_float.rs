dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    variable = "seconds"
    type = "f32"
    hz = 1
"#);

fn main() {}
