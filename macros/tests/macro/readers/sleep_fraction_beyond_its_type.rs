dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.sleep]
    call = "Nap"
    args = [{ struct = [{ seconds = "u32" }, { fraction = "u16" }] }]
    hz = 1_000_000
"#);

fn main() {}
