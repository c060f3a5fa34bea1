dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    asm = ["mfc0 {0}, $9"]
    outputs = [{ type = "u32" }]
    hz = 1000
"#);

fn main() {}
