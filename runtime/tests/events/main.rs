//! Queues and timers, as a game's steps use them.

mod cooldowns;
mod floats;
mod popping;
