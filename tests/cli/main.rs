//! Runs the binary as a user would.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod calculators;
mod cases;
mod ci;
mod docs;
mod fixing;
mod folders;
mod migration;
mod mistakes;
mod ordinary_files;
mod pinned;
mod server_rules;
mod support;
