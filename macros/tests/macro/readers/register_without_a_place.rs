dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    registers = [{ type = "u32" }]
    hz = 1000
"#);

fn main() {}
