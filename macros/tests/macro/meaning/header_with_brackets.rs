dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    call = "MyBoxGetTicks"
    returns = "u32"
    hz = 1000
    header = "<mybox/timer.h>"
"#);

fn main() {}
