dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { call = "Info", returns = "u32", points_to = [{ type = "u32", weight = 1 }] }
"#);

fn main() {}
