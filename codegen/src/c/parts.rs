//! The hand-written C of the single header, in `codegen/c/header/`. The command only joins it.

/// `NAME.h` has a part's declarations, and `NAME.c` its implementation.
pub struct Part {
    name: &'static str,
    declarations: &'static str,
    implementation: &'static str,
}

/// A part that only other parts use, and so has no `NAME.h`.
macro_rules! private {
    ($name:literal) => {
        Part {
            name: $name,
            declarations: "",
            implementation: include_str!(concat!("../../c/header/", $name, ".c")),
        }
    };
}

macro_rules! public {
    ($name:literal) => {
        Part {
            declarations: include_str!(concat!("../../c/header/", $name, ".h")),
            ..private!($name)
        }
    };
}

/// In the header's order. An implementation may use any declaration, and the statics before it.
const PARTS: &[Part] = &[
    public!("core"),
    private!("multiply_divide"),
    private!("calendar_range"),
    private!("calendar_seconds"),
    private!("calendar"),
    public!("epoch"),
    public!("platform"),
    private!("wide"),
    private!("share"),
    public!("grains"),
    private!("follow"),
    private!("counter"),
    public!("clock"),
    private!("real"),
    private!("pacer_line"),
    private!("jitter_filter"),
    private!("coarse_filter"),
    private!("pacer"),
    private!("display"),
    private!("display_lock"),
    private!("evener"),
    private!("cap"),
    private!("frame_limit"),
    private!("game_time"),
    private!("apply"),
    private!("step"),
    public!("game_loop"),
    public!("timer"),
    public!("queue"),
    private!("digits"),
    public!("strftime"),
    private!("field"),
    public!("save"),
    private!("self_check_observe"),
    private!("self_check_report"),
    private!("self_check_rate"),
    private!("self_check_date"),
    public!("self_check"),
];

/// The generated code of the platforms comes before this part.
const AFTER_PLATFORMS: &str = "platform";

pub const MANUAL: &str = include_str!("../../c/header/manual.h");

/// The standard types, or those of an SDK that has its own.
pub const INTEGERS: &str = include_str!("../../c/header/integers.h");

/// What the Dusk hooks and the time system both have in place of `<math.h>`.
pub const MATH: &str = include_str!("../../c/fragments/math.h");

/// A file without the lines that let it be compiled alone.
pub fn body(file: &str) -> String {
    let is_scaffolding = |line: &&str| *line == "#pragma once" || line.starts_with("#include ");
    let lines = file.lines().skip_while(is_scaffolding);
    Vec::from_iter(lines).join("\n").trim().to_owned()
}

fn joined(files: impl Iterator<Item = &'static str>) -> String {
    let bodies = files.filter(|it| !it.is_empty()).map(body);
    Vec::from_iter(bodies).join("\n\n")
}

pub fn declarations() -> String {
    joined(PARTS.iter().map(|it| it.declarations))
}

/// What comes before the platforms, and what after.
pub fn implementation() -> [String; 2] {
    let place = PARTS.iter().position(|it| it.name == AFTER_PLATFORMS);
    let (before, after) = PARTS.split_at(place.expect("that part is listed"));
    [before, after].map(|parts| joined(parts.iter().map(|it| it.implementation)))
}

/// Puts a part's implementation in place of each `#include "../header/NAME.c"`, so that a Dusk file
/// shares it and stays one file. It does the same for [`MATH`].
pub fn included_in(file: &str) -> String {
    let line = |line: &str| {
        if line == "#include \"../fragments/math.h\"" {
            return body(MATH) + "\n";
        }
        let name = line.strip_prefix("#include \"../header/");
        let name = name.and_then(|it| it.strip_suffix(".c\""));
        let part = name.map(|name| {
            PARTS
                .iter()
                .find(|it| it.name == name)
                .expect("it is a part")
        });
        part.map_or(line.to_owned(), |it| body(it.implementation)) + "\n"
    };
    file.lines().map(line).collect()
}
