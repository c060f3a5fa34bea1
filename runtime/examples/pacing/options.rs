//! The command line.

use std::fmt::Display;
use std::num::{NonZeroU32, NonZeroU64};
use std::str::FromStr;

use dusk_time::{Rate, Smoother, Snap, Span, SpikeGuard, Stepper};

pub const USAGE: &str = "\
usage: pacing --hz HZ --rate HZ [OPTION]... < READINGS

Reads one counter reading on each line; the first is the start. For each later one it prints CSV:
the frame's number, its steps, the alpha, its length after the policies, and the time dropped in it.

  --hz HZ            the counter's rate: a whole number, or a fraction like 60000/1001
  --rate HZ          the rate of steps
  --bits N           the counter's width (default 64)
  --max-steps N      the cap on steps in a frame
  --max-delta-ms N   the clamp on a frame's length
  --snap HZ          snap frames to this refresh rate
  --smooth N         average the last N frames, up to 1024
  --svg FILE         plot frame time and steps

A policy that isn't named is off.";

pub struct Options {
    pub hz: Rate,
    pub bits: u32,
    pub stepper: Stepper,
    pub guard: Option<SpikeGuard>,
    pub snap: Option<Snap>,
    pub smoother: Option<Smoother<1024>>,
    pub svg: Option<String>,
}

impl Options {
    /// Gives `None` if help was asked for.
    pub fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Option<Self>, String> {
        let mut flags = Flags(Vec::new());
        while let Some(flag) = arguments.next() {
            flags.0.push(match flag.split_once('=') {
                _ if flag == "--help" || flag == "-h" => return Ok(None),
                _ if !flag.starts_with("--") => return Err(format!("unexpected `{flag}`")),
                Some((flag, value)) => (flag.to_owned(), Some(value.to_owned())),
                None => (flag, arguments.next()),
            });
        }
        let (hz, rate) = (flags.take("--hz")?, flags.take("--rate")?);
        let bits = flags.take("--bits")?.unwrap_or(64);
        let max_steps = flags.take("--max-steps")?.map_or(u32::MAX, NonZeroU32::get);
        let clamp = flags.take("--max-delta-ms")?.map(NonZeroU64::get);
        let smoother = flags.take("--smooth")?.map(Smoother::over).transpose();
        let (snap, svg) = (flags.take("--snap")?.map(Snap::new), flags.take("--svg")?);
        if let Some((flag, _)) = flags.0.first() {
            return Err(format!("{flag} is unknown, or given twice"));
        }
        if !(1..=64).contains(&bits) {
            return Err("--bits is from 1 to 64".into());
        }
        Ok(Some(Self {
            hz: hz.ok_or("--hz is required")?,
            bits,
            stepper: Stepper::new(rate.ok_or("--rate is required")?).with_max_steps(max_steps),
            guard: clamp.map(|millis| SpikeGuard::clamp(Span::from_millis(millis))),
            snap,
            smoother: smoother.map_err(|_| "--smooth is from 1 to 1024")?,
            svg,
        }))
    }
}

struct Flags(Vec<(String, Option<String>)>);

impl Flags {
    fn take<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>, String> {
        let Some(index) = self.0.iter().position(|(flag, _)| flag == name) else {
            return Ok(None);
        };
        let value = self
            .0
            .remove(index)
            .1
            .ok_or(format!("{name} needs a value"))?;
        value
            .parse()
            .map(Some)
            .map_err(|error| format!("{name} {value}: {error}"))
    }
}
