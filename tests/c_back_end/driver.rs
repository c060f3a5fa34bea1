//! Builds programs/driver.c for a platform, under the sanitizers, and runs scripts on it.

use std::fmt::{Debug, Write};
use std::fs::File;
use std::str::FromStr;

use super::project::{self, DYNAMIC, Project, RUNTIME, fixture};
use super::scripted_sdk::TICK;
use super::tools;

pub struct Driver {
    project: Project,
    time_zone: Option<&'static str>,
}

/// Commands for one run of the driver.
#[derive(Default)]
pub struct Script(String);

/// The state after a `timeUpdate`.
#[derive(Debug)]
pub struct Frame {
    pub elapsed: u64,
    pub failed: bool,
    pub stepped: bool,
    pub delta: f32,
    pub time: f32,
    pub dynamic_delta: f32,
    pub dynamic_time: f32,
    pub last_non_dynamic: f32,
    pub classic_delta: f32,
}

/// The date, from the integer hook, from `timeGetEpoch` and from the classic macros.
#[derive(Debug)]
pub struct Date {
    pub read: bool,
    pub valid: bool,
    pub seconds: i64,
    pub nanos: u32,
    pub zone: i32,
    pub zone_known: bool,
    pub time: f64,
    pub time_zone: f64,
    pub offset_time: f64,
    pub classic_time: f64,
    pub classic_zone: f64,
    /// As `%F %T %z`.
    pub text: String,
}

/// What the getters and the formatter make of a hand-built epoch.
#[derive(Debug, PartialEq)]
pub struct Formatted {
    pub valid: bool,
    pub fields: [i32; 6],
    pub length: usize,
    pub text: String,
}

impl Script {
    pub fn set(&mut self, slot: usize, value: u64) -> &mut Self {
        writeln!(self.0, "s {slot} {value}").unwrap();
        self
    }

    pub fn update(&mut self) -> &mut Self {
        self.0 += "u\n";
        self
    }

    /// One update at each reading.
    pub fn ticks(&mut self, readings: &[u64]) -> &mut Self {
        for reading in readings {
            self.set(TICK, *reading).update();
        }
        self
    }

    pub fn now(&mut self) -> &mut Self {
        self.0 += "n\n";
        self
    }

    pub fn format(&mut self, offset_time: f64, zone: f64, pattern: &str, size: usize) -> &mut Self {
        let (time, zone, length) = (offset_time.to_bits(), zone.to_bits(), pattern.len());
        write!(self.0, "f {time} {zone} {size} {length}").unwrap();
        for byte in pattern.bytes() {
            write!(self.0, " {byte}").unwrap();
        }
        self.0.push('\n');
        self
    }
}

impl Driver {
    /// For an entry of specs/scripted.toml.
    pub fn scripted(name: &str, flags: &[&str]) -> Self {
        let project = Project::new(&project::spec("scripted.toml"), name);
        Self::build(project, "scripted_sdk.c", flags)
    }

    pub fn built_in(name: &str) -> Self {
        let sdk = format!("-DSDK_{name}");
        Self::build(Project::built_in(name), "stand_in_sdks.c", &[&sdk])
    }

    pub fn build(project: Project, sdk: &str, flags: &[&str]) -> Self {
        let mut compiler = project.c99("cc");
        compiler.args(tools::sanitizers()).args(flags).arg(DYNAMIC);
        compiler.args(["driver.c", sdk].map(|it| fixture("programs").join(it)));
        compiler.arg(project.hooks()).args(RUNTIME);
        tools::run(compiler.args(["-o", "driver"]));
        Self {
            project,
            time_zone: None,
        }
    }

    pub fn set_time_zone(&mut self, rule: &'static str) {
        self.time_zone = Some(rule);
    }

    fn run<T>(&self, script: &Script, parse: fn(&mut Words) -> T) -> Vec<T> {
        self.project.folder.write("script", &script.0);
        let mut driver = tools::built(self.project.folder.path("driver"));
        driver.stdin(File::open(self.project.folder.path("script")).unwrap());
        driver.envs(self.time_zone.map(|rule| ("TZ", rule)));
        let output = tools::run(&mut driver);
        output.lines().map(|line| parse(&mut Words(line))).collect()
    }

    pub fn frames(&self, script: &Script) -> Vec<Frame> {
        self.run(script, |words| Frame {
            elapsed: words.number(),
            failed: words.flag(),
            stepped: words.flag(),
            delta: words.number(),
            time: words.number(),
            dynamic_delta: words.number(),
            dynamic_time: words.number(),
            last_non_dynamic: words.number(),
            classic_delta: words.number(),
        })
    }

    pub fn dates(&self, script: &Script) -> Vec<Date> {
        self.run(script, |words| Date {
            read: words.flag(),
            valid: words.flag(),
            seconds: words.number(),
            nanos: words.number(),
            zone: words.number(),
            zone_known: words.flag(),
            time: words.number(),
            time_zone: words.number(),
            offset_time: words.number(),
            classic_time: words.number(),
            classic_zone: words.number(),
            text: words.0.to_owned(),
        })
    }

    /// The date after a script that only sets slots.
    pub fn date(&self, script: &mut Script) -> Date {
        self.dates(script.now()).remove(0)
    }

    pub fn formatted(&self, script: &Script) -> Vec<Formatted> {
        self.run(script, |words| Formatted {
            valid: words.flag(),
            fields: [(); 6].map(|()| words.number()),
            length: words.number(),
            text: words.0.to_owned(),
        })
    }
}

/// The rest of a line of the driver's output.
struct Words<'a>(&'a str);

impl Words<'_> {
    fn number<T: FromStr<Err: Debug>>(&mut self) -> T {
        let (word, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        word.parse().unwrap()
    }

    fn flag(&mut self) -> bool {
        self.number::<u8>() != 0
    }
}
