//! Where the plugin's folders lie in a download, and so how much of each file is needed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::files::archive::{Member, MemberForm};
use crate::server::Kind;
use crate::server::locate::is_yaml_like;
use crate::server::locate::signs::{self, PLUGIN_NAME, SERVER_SETTINGS};
use crate::server::pack::{IMPORTS, META};

/// The files below a server's folder that tell its releases and its worlds.
const SERVER_RECORDS: [&str; 2] = ["logs/latest.log", ".paper/version_history.json"];
const WORLD_MARK: &str = "level.dat";
/// Finder adds this folder to a zip, and takes it out again when it unpacks.
const FINDER_FOLDER: &str = "__MACOSX";

/// The files and folders that only the plugin's folder has.
static SIGNS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    Kind::ALL.iter().filter(|kind| kind.table().is_sign).flat_map(|kind| kind.paths()).collect()
});

/// How much of a member is held.
#[derive(Debug, PartialEq, Eq)]
pub enum Need<'p> {
    /// Nothing but this folder above it.
    Folder(&'p str),
    Name,
    /// Enough to tell by its keys whether it was meant for the plugin.
    Sample,
    /// As much as is ever read of a YAML file.
    Text,
    Whole,
    /// A zip that may be a pack, if there is room for it.
    Pack,
    /// Only the `plugin.yml` in a jar.
    Description,
}

/// What a first pass over the names shows. Paths are from the top of the archive, with `/`.
#[derive(Default)]
pub struct Layout {
    /// The archive is a server's, and no pack.
    pub has_settings: bool,
    /// The folders that may be the plugin's, and whatever links in them lead to.
    plugin_folders: BTreeSet<String>,
    /// The folders above those, such as `plugins` and the server's own.
    folders_above: FxHashSet<String>,
    link_targets: BTreeMap<String, String>,
}

/// The path's folders from the top, each with the rest of the path.
fn splits(path: &str) -> impl DoubleEndedIterator<Item = (&str, &str)> {
    let below_top = path.match_indices('/').map(|(at, _)| (&path[..at], &path[at + 1..]));
    std::iter::once(("", path)).chain(below_top)
}

fn first_part(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

impl Layout {
    pub fn note(&mut self, member: &Member<'_>) {
        if first_part(&member.path) == FINDER_FOLDER {
            return;
        }
        for (folder, rest) in splits(&member.path) {
            self.has_settings |= SERVER_SETTINGS.iter().any(|kind| kind.path() == rest);
            let name = first_part(rest);
            let folder_name = folder.rsplit('/').next().unwrap_or(folder);
            if !self.plugin_folders.contains(folder)
                && (folder_name.eq_ignore_ascii_case(PLUGIN_NAME)
                    || SIGNS.contains(name)
                    || SERVER_SETTINGS.iter().any(|kind| kind.path() == rest))
            {
                self.add_plugin_folder(folder);
            }
        }
        if let MemberForm::Link { target: Some(target), .. } = &member.form {
            self.link_targets.insert(member.path.clone(), target.clone());
        }
    }

    fn add_plugin_folder(&mut self, folder: &str) {
        self.folders_above.extend(splits(folder).map(|(above, _)| above.to_owned()));
        self.plugin_folders.insert(folder.to_owned());
    }

    /// How many paths it remembers.
    pub fn path_count(&self) -> usize {
        self.plugin_folders.len() + self.folders_above.len() + self.link_targets.len()
    }

    /// Counts what a link in a plugin folder leads to as a part of it. Call it after the last note.
    pub fn follow_links(&mut self) {
        for (link, target) in std::mem::take(&mut self.link_targets) {
            if self.within_plugin_folder(&link).is_some()
                && self.within_plugin_folder(&target).is_none()
            {
                self.add_plugin_folder(&target);
            }
        }
    }

    /// The path from the nearest plugin folder around it.
    fn within_plugin_folder<'p>(&self, path: &'p str) -> Option<&'p str> {
        let found = splits(path).rfind(|(folder, _)| self.plugin_folders.contains(*folder));
        found.map(|(_, inside)| inside)
    }

    pub fn need<'p>(&self, path: &'p str) -> Need<'p> {
        if first_part(path) == FINDER_FOLDER {
            return Need::Folder("");
        }
        // A stray `customitems` makes a plugin folder of a whole server, so its files come first.
        let above = splits(path).rfind(|(folder, _)| self.folders_above.contains(*folder));
        let (_, rest) = above.unwrap_or(("", path));
        let depth = rest.matches('/').count();
        if SERVER_RECORDS.contains(&rest) || rest == "version_history.json" {
            return Need::Text;
        }
        // One folder down are the jars that wait to replace the installed ones.
        if rest.ends_with(".jar") && depth <= 1 && self.has_plugin_folder_beside(path, rest) {
            return Need::Description;
        }
        if let Some(inside) = self.within_plugin_folder(path) {
            return need_in_plugin_folder(inside);
        }
        match rest.split_once('/') {
            None if is_yaml_like(rest) || self.plugin_folders.contains(path) => Need::Text,
            None | Some((_, WORLD_MARK)) => Need::Name,
            Some((_, below)) => Need::Folder(&path[..path.len() - below.len() - 1]),
        }
    }

    /// Whether the folder from which `path` is `rest` directly holds a plugin folder.
    fn has_plugin_folder_beside(&self, path: &str, rest: &str) -> bool {
        let start = &path[..path.len() - rest.len()];
        self.plugin_folders.contains(&format!("{start}{PLUGIN_NAME}"))
            || start.strip_suffix('/').is_some_and(|folder| folder.ends_with("plugins"))
    }
}

fn need_in_plugin_folder(inside: &str) -> Need<'static> {
    let name = inside.rsplit('/').next().unwrap_or(inside).to_ascii_lowercase();
    let top = first_part(inside);
    if signs::UNREAD_STORES.contains(&top) {
        return Need::Name;
    }
    match name.rsplit_once('.').map(|(_, extension)| extension) {
        _ if is_yaml_like(&name) || name == META => Need::Text,
        Some("lua" | "inc") => Need::Text,
        Some("csv") => Need::Whole,
        Some("zip") => Need::Pack,
        _ if top == IMPORTS => Need::Name,
        None | Some("txt") => Need::Sample,
        _ if signs::sections().any(|section| section == top) => Need::Sample,
        _ => Need::Name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn worlds_and_other_plugins_leave_only_their_folder() {
        let mut layout = Layout::default();
        let path = "srv/plugins/EliteMobs/ItemSettings.yml".to_owned();
        layout.note(&Member { path, form: MemberForm::File(0), read: &mut |_| Ok(Vec::new()) });
        for (path, need) in [
            ("srv/world/region/r.0.0.mca", Need::Folder("srv/world")),
            ("srv/plugins/Essentials/userdata/a.yml", Need::Folder("srv/plugins/Essentials")),
            ("srv/libraries/a.jar", Need::Folder("srv/libraries")),
            ("srv/paper.jar", Need::Name),
            ("srv/world/level.dat", Need::Name),
            ("srv/plugins/EliteMobs/world_blueprints/a/region/r.0.0.mca", Need::Name),
            ("srv/plugins/EliteMobs/customitems/region/a.yml", Need::Text),
            ("srv/plugins/update/EliteMobs.jar", Need::Description),
            ("srv/logs/latest.log", Need::Text),
        ] {
            assert_eq!(layout.need(path), need, "{path}");
        }
    }
}
