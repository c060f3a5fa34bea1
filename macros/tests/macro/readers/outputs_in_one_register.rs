dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    arch = "x86_64"
    asm = ["rdtsc"]
    hz = 1000
    outputs = [{ type = "u32", register = "eax", weight = 1 }, { type = "u64", register = "rax", weight = 0 }]
"#);

fn main() {}
