//! Whether the files that the plugin wrote are in the format of 10.9, or in the one before.

use std::path::Path;

use super::{Evidence, VersionSource};
use crate::files::Files;
use crate::game::{Releases, built_in, enchantments};
use crate::server::Kind;
use crate::server::locate::{has_top_level, read_file};

pub(super) fn of_enchantments(files: &dyn Files, plugin_folder: &Path) -> Option<Evidence> {
    let evidence = |releases| Evidence { releases, source: VersionSource::Enchantments };
    let mut is_older = false;
    for path in files.files_below(&plugin_folder.join(Kind::Enchantment.path())) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // Only a custom definition has a script, and one old file is proof enough.
        if is_older && enchantments::native(name.trim_end_matches(".yml")).is_some() {
            continue;
        }
        is_older |= name == "damage_all.yml";
        if !name.ends_with(".yml") && !name.ends_with(".yaml") {
            continue;
        }
        let Ok(source) = read_file(files, &path) else {
            continue;
        };
        if has_top_level(source.text(), "script:") {
            return Some(evidence(Releases::WITH_CONSUMABLES));
        }
        is_older |= has_top_level(source.text(), "maxLevelV2:");
    }
    is_older.then(|| evidence(Releases::WITH_MARKERS))
}

/// The built-in files that 10.9 rewrote vote, so that one stale copy does not decide.
pub(super) fn of_built_in_items(files: &dyn Files, items_folder: &Path) -> Option<Evidence> {
    let (mut older, mut newer) = (0, 0);
    for item in built_in::all() {
        let Some(entry) = item.archived_if_entry else { continue };
        let Ok(source) = read_file(files, &items_folder.join(item.file)) else { continue };
        let lines = source.text().lines().filter(|line| !line.trim_start().starts_with('#'));
        let text = lines.collect::<Vec<_>>().join("\n").to_lowercase();
        if ["consumable:", "elitemobs:"].iter().any(|sign| text.contains(sign)) {
            newer += 1;
        } else if text.contains(&format!("{entry},")) {
            older += 1;
        } else if text.contains("material: enchanted_book") {
            newer += 1;
        }
    }
    let releases = if older > newer { Releases::WITH_MARKERS } else { Releases::WITH_CONSUMABLES };
    (older + newer > 0).then_some(Evidence { releases, source: VersionSource::BuiltInItems })
}
