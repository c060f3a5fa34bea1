//! The command line.

use std::fmt::Display;
use std::num::{NonZeroU32, NonZeroU64};
use std::str::FromStr;

use dusk_time::{Rate, Smoother, Span, SpikeGuard, Stepper};

use crate::play::{Parts, Policies};

pub const USAGE: &str = "\
usage: pacing --rate HZ [OPTION]... < CAPTURE

The capture is a log of PresentMon, FrameView, OCAT, CapFrameX, MangoHud or FRAPS, or one number on
each line: see --hz and --ms. For each frame it prints CSV: the frame's number, its steps, the alpha,
its length after the policies, and the time dropped in it. If the log has display times, it also
reports the animation error of what is drawn, which is the steps so far plus alpha.

  --hz HZ            the lines are readings of a counter at this rate; the first is the start
  --bits N           the counter's width (default 64)
  --ms               the lines are frame times in milliseconds
  --swap-chain N     which of a log's swap chains to take: its number, address or program

  --rate HZ          the rate of steps
  --pace             run GameLoop: its pacer, its even steps, and its clamp of 250 ms
  --max-steps N      the cap on steps in a frame
  --max-delta-ms N   the clamp on a frame's length
  --smooth N         average the last N frames, up to 1024
  --svg FILE         plot frame time and steps

HZ is a whole number, a fraction like 60000/1001, or a decimal. A policy that isn't named is off.";

const SWITCHES: [&str; 2] = ["--ms", "--pace"];

pub struct Options {
    pub hz: Option<Rate>,
    pub bits: u32,
    pub millis: bool,
    pub swap_chain: Option<String>,
    pub rate: Rate,
    pub policies: Policies,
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
                None if SWITCHES.contains(&flag.as_str()) => (flag, None),
                None => (flag, arguments.next()),
            });
        }
        let (hz, rate) = (flags.rate("--hz")?, flags.rate("--rate")?);
        let (millis, pace) = (flags.switch("--ms")?, flags.switch("--pace")?);
        let swap_chain = flags.take("--swap-chain")?;
        let bits = flags.take("--bits")?.unwrap_or(64);
        let max_steps = flags.take("--max-steps")?.map(NonZeroU32::get);
        let clamp = flags.take("--max-delta-ms")?.map(NonZeroU64::get);
        let smoother = flags.take("--smooth")?.map(Smoother::over).transpose();
        let svg = flags.take("--svg")?;
        if let Some((flag, _)) = flags.0.first() {
            return Err(format!("{flag} is unknown, or given twice"));
        }
        if !(1..=64).contains(&bits) {
            return Err("--bits is from 1 to 64".into());
        }
        if millis && hz.is_some() {
            return Err("give --hz for counter readings or --ms for frame times, not both".into());
        }
        let rate = rate.ok_or("--rate is required")?;
        let smoother = smoother.map_err(|_| "--smooth is from 1 to 1024")?;
        let clamp = clamp.map(Span::from_millis);
        let policies = if !pace {
            Policies::Parts(Box::new(Parts {
                guard: clamp.map(SpikeGuard::clamp),
                smoother,
                stepper: Stepper::new(rate).with_max_steps(max_steps.unwrap_or(u32::MAX)),
            }))
        } else if smoother.is_none() && max_steps.is_none() {
            Policies::GameLoop { clamp }
        } else {
            return Err("--pace runs GameLoop, which has no --smooth or --max-steps".into());
        };
        Ok(Some(Self {
            hz,
            bits,
            millis,
            swap_chain,
            rate,
            policies,
            svg,
        }))
    }
}

struct Flags(Vec<(String, Option<String>)>);

impl Flags {
    fn switch(&mut self, name: &str) -> Result<bool, String> {
        let index = self.0.iter().position(|(flag, _)| flag == name);
        match index.map(|index| self.0.remove(index).1) {
            Some(Some(_)) => Err(format!("{name} takes no value")),
            given => Ok(given.is_some()),
        }
    }

    fn rate(&mut self, name: &str) -> Result<Option<Rate>, String> {
        let rate = |text: String| {
            let parse = if text.contains('.') {
                Rate::from_decimal
            } else {
                Rate::from_str
            };
            parse(&text).map_err(|error| format!("{name} {text}: {error}"))
        };
        self.take(name)?.map(rate).transpose()
    }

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
