use crate::exact::Grains;
use crate::units::{Span, Ticks, ValueError};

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Smoother<const N: usize> {
    /// One share of each of the latest frames, rounded up.
    shares: [Grains; N],
    length: usize,
    oldest: usize,
    sum: Grains,
    debt: Grains,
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
            shares: [Grains::ZERO; N],
            length: N,
            oldest: 0,
            sum: Grains::ZERO,
            debt: Grains::ZERO,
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
        let (frame, length) = (frame.into().grains(), self.length as u64);
        let share = frame.part(length);
        let paid_off = core::mem::replace(&mut self.shares[self.oldest], share);
        self.oldest += 1;
        if self.oldest == self.length {
            self.oldest = 0;
        }
        self.sum = self.sum.minus(paid_off).plus(share);
        self.debt = self.debt.plus(share.times(length)).minus(self.sum);
        Ticks::from_grains(self.sum)
    }

    /// The time that has gone in, and has yet to come out.
    pub const fn debt(&self) -> Span {
        Span::from_grains(self.debt)
    }
}
