//! From the paths that a user names to the files of each EliteMobs folder.

mod arguments;
mod folders;
mod listing;
mod place;
mod surroundings;
mod version;

pub use arguments::{Request, requests};
pub use folders::{PluginFolder, absolute, shown};
pub use listing::{Listing, Scope};
pub use place::{Kind, Place, is_in_items_folder, read_file};
pub(super) use surroundings::installed_challenges;
pub use version::VersionSource;
