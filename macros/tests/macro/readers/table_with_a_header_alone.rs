dusk_time::dusk_platform!(mybox, toml = r#"
    [platform.mybox.tick]
    table = [1]
    header = "host.h"
    returns = "u32"
    hz = 1000
"#);

fn main() {}
