//! Recording a run's frames, clock readings and dates, and playing them back on any platform.
//!
//! A [`Recorder`] and a [`Player`] are clocks, so the game doesn't know which it has. A loop's
//! frames are recorded whole. Given the same readings, every other part gives the same steps and
//! events. Record input yourself.
//!
//! ```
//! use dusk_time::replay::{Player, Recorder};
//! use dusk_time::{ManualClock, Span, TickSource, Time, hz};
//!
//! fn play(clock: impl TickSource) -> Span {
//!     let mut time = Time::dynamic_with(clock);
//!     for _ in 0..100 {
//!         time.update();
//!     }
//!     time.time()
//! }
//!
//! let clock = ManualClock::new(hz!(1_000_000)).with_read_cost(Span::from_millis(7));
//! let mut buffer = [0; 1024];
//! let recorder = Recorder::new(&clock, &mut buffer);
//! let live = play(&recorder);
//! let recording = recorder.finish().expect("the buffer is large enough");
//!
//! let player = Player::open(recording)?;
//! assert_eq!(play(&player), live);
//! player.finish()?;
//! # Ok::<(), dusk_time::replay::Error>(())
//! ```

mod error;
mod format;
mod player;
mod readings;
mod recorder;

pub use error::{BufferFull, Error};
pub use player::Player;
pub use recorder::Recorder;
