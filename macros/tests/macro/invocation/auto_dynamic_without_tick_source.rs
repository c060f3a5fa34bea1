dusk_time::dusk_platform!(auto, dynamic, toml = r#"
    [platform.mybox]
    cfg = "all()"
"#);

fn main() {
    dusk_time::Time::<Platform>::dynamic().update();
}
