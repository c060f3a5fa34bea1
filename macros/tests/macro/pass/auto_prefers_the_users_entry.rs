dusk_time::dusk_platform!(auto, toml = r#"
    [platform.elsewhere]
    cfg = 'target_arch = "m68k"'
    [platform.mine]
    cfg = 'any(unix, windows)'
"#);

fn main() {
    assert_eq!(Platform::NAME, "mine");
}
