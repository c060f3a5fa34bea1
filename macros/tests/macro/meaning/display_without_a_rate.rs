dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.display]
    requires = "a television"
"#);

fn main() {}
