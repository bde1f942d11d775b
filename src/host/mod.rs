//! The only code that touches the machine.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

mod disk;
pub mod git;
pub mod journal;
pub mod write;

pub use disk::Disk;
