dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    extends = "linux"
    [platform.mybox.zone]
    call = "Zone"
    returns = "i32"
    choose = { 1 = 3600 }
    minus_reading = true
"#);

fn main() {}
