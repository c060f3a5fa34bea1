dusk_time::dusk_platform!(mybox, toml = r#"
    [mybox]
    title = "My Box"
"#);

fn main() {}
