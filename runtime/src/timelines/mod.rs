//! Clocks that follow another: scaled, paused, looped, or tied to sound.

mod audio;
mod local;
mod scale;
mod timeline;

pub use audio::AudioClock;
pub(crate) use audio::FirstAudioClockForm;
pub use local::LocalTimeline;
pub use scale::Scale;
pub use timeline::Timeline;
pub(crate) use timeline::TimelineForm;
