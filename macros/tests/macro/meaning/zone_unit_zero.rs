dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    extends = "psp"
    [platform.mybox.zone]
    call = "MyBoxGetZone"
    returns = "i32"
    seconds_per_unit = 0
"#);

fn main() {}
