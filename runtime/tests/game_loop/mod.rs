//! `GameLoop`: its steps, its controls and what it draws.

mod controls;
pub mod drawn;
mod even_steps;
mod recipes;
mod same_game;
mod steps;
