//! A program of its own, because `TZ` belongs to a whole process.

use crate::common::{Folder, skip_everywhere};

#[test]
fn a_posix_zone_follows_a_change_of_tz() {
    if !cfg!(unix) {
        return skip_everywhere("a POSIX zone, on a host that is not Unix");
    }
    let main = r#"
        dusk_time::dusk_platform!(linux);
        fn main() {
            for rule in ["UTC0", "JST-9", "NST3:30"] {
                unsafe { std::env::set_var("TZ", rule) };
                let now = dusk_time::Epoch::now::<Platform>().unwrap();
                print!("{} ", now.zone_seconds().unwrap());
            }
        }
    "#;
    let folder = Folder::new();
    folder
        .manifest(".", "zone", "2024", "")
        .write("src/main.rs", main);
    assert_eq!(folder.run_cargo(&["run"]).succeeds(), "0 32400 -12600 ");
}
