dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox]
    c_integers = "<types.h>"
"#);

fn main() {}
