dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.real]
    call = "GetDate"
    return_fields = [{ is = "year" }]
"#);

fn main() {}
