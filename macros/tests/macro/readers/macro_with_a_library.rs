dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { macro = "F_CPU", link = "board" }
"#);

fn main() {}
