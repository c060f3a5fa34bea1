use crate::exact::Grains;

/// With this much evidence, a beat outlasts a callback that is missed.
const MOST_EVIDENCE: u8 = 8;
const COST_OF_A_STRAY: u8 = 2;

/// The beat on which a host polls a frame cap, if it has one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HostBeat {
    interval: Grains,
    /// Rises with each poll that comes within a quarter of the interval of when it should.
    evidence: u8,
}

impl HostBeat {
    pub(super) const NONE: Self = Self {
        interval: Grains::ZERO,
        evidence: 0,
    };

    /// Takes the time between two polls, and returns the beat.
    pub(super) fn note(&mut self, interval: Grains) -> Option<Grains> {
        if interval.get().abs_diff(self.interval.get()) < self.interval.get() / 4 {
            self.evidence = MOST_EVIDENCE.min(self.evidence + 1);
        } else {
            self.evidence = self.evidence.saturating_sub(COST_OF_A_STRAY);
        }
        if self.evidence == 0 {
            self.interval = interval;
        }
        (self.evidence != 0).then_some(self.interval)
    }
}
