//! Where a frame comes from: the clock, the host or a recording.

use super::GameLoop;
use super::decide::Reading;
use crate::clock::Clock;
use crate::clock::recording::{RecordedFrame, Recording};
use crate::exact::Grains;
use crate::stepping::Frame;
use crate::units::{Rate, Span};

/// On some consoles, reading the video mode has side effects.
const BETWEEN_MODE_CHECKS: Grains = Grains::from_nanos(500_000_000);

impl<C: Clock, const PACED: bool> GameLoop<C, PACED> {
    /// Counts the next frame from now.
    #[cold]
    pub(super) fn forget(&mut self) {
        self.real.forget();
        self.limit.set_waited(Grains::ZERO);
        self.count_from_reading();
    }

    fn count_from_reading(&mut self) {
        self.counted = self.real.total();
        if let Some(cap) = &mut self.cap {
            cap.restart(cap.rate(), self.counted);
        }
    }

    /// Reads the ticks since the latest frame. While the host gives the frames, there are none.
    pub(super) fn count_since_frame(&mut self) -> u64 {
        if self.is_hosted {
            return 0;
        }
        self.without_recording(|it| it.real.count());
        self.real.total().wrapping_sub(self.counted)
    }

    /// A recording has the frames that come of these readings, and not the readings.
    #[inline]
    pub(super) fn without_recording<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.clock().recording().set_muted(true);
        let result = read(self);
        self.clock().recording().set_muted(false);
        result
    }

    #[inline]
    pub(super) fn frame_as_read(&mut self) -> Frame {
        let count = self.real.total().wrapping_sub(self.counted);
        self.counted = self.real.total();
        let frame = self.play(count, None);
        if self.real_time >= self.next_mode_check {
            self.check_mode();
        }
        frame
    }

    #[cold]
    #[inline(never)]
    fn check_mode(&mut self) {
        self.next_mode_check = self.real_time.plus(BETWEEN_MODE_CHECKS);
        let rate = self.without_recording(|it| it.clock().refresh_rate());
        if rate != self.display.rate() {
            if let Recording::Writing(writer) = self.clock().recording() {
                writer.write_mode(rate);
            }
            self.change_mode(rate);
        }
    }

    /// A counter may count the display's lines or frames, so its rate may have changed too.
    fn change_mode(&mut self, rate: Option<Rate>) {
        self.display.set_rate(rate);
        self.is_on_display = false;
        self.real.read_rate(C::tick_rate);
        self.count_from_reading();
    }

    /// Decides a frame of so many ticks, or of the length that the host gave, and applies it.
    #[inline]
    pub(super) fn play(&mut self, count: u64, given: Option<Grains>) -> Frame {
        let reading = self.begin(count, given);
        let choices = match self.clock().recording() {
            Recording::Readings(rules) => self.decide_by(rules, reading.length),
            _ => self.decide(reading),
        };
        if let Recording::Writing(writer) = self.clock().recording() {
            writer.write_frame(RecordedFrame {
                count,
                given,
                clock_failed: self.clock_failed(),
                refreshes: choices.refreshes,
                correction: choices.correction,
                kept: choices.kept,
                evened: (choices.evened != choices.game).then_some(choices.evened),
            });
        }
        self.apply(choices)
    }

    /// Past the end of a recording, frames have no length.
    pub(super) fn replay(&mut self, frame: Option<RecordedFrame>) -> Frame {
        self.real.set_failed(frame.is_none_or(|it| it.clock_failed));
        let frame = frame.unwrap_or_default();
        let reading = self.begin(frame.count, frame.given);
        let choices = self.follow(reading, frame);
        let frame = self.apply(choices);
        if let Recording::Frames(reader) = self.clock().recording()
            && let Some(rate) = reader.read_mode()
        {
            self.change_mode(rate);
        }
        frame
    }

    /// Moves real time on.
    #[inline]
    fn begin(&mut self, count: u64, given: Option<Grains>) -> Reading {
        let was_hosted = core::mem::replace(&mut self.is_hosted, given.is_some());
        let length = given.unwrap_or_else(|| self.real.length_of(count));
        self.real_time.add(length);
        if given.is_some() {
            self.real_time = self.real_time.max(self.latest_stamp);
        }
        // A game that keeps to the display has not waited for its step, and nor has one that is early.
        let has_waited = |frame: Span| !self.is_on_display && length >= frame.grains();
        let is_usual = (given.is_some() || !was_hosted) && !self.awaited.is_some_and(has_waited);
        if !is_usual {
            self.pacer.unlock();
        }
        Reading { length, is_usual }
    }
}
