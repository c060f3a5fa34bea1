dusk_time::dusk_platform!(mybox, toml = r#"
    format = 2
    [platform.mybox]
    something_new = true
"#);

fn main() {}
