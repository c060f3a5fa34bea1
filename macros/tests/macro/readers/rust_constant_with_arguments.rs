dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { rust = "crate::HZ", type = "u32", args = [{ u8 = 0 }] }
"#);

fn main() {}
