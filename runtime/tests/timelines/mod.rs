//! Timelines, clips and sound.

mod audio_device;
mod audio_wraps;
mod scaled;
