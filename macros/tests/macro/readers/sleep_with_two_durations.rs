dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.sleep]
    call = "Nap"
    args = [{ struct = [{ duration = "i64" }, { duration = "i64" }] }]
    hz = 1_000_000_000
"#);

fn main() {}
