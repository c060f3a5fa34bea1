dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    call = "ReadClock"
    args = [{ out = "f32", is = "year" }]
"#);

fn main() {}
