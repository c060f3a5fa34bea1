dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    variable = "vblanks"
    type = "u32"
    link = "env"
    link_kind = "wasm-module"
    hz = 60
"#);

fn main() {}
