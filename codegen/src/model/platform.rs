//! A platform, and what its readings mean.

use std::collections::HashMap;
use std::fmt;

use super::{Action, ByInt, Call, Choice, HeaderOrder, Parameter, Reader, Scalar, Source};

/// The features of the runtime that an entry may depend on. `dusk_platform!` says which are on.
pub const FEATURES: &[&str] = &["std", "wasm-bindgen"];

/// The texts are single lines with no control character, but a back end must escape the rest.
#[derive(Clone, Debug)]
pub struct Platform {
    pub name: String,
    pub built_in: bool,
    /// Of its sources and its predicates, as the limits count it.
    pub size: usize,
    pub title: Option<String>,
    pub extends: Option<String>,
    pub cfg: Option<Cfg>,
    /// Which macros a C compiler defines for it. It has no `Cfg::Equals`.
    pub c_cfg: Option<Cfg>,
    /// Whether `auto` tries it only after the others.
    pub last_resort: bool,
    /// The feature of the runtime that Rust needs for it.
    pub feature: Option<String>,
    pub c_name: String,
    /// The SDK's header that defines the standard types itself.
    pub c_integers: Option<String>,
    pub proof: Proof,
    pub source: Option<String>,
    /// As Rust has them.
    pub sources: Sources,
    /// What Rust has instead while this feature of the runtime is on.
    pub with_feature: Option<(String, Sources)>,
    /// What C has instead.
    pub in_c: Option<Sources>,
}

impl Platform {
    pub fn rust_sources(&self, features: &[String]) -> &Sources {
        let on = self
            .with_feature
            .as_ref()
            .filter(|it| features.contains(&it.0));
        on.map_or(&self.sources, |(_, sources)| sources)
    }

    pub fn c_sources(&self) -> &Sources {
        self.in_c.as_ref().unwrap_or(&self.sources)
    }
}

#[derive(Clone, Debug)]
pub struct Sources {
    pub tick: Option<Tick>,
    pub real: Option<Real>,
    /// Only beside a calendar clock.
    pub zone: Option<Zone>,
    pub sleep: Option<Sleep>,
    pub display: Option<Display>,
    /// Those of each C function, on which all of its calls agree.
    pub parameters: HashMap<String, Vec<Parameter>>,
    pub header_order: HeaderOrder,
}

#[derive(Clone, Copy, Debug)]
pub struct Proof(pub &'static str);

impl Proof {
    /// From the least to the most.
    pub const NAMES: &[&str] = &["none", "stand-in", "cross-compiled", "emulator", "real"];
}

/// A Rust `cfg` predicate.
#[derive(Clone, Debug)]
pub enum Cfg {
    Flag(String),
    Equals(String, String),
    /// `all`, `any` or `not`, and its operands.
    Group(String, Vec<Cfg>),
}

/// Hertz, in lowest terms and within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub numerator: u64,
    pub denominator: u64,
}

impl Fraction {
    pub const fn whole(numerator: u64) -> Self {
        Self {
            numerator,
            denominator: 1,
        }
    }

    pub fn as_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

/// Something that counts time.
#[derive(Clone, Debug)]
pub enum Counter {
    /// `clock_gettime` with this clock. As a tick source it counts nanoseconds; the reading that
    /// a zone is given is its seconds.
    Posix(String),
    Integer {
        reader: Reader,
        rate: Rate,
    },
    /// An `f64` reading at `hz`. Times `factor`, and rounded, it is a count at `scaled_hz`. The
    /// reading that a zone is given is the float, rounded.
    Float {
        reader: Reader,
        hz: Fraction,
        factor: f64,
        scaled_hz: Fraction,
    },
}

#[derive(Clone, Debug)]
pub enum Rate {
    Fixed(Fraction),
    /// The reading is an integer. Outside 1 to `limits::HZ_NUMERATOR`, the clock has failed.
    Measured {
        reader: Box<Reader>,
        divide_by: u64,
    },
    Chosen {
        reader: Box<Reader>,
        choice: Choice<Fraction>,
    },
}

impl Rate {
    /// Each value that the entry gives it.
    pub fn known(&self) -> Vec<Fraction> {
        match self {
            Self::Fixed(hz) => vec![*hz],
            Self::Measured { .. } => Vec::new(),
            Self::Chosen { choice, .. } => {
                let rates = choice.arms.iter().map(|it| it.1);
                rates.chain(choice.otherwise).collect()
            }
        }
    }
}

impl Counter {
    pub fn reader(&self) -> Option<&Reader> {
        match self {
            Self::Posix(_) => None,
            Self::Integer { reader, .. } | Self::Float { reader, .. } => Some(reader),
        }
    }

    /// Each rate that the entry gives the integer count.
    pub fn known_rates(&self) -> Vec<Fraction> {
        match self {
            Self::Integer { rate, .. } => rate.known(),
            Self::Posix(_) | Self::Float { .. } => Vec::from_iter(self.fixed_rate()),
        }
    }

