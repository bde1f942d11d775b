//! From the paths that a user names to the files of each EliteMobs folder.

mod arguments;
mod folders;
mod listing;
mod place;
mod surroundings;

pub use arguments::{Request, requests};
pub use folders::{PluginFolder, absolute, shown};
pub use listing::{Listing, Scope};
pub use place::{Kind, Place, read_file};
pub use surroundings::{VersionSource, installed_challenges};
