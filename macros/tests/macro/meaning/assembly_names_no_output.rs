dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    arch = "mips"
    asm = ["mfc0 {1}, $9"]
    outputs = [{ type = "u32" }]
    hz = 1000
"#);

fn main() {}
