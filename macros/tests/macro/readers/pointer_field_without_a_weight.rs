dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { call = "Info", points_to = [{ type = "u32" }] }
"#);

fn main() {}
