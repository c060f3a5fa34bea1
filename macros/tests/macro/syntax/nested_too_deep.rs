dusk_time::dusk_platform!(mybox, toml = r#"
    a = [[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]
"#);

fn main() {}
