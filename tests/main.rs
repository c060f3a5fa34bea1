//! The generator's tests, by subject. They are one program, so that they link once and share the cores.
//!
//! A slow matrix is ignored, and `.ci/run` includes it.

mod c_back_end;
mod command;
mod common;
mod manual;
mod outside;
mod release;
mod stand_ins;
