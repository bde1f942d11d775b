//! x
pub mod engine;
mod game;
mod yaml;
