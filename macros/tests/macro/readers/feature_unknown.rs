dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    feature = "alloc"
"#);

fn main() {}
