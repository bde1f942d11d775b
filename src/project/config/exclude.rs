//! Applies the patterns under `exclude`.

use std::path::PathBuf;

use glob::Pattern;

use super::Config;
use crate::files::{Files, pattern};
use crate::server::Place;
use crate::server::locate::Listing;

impl Config {
    /// Takes the excluded files out of the selection, and returns how many there were.
    pub fn apply_exclusions(&self, listing: &mut Listing) -> usize {
        listing.whole_packs.retain(|pack| !self.excludes(pack));
        let mut count = 0;
        for place in listing.places.iter_mut().chain(&mut listing.pack_parts) {
            if place.selected && self.excludes(place) {
                place.selected = false;
                count += 1;
            }
        }
        count
    }

    /// Whether a pattern under `exclude` matches this file.
    pub fn excludes(&self, place: &Place) -> bool {
        self.exclude.iter().any(|pattern| self.levels.base.matches(pattern, place))
    }

    /// The patterns under `exclude` that match nothing in these listings, nor anywhere else.
    pub fn idle_exclusions(&self, files: &dyn Files, listings: &[&Listing]) -> Vec<&str> {
        let base = &self.levels.base;
        let is_used = |pattern: &Pattern| {
            let mut places = listings
                .iter()
                .flat_map(|listing| listing.places.iter().chain(&listing.pack_parts));
            // A run may cover only one of the servers that the configuration is for.
            let is_found =
                |path: PathBuf| pattern::expand(files, &path).is_ok_and(|found| !found.is_empty());
            places.any(|place| base.matches(pattern, place))
                || is_found(base.folder.join(pattern.as_str()))
                || is_found(base.folder.join("**").join(pattern.as_str()))
        };
        self.exclude.iter().filter(|pattern| !is_used(pattern)).map(Pattern::as_str).collect()
    }
}
