//! `GameLoop`: its steps, its controls and what it draws.

mod coarse_clocks;
mod controls;
mod display;
pub mod drawn;
mod driver;
mod even_steps;
mod random_calls;
mod recipes;
mod same_game;
mod steps;
