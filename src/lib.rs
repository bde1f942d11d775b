//! Checks and repairs the files, and prices the item upgrades, of the EliteMobs Minecraft plugin.
//!
//! The library's lasting interface is [`engine`]: the plugin's item economy, to the last rounding.
//! Everything else is reached through the `em-items` command.

// The page for browsers calls only a part of the private layers.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
#![cfg_attr(not(test), deny(clippy::disallowed_methods, clippy::disallowed_types))]

#[doc(hidden)]
pub mod browser;
#[cfg(feature = "cli")]
mod cli;
pub mod engine;
mod files;
mod game;
#[cfg(feature = "cli")]
mod host;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod invariants;
mod lint;
#[cfg(feature = "cli")]
mod lsp;
mod project;
mod report;
mod server;
mod sort;
mod yaml;

/// The binary's entry point. Not part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
