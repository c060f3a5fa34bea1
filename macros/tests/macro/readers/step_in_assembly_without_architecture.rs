dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = 1000
    start = [{ asm = ["cli"] }]
"#);

fn main() {}
