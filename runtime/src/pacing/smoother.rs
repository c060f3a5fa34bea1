use super::unit::Unit;
use crate::{Rate, Span, Ticks, ValueError};

/// A running average of the last `N` frames, up to 1,024, that neither loses nor invents time.
///
/// Each frame is paid out in equal shares over that many frames, so the output lags real time by
/// the [`debt`](Self::debt), and eases in from 0.
///
/// ```
/// use dusk_time::{Smoother, Span};
///
/// let mut smoother = Smoother::<2>::new();
/// let frames = [10, 10, 30, 10, 10].map(|ms| smoother.apply(Span::from_millis(ms)));
/// assert_eq!(frames.map(|frame| frame.span().as_millis()), [5, 10, 20, 20, 10]);
/// assert_eq!(smoother.debt(), Span::from_millis(5));
/// ```
#[derive(Clone, Debug)]
pub struct Smoother<const N: usize> {
    window: [u64; N],
    length: usize,
    oldest: usize,
    sum: u64,
    /// From the first frame on: the window's unit, and that of one share.
    units: Option<(Unit, Rate)>,
}

impl<const N: usize> Default for Smoother<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> Smoother<N> {
    /// Averages `N` frames.
    pub const fn new() -> Self {
        const {
            assert!(
                matches!(N, 1..=1024),
                "a smoother averages 1 to 1,024 frames"
            )
        };
        Self {
            window: [0; N],
            length: N,
            oldest: 0,
            sum: 0,
            units: None,
        }
    }

    /// Averages a number of frames that is chosen at run time.
    ///
    /// # Errors
    /// If it is 0, or more than `N`.
    pub const fn over(frames: usize) -> Result<Self, ValueError> {
        if frames == 0 || frames > N {
            return Err(ValueError(
                "a smoother averages from 1 frame up to its capacity",
            ));
        }
        Ok(Self {
            length: frames,
            ..Self::new()
        })
    }

    /// Takes a frame, and returns the average.
    pub fn apply(&mut self, frame: impl Into<Ticks>) -> Ticks {
        let (frame, length) = (frame.into(), self.length as u64);
        let first = || (Unit::new(frame.rate()), frame.rate().times(length, 1));
        let (unit, share) = self.units.get_or_insert_with(first);
        let Some((count, factor)) = unit.admit(frame, self.sum.div_ceil(length)) else {
            return frame;
        };
        if factor != 1 {
            self.window.iter_mut().for_each(|held| *held *= factor);
            self.sum *= factor;
            *share = unit.rate.times(length, 1);
        }
        self.sum += count;
        self.sum -= core::mem::replace(&mut self.window[self.oldest], count);
        self.oldest = (self.oldest + 1) % self.length;
        Ticks::new(self.sum, *share)
    }

    /// The time that has gone in, and has yet to come out.
    pub fn debt(&self) -> Span {
        let Some((unit, _)) = self.units else {
            return Span::ZERO;
        };
        let (newer, older) = self.window[..self.length].split_at(self.oldest);
        let unpaid = older.iter().chain(newer).zip(0..);
        let shares: u128 = unpaid
            .map(|(&frame, shares)| u128::from(frame) * shares)
            .sum();
        let length = self.length as u128;
        let whole = Ticks::new((shares / length) as u64, unit.rate);
        let rest = Ticks::new((shares % length) as u64, unit.rate.times(length as u64, 1));
        (whole + rest).span()
    }
}
