dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    extends = "linux"
    [platform.mybox.zone]
    constant = 540
    seconds_per_unit = 3600
"#);

fn main() {}
