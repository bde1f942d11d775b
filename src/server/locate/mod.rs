//! From a folder to the files in it that concern the plugin.

mod folders;
mod listing;
mod place;
mod request;
mod search;
pub mod signs;
mod strays;
mod surroundings;
mod territory;
mod walk;

pub use folders::PluginFolder;
pub use listing::{Listing, Scope};
pub use place::{Place, is_in_items_folder, read_file};
pub use request::Request;
pub use search::{Omission, PassedOver, Search};
pub use signs::has_top_level;
pub use strays::{Recognition, Stray, is_set_aside, is_yaml_like};
