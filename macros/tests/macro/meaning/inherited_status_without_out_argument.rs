dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    extends = "psp"
    [platform.mybox.real]
    args = []
"#);

fn main() {}
