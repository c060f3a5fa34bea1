//! A world with timers and a queue. The C header's tests have its twin, in `same_game.c`.

use dusk_time::{EventQueue, Span, Ticks, Timer};

/// What the player does in a step.
pub fn input(seed: u64, number: u64) -> u64 {
    (seed ^ number).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40
}

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    fuse: Timer,
    blink: Timer,
    events: EventQueue<u32, 8>,
    /// Of all that has happened, and in which step.
    pub digest: u64,
}

impl World {
    pub fn new() -> Self {
        Self {
            fuse: Timer::once(Span::from_millis(500)),
            blink: Timer::repeating(Span::from_millis(70)).unwrap(),
            events: EventQueue::new(),
            digest: 0,
        }
    }

    fn note(&mut self, number: u64) {
        self.digest = self.digest.wrapping_mul(31).wrapping_add(number);
    }

    pub fn step(&mut self, input: u64, length: Ticks, time: Span) {
        while let Some(event) = self.events.pop_due(time) {
            self.note(event.into());
            if event % 2 == 0 {
                _ = self
                    .events
                    .post_in(Span::from_millis(event.into()), event / 2);
            }
        }
        if input.is_multiple_of(41) {
            self.fuse.reset();
        }
        if input.is_multiple_of(7) {
            _ = self
                .events
                .post_in(Span::from_millis(input % 500), 1 + (input % 96) as u32);
        }
        let fired = 2 * self.fuse.advance(length) + self.blink.advance(length);
        self.note(fired);
    }
}
