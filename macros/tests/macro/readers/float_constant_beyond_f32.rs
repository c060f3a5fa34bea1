dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    args = [{ f32 = 1e39 }]
    hz = 60
"#);

fn main() {}
