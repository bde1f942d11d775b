//! Sorts the user's files, folders and patterns by the EliteMobs folder that they belong to.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::files::{Files, folder_of, pattern, shown};
use crate::game::built_in;
use crate::server::locate::{PluginFolder, Request, has_top_level, read_file};
use crate::server::pack::is_pack;

/// The existing paths that an argument stands for. Windows shells leave patterns to us.
fn expand(files: &dyn Files, argument: &Path) -> Result<Vec<PathBuf>, String> {
    let Err(error) = files.entry(argument) else { return Ok(vec![argument.to_owned()]) };
    let text = argument.to_string_lossy().replace('\\', "/");
    if files.exists(Path::new(&text)) {
        return Ok(vec![text.into()]);
    }
    if !text.contains(['*', '?', '[']) {
        let why = match error.kind() {
            std::io::ErrorKind::NotFound => {
                "there is no such file or folder here. A path with spaces needs quotes".to_owned()
            }
            _ => error.to_string(),
        };
        return Err(format!("cannot read {}: {why}", shown(argument)));
    }
    let paths = pattern::expand(files, Path::new(&text))
        .map_err(|error| format!("{text} is not a valid pattern: {}", error.msg))?;
    if paths.is_empty() { Err(format!("no file matches {text}")) } else { Ok(paths) }
}

fn looks_like_item(files: &dyn Files, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let has_any = |text: &str, keys: &[&str]| keys.iter().any(|key| has_top_level(text, key));
    // A repository's own files, such as a Compose file or an action, have a name too.
    let has_item_key = |text: &str| {
        has_any(text, &["material:", "lore:", "consumable:", "itemType:", "enchantments:"])
            || (has_top_level(text, "name:")
                && !has_any(text, &["services:", "runs:", "jobs:", "main:"]))
    };
    built_in::named_like(&name).is_some()
        || (name.ends_with(".yml")
            && read_file(files, path).is_ok_and(|source| has_item_key(source.text())))
}

/// A folder that was named is taken for item files, unless it is a server or a repository
/// without any: their other YAML files are none of our business.
fn may_hold_items(files: &dyn Files, folder: &Path, was_named: bool) -> bool {
    let is_project = [".git", "plugins", "server.properties"]
        .iter()
        .any(|sign| files.exists(&folder.join(sign)));

    (was_named && !is_project)
        || files.names_in(folder).iter().any(|name| looks_like_item(files, &folder.join(name)))
}

struct Sorter<'a> {
    files: &'a dyn Files,
    requests: IndexMap<(PathBuf, bool), Request>,
    /// A pattern names many files in few folders.
    around: FxHashMap<PathBuf, Option<PluginFolder>>,
}

impl Sorter<'_> {
    fn add(&mut self, folder: PluginFolder, is_loose: bool, target: &Path) {
        let inside = self
            .files
            .absolute(target)
            .strip_prefix(&folder.absolute)
            .map(Path::to_owned)
            .unwrap_or_default();
        let request = (self.requests.entry((folder.absolute.clone(), is_loose)))
            .or_insert_with(|| Request { is_loose, ..Request::context_only(folder) });
        request.targets.entry(inside).or_insert_with(|| target.to_owned());
    }

    fn add_file(&mut self, path: &Path) {
        let (files, parent) = (self.files, folder_of(path));
        let around = self
            .around
            .entry(parent.to_owned())
            .or_insert_with(|| PluginFolder::around(files, parent));
        // An item file beside `customitems/` is a draft, not one of the plugin's settings.
        match around.clone().filter(|folder| folder.path != parent || !looks_like_item(files, path))
        {
            Some(folder) => self.add(folder, false, path),
            None => self.add(PluginFolder::at(files, parent), true, path),
        }
    }

    fn add_folder(&mut self, path: &Path, was_named: bool) -> Result<(), String> {
        let files = self.files;
        files.list(path).map_err(|error| format!("cannot read {}: {error}", shown(path)))?;
        if let Some(folder) = PluginFolder::around(files, path).filter(|folder| folder.path != path)
        {
            self.add(folder, false, path);
            return Ok(());
        }
        let found = PluginFolder::below(files, path);
        if found.is_empty() {
            if !may_hold_items(files, path, was_named) {
                let place = if was_named { shown(path) } else { "the current folder".to_owned() };
                return Err(format!(
                    "found no EliteMobs folder or item file in {place}; name one, as in `em-items lint plugins/EliteMobs`"
                ));
            }
            self.add(PluginFolder::at(files, path), true, path);
        }
        for folder in found {
            let whole = folder.path.clone();
            self.add(folder, false, &whole);
        }
        Ok(())
    }
}

/// The requests, the packs, and a sentence for each argument that leads nowhere.
pub fn requests(
    files: &dyn Files,
    arguments: &[PathBuf],
) -> (Vec<Request>, Vec<PathBuf>, Vec<String>) {
    let mut sorter = Sorter { files, requests: IndexMap::new(), around: FxHashMap::default() };
    let (mut packs, mut problems) = (Vec::new(), Vec::new());
    if arguments.is_empty() {
        problems.extend(sorter.add_folder(Path::new(""), false).err());
    }
    for argument in arguments {
        for path in
            expand(files, argument).map_err(|problem| problems.push(problem)).unwrap_or_default()
        {
            if is_pack(files, &path) {
                packs.push(path);
            } else if files.is_folder(&path) {
                problems.extend(sorter.add_folder(&path, true).err());
            } else {
                sorter.add_file(&path);
            }
        }
    }
    (sorter.requests.into_values().collect(), packs, problems)
}
