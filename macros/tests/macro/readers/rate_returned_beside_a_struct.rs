dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    variable = "count"
    type = "u32"
    hz.call = "ReadEClock"
    hz.returns = "u32"
    hz.args = [{ fields = [{ type = "u32" }, { type = "u32" }] }]
"#);

fn main() {}
