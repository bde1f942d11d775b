//! Which enchantment challenges can come up.

use std::path::{Path, PathBuf};

use crate::files::Files;
use crate::game::Releases;
use crate::game::behaviour::CHALLENGES_NEED_WORLDS;
use crate::server::Kind;
use crate::server::locate::{Listing, read_file};
use crate::yaml;

/// For each challenge that is switched on, the name of its world's folder.
fn enabled_worlds(files: &dyn Files, packages: &Path) -> Vec<Option<String>> {
    let world = |path: PathBuf| {
        let source = read_file(files, &path).ok()?;
        // Most packages are no challenge, and `odds` should not wait for their parsing.
        source.text().find("enchantmentChallenge")?;
        let root = yaml::parse(&source).ok()?.root;
        let is_on = |key: &str| root.get(key).and_then(|entry| entry.node.as_bool()) == Some(true);
        let world = root.get("dungeonConfigFolderName").and_then(|entry| entry.node.as_str());
        (is_on("enchantmentChallenge") && is_on("isEnabled")).then(|| world.map(str::to_owned))
    };
    files.files_below(packages).filter_map(world).collect()
}

/// `None` if the releases differ in the folder that they read, and both are there.
fn packages_folder(files: &dyn Files, plugin_folder: &Path, releases: Releases) -> Option<PathBuf> {
    let (former, read) = Kind::Package.table().former_path?;
    let names = [(former, releases.any(read)), (Kind::Package.path(), !releases.all(read))];
    let mut folders = (names.into_iter())
        .filter(|&(_, is_read)| is_read)
        .map(|(name, _)| plugin_folder.join(name))
        .filter(|folder| files.is_folder(folder));
    match (folders.next(), folders.next()) {
        (None, _) => Some(plugin_folder.join(Kind::Package.path())).filter(|_| !releases.any(read)),
        (only, None) => only,
        _ => None,
    }
}

impl Listing {
    /// `None` where the folder cannot tell, or the releases of the range count differently.
    pub fn installed_challenges(&self, files: &dyn Files, releases: Releases) -> Option<usize> {
        let plugin_folder = self.plugin_folder.as_deref()?;
        let packages = packages_folder(files, plugin_folder, releases)?;
        if !releases.any(CHALLENGES_NEED_WORLDS) {
            return Some(enabled_worlds(files, &packages).len());
        }
        // A copy of the folder is often made without the worlds.
        let blueprints = Some(plugin_folder.join("world_blueprints"))
            .filter(|folder| files.is_folder(folder))?;
        let worlds = enabled_worlds(files, &packages);
        let is_present = |world: &&String| files.is_folder(&blueprints.join(world));
        let present = worlds.iter().flatten().filter(is_present).count();
        (releases.all(CHALLENGES_NEED_WORLDS) || present == worlds.len()).then_some(present)
    }
}
