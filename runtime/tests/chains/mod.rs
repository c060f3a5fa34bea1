//! The building blocks in combination.

mod cases;
mod conservation;
mod plan;
mod random;
mod stopped_timer;
