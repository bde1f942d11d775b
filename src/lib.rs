//! Checks, repairs and prices the item files of the EliteMobs Minecraft plugin.
//!
//! The library's lasting interface is [`engine`]: the plugin's item economy, to the last rounding.
//! Everything else is reached through the `em-items` command.

mod cli;
pub mod engine;
mod game;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod invariants;
mod lint;
mod report;
mod server;
mod yaml;

/// The binary's entry point. Not part of the library's interface.
#[doc(hidden)]
pub use cli::run;
