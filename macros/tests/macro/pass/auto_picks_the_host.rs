dusk_time::dusk_platform!(auto, dynamic);
dusk_time::dusk_platform!(auto, toml = "", name = BuiltIn,);

fn main() {
    let expected = std::env::consts::OS.replace("linux", "linux_native");
    assert_eq!([Platform::NAME, BuiltIn::NAME], [&expected; 2]);
    assert!(!dusk_time::Time::<Platform>::dynamic().clock_failed());
}
