dusk_time::dusk_platform!(mybox, toml = r#"
    [[platform.mybox.zone.sum]]
    macro = "Getzone()"
    header = "osbind.h"
    
    [platform.mybox.real]
    macro = "Gettime"
    header = "osbind.h"
    returns = "u32"
    return_fields = [{ is = "year", shift = 25, add = 1980 }]
"#);

fn main() {}
