dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    rust = "crate::now"
    returns = "u64"
    header = "hal.h"
    hz = 1000
"#);

fn main() {}
