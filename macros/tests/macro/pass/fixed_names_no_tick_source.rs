//! Neither SDL nor the missing library is linked, and the functions aren't named.

use dusk_time::{ClockError, Epoch, Time, dusk_platform};

dusk_platform!(psp);
dusk_platform!(mybox, name = MyBox, toml = r#"
    [platform.mybox.tick]
    call = "Missing"
    returns = "u32"
    hz = 1
    link = "missing"
"#);

fn main() {
    Time::<Platform>::fixed().update();
    Time::<MyBox>::fixed().update();
    assert_eq!(Epoch::now::<MyBox>(), Err(ClockError::Missing));
    assert_eq!(size_of::<Platform>(), 0);
}
