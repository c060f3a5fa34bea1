//! A ball hops to and fro. Hit it as it lands on the pad.
//!
//! A front end makes a [`Game`] from its platform. In each frame it calls [`Game::update`], and
//! draws the [`Game::view`].

#![no_std]

mod save;
pub mod view;

use dusk_time::{Epoch, Frame, GameLoop, Scale, Span, TickSource, Timer, hz};

pub use save::SaveBytes;
use view::{CELL, COLUMNS, ROWS, View, WIDTH};

const FAR_SIDE: i32 = WIDTH - CELL;
const PAD: i32 = FAR_SIDE / 2;
const HOP: i32 = FAR_SIDE / 4;
const FLOOR: i32 = 8 * CELL;
const PIXELS_IN_A_STEP: i32 = 4;
const COOLDOWN: Span = Span::from_secs(2);
const EASE: Span = Span::from_millis(500);

/// The buttons that are down.
#[derive(Clone, Copy, Default)]
pub struct Buttons {
    pub hit: bool,
    pub slow: bool,
    pub pause: bool,
    pub save: bool,
}

struct Ball {
    x: i32,
    /// Where it was a step ago.
    last_x: i32,
}

impl Ball {
    fn step(&mut self) {
        let ahead = self.x + (self.x - self.last_x);
        let next = if (0..=FAR_SIDE).contains(&ahead) {
            ahead
        } else {
            self.last_x
        };
        (self.last_x, self.x) = (self.x, next);
    }

    /// Where to draw it, `alpha` of the way from the last step to this one.
    fn position(&self, alpha: f32) -> (i32, i32) {
        let x = self.last_x + ((self.x - self.last_x) as f32 * alpha) as i32;
        (x, FLOOR - (x % HOP) * (HOP - x % HOP) / 32)
    }
}

pub struct Game<C> {
    time: GameLoop<C>,
    alpha: f32,
    ball: Ball,
    cooldown: Timer,
    hits: u8,
    tries: u8,
    /// How far it has eased into slow motion.
    eased: Span,
    /// The date of the last save, if the machine has one, and the play time.
    saved: Option<(Option<Epoch>, Span)>,
    held: Buttons,
}

impl<C: TickSource> Game<C> {
    pub fn new(platform: C) -> Self {
        Self {
            time: GameLoop::new(platform, hz!(60)),
            alpha: 0.0,
            ball: Ball {
                x: 0,
                last_x: PIXELS_IN_A_STEP,
            },
            cooldown: Timer::once(COOLDOWN).expired(),
            hits: 0,
            tries: 0,
            eased: Span::ZERO,
            saved: None,
            held: Buttons::default(),
        }
    }

    /// Plays one frame. If the player saves, it returns the bytes to store.
    pub fn update(&mut self, buttons: Buttons) -> Option<SaveBytes> {
        let frame = self.time.tick();
        self.play(frame, buttons)
    }

    /// The same, for a host that knows how long the frame was.
    pub fn advance(&mut self, length: Span, buttons: Buttons) -> Option<SaveBytes> {
        let frame = self.time.advance(length);
        self.play(frame, buttons)
    }

    fn play(&mut self, frame: Frame, buttons: Buttons) -> Option<SaveBytes> {
        while let Some(step) = self.time.next_step() {
            self.ball.step();
            self.cooldown.advance(step.length);
        }
        self.alpha = frame.alpha;
        // The ease goes by real time, or it would slow itself down.
        self.ease(buttons.slow, frame.real.span());

        let before = core::mem::replace(&mut self.held, buttons);
        if buttons.pause && !before.pause {
            self.time.set_paused(!self.time.is_paused());
        }
        if buttons.hit && !before.hit && self.cooldown.is_finished() && !self.time.is_paused() {
            let on_the_pad = (self.ball.x - PAD).abs() < 2 * CELL;
            self.hits = self.hits.saturating_add(on_the_pad.into());
            self.tries = self.tries.saturating_add(1);
            self.cooldown.reset();
        }
        (buttons.save && !before.save).then(|| self.save())
    }

    fn ease(&mut self, slow: bool, real: Span) {
        self.eased = match slow {
            true => EASE.min(self.eased + real),
            false => self.eased - real.min(self.eased),
        };
        let scale = Scale::new(self.percent(), 100).expect("its terms are small");
        self.time.set_scale(scale);
    }

    /// From 100, down to 25 in full slow motion.
    fn percent(&self) -> u32 {
        100 - 75 * self.eased.as_millis() as u32 / EASE.as_millis() as u32
    }

    fn date(&self) -> Option<Epoch> {
        Epoch::read(self.time.clock()).ok()
    }

    /// `help` is the last line, which names the buttons.
    pub fn view(&self, help: &str) -> View {
        let speed = if self.time.is_paused() {
            0
        } else {
            self.percent()
        };
        let mut view = View {
            text: [[b' '; COLUMNS]; ROWS],
            speed,
            ball: self.ball.position(self.alpha),
            cooldown_blocks: (self.cooldown.remaining().as_millis() as u32).div_ceil(250) as i32,
        };
        let (now, played) = (self.date(), self.time.elapsed());
        match now {
            Some(now) => view.print(1, 1, now.strftime("%F %T%.1f %z")),
            None => view.print(1, 1, "no calendar clock"),
        }
        view.print(3, 1, format_args!("play {}", played.lap_time()));
        view.print(3, 19, format_args!("speed {speed:3}%"));
        view.print(11, 1, format_args!("hits {} of {}", self.hits, self.tries));
        match (self.saved, now) {
            (None, _) => view.print(13, 1, "not saved"),
            (Some((Some(then), _)), Some(now)) => {
                view.print(
                    13,
                    1,
                    format_args!("saved {} s ago", now.seconds_since(then)),
                );
            }
            (Some((_, then)), _) => {
                let seconds = (played - then).as_secs();
                view.print(13, 1, format_args!("saved {seconds} s of play ago"));
            }
        }
        view.print(15, 1, help);
        view
    }
}
