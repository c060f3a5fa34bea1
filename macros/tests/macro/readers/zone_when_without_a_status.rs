dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    extends = "linux"
    [platform.mybox.zone]
    call = "Zone"
    returns = "i32"
    when = 2
"#);

fn main() {}
