dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.sleep]
    arch = "arm"
    asm = ["wfi"]
    hz = 1000
"#);

fn main() {}
