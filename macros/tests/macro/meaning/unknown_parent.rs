dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    extends = "gamcube"
"#);

fn main() {}
