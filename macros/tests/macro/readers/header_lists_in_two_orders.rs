dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    tick = { call = "Ticks", returns = "u32", hz = 1000, header = ["os.h", "task.h"] }
    sleep = { call = "Wait", one_unit = true, hz = 1000, header = ["task.h", "os.h"] }
"#);

fn main() {}
