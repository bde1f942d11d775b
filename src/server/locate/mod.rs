//! From a folder to the files in it that concern the plugin.

mod folders;
mod listing;
mod place;
mod request;
mod surroundings;

pub use folders::PluginFolder;
pub use listing::{Listing, Scope};
pub use place::{Place, has_top_level, is_in_items_folder, read_file};
pub use request::Request;
pub use surroundings::installed_challenges;
