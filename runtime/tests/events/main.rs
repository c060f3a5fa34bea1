//! Queues and timers, as a game's steps use them.

mod floats;
mod popping;
