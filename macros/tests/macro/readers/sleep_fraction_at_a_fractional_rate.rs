dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.sleep]
    call = "Nap"
    args = [{ struct = [{ seconds = "u32" }, { fraction = "u16" }] }]
    hz = "60000/1001"
"#);

fn main() {}
