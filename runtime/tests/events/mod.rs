//! Queues and timers.

mod cooldowns;
mod floats;
mod popping;
mod timers_and_queues;
