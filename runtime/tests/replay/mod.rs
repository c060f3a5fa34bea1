//! Recording and replay.

mod format;
mod loops;
mod releases;
