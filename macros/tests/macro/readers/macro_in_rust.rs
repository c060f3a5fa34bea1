dusk_time::dusk_platform!(mybox, dynamic, toml = r#"
    [platform.mybox.tick]
    call = "Ticks"
    returns = "u32"
    hz = { macro = "configTICK_RATE_HZ", header = "FreeRTOS.h" }
"#);

fn main() {}
