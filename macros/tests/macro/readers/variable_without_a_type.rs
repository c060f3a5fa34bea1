dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    variable = "vblanks"
    hz = 60
"#);

fn main() {}
