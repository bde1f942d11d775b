//! Runs the binary as a user would.

mod calculators;
mod cases;
mod certainty;
mod ci;
mod content;
mod coverage;
mod diff;
mod docs;
mod fixing;
mod folders;
mod loot;
mod lsp;
mod migration;
mod mistakes;
mod ordinary_files;
mod packs;
mod pinned;
mod pinned_pages;
mod releases;
mod rename;
mod server_rules;
mod shipping;
mod support;
mod undo;
mod windows;
mod writes;