    /// The rate of the integer count, unless it is read at run time.
    pub fn fixed_rate(&self) -> Option<Fraction> {
        match self {
            Self::Posix(_) => Some(Fraction::whole(1_000_000_000)),
            Self::Integer { rate, .. } => match rate {
                Rate::Fixed(hz) => Some(*hz),
                Rate::Measured { .. } | Rate::Chosen { .. } => None,
            },
            Self::Float { scaled_hz, .. } => Some(*scaled_hz),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Tick {
    pub counter: Counter,
    pub width: Width,
    pub counts_down: bool,
    pub start: Vec<StartStep>,
    /// Whether it counts while the machine is suspended, if that is known.
    pub counts_in_suspend: Option<bool>,
    pub requires: Option<String>,
}

impl Tick {
    /// The seconds from one wrap to the next, at its fastest rate and at its slowest.
    pub fn wrap_seconds(&self) -> Option<[f64; 2]> {
        let bits = match self.width {
            Width::Bits(bits) => bits,
            Width::Of(scalar) => scalar.bits(),
            Width::ByInt(bits) => bits.usual as u32,
        };
        let rates = self.counter.known_rates().into_iter();
        let each = rates.map(|hz| f64::from(bits).exp2() / hz.as_f64());
        Some([each.clone().reduce(f64::min)?, each.reduce(f64::max)?])
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Width {
    Bits(u32),
    /// That of a type which varies with the target.
    Of(Scalar),
    /// One that differs where `int` has 16 bits.
    ByInt(ByInt),
}

#[derive(Clone, Debug)]
pub struct StartStep {
    /// If it doesn't succeed, the counter has failed.
    pub action: Action,
    /// Whether it is left out once it has succeeded.
    pub once: bool,
}

#[derive(Clone, Debug)]
pub struct Real {
    pub counter: Counter,
    pub epoch_offset: i64,
    pub local: bool,
    /// How far east of UTC the clock runs. It is 0 for a local one.
    pub utc_offset: i64,
    pub requires: Option<String>,
}

impl Real {
    /// The Unix time of the largest reading, where the entry alone tells.
    pub fn last_second(&self) -> Option<i128> {
        let Counter::Integer { reader, .. } = &self.counter else {
            return None;
        };
        let scalar = reader.reading_type();
        let hz = self.counter.fixed_rate().filter(|_| !scalar.varies())?;
        let largest = (1_i128 << (reader.bits() - u32::from(scalar.is_signed()))) - 1;
        let seconds = largest * i128::from(hz.denominator) / i128::from(hz.numerator);
        Some(seconds + i128::from(self.epoch_offset))
    }
}

/// A zone that fails, or is 26 hours or more from UTC, is unknown. The date still stands.
#[derive(Clone, Debug)]
pub struct Zone {
    pub method: ZoneMethod,
    pub requires: Option<String>,
}

#[derive(Clone, Debug)]
pub enum ZoneMethod {
    /// `tm_gmtoff` from `localtime_r`, at the seconds that the clock shows.
    Posix,
    Sum(Vec<ZoneTerm>),
}

/// `(value - reading) * seconds_per_unit / hz`, rounded half away from zero.
#[derive(Clone, Debug)]
pub struct ZoneTerm {
    pub reader: Reader,
    /// What the reading stands for. It is never a float.
    pub choice: Option<Choice<i64>>,
    /// The reader is a call with an out-argument, and the value is 0 unless it returns this.
    pub when: Option<i128>,
    /// Only for an integer reading that is taken as it is.
    pub minus_reading: bool,
    pub seconds_per_unit: i64,
    pub hz: i64,
}

#[derive(Clone, Debug)]
pub struct Sleep {
    pub method: SleepMethod,
    /// It is tried first, and the method serves if it fails.
    pub timer: Option<Timer>,
    pub requires: Option<String>,
}

/// Each sleep opens one of its own and closes it, so threads share nothing.
#[derive(Clone, Debug)]
pub struct Timer {
    pub open: Call,
    /// They take one integer duration among them, which is whole and signed if it is `negative`.
    pub wait: Vec<Call>,
    pub close: Call,
    pub hz: Fraction,
    pub negative: bool,
}

#[derive(Clone, Debug)]
pub enum SleepMethod {
    Posix,
    /// It takes one duration, which is a float only at a fixed rate; or none, and waits one unit.
    Action {
        action: Box<Action>,
        rate: Rate,
    },
}

#[derive(Clone, Debug)]
pub struct Display {
    /// Of its refreshes. If its reader fails, the video mode is unknown.
    pub rate: Rate,
    pub requires: Option<String>,
}

impl Sources {
    /// What the user must provide for this source.
    pub fn requirement(&self, source: Source) -> Option<&str> {
        match source {
            Source::Tick => self.tick.as_ref()?.requires.as_deref(),
            Source::Real => self.real.as_ref()?.requires.as_deref(),
            Source::Zone => self.zone.as_ref()?.requires.as_deref(),
            Source::Sleep => self.sleep.as_ref()?.requires.as_deref(),
            Source::Display => self.display.as_ref()?.requires.as_deref(),
        }
    }

    /// The same for each source, or without `dynamic` for those that don't need it.
    pub fn requirements(&self, dynamic: bool) -> Vec<&str> {
        let wanted = Source::ALL.into_iter();
        let wanted = wanted.filter(|it| dynamic || !it.needs_dynamic());
        wanted.filter_map(|it| self.requirement(it)).collect()
    }
}
