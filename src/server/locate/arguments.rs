//! Sorts the user's files, folders and patterns by the EliteMobs folder that they belong to.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::folders::{PluginFolder, absolute, or_here, shown};
use super::place::{has_top_level, read_file};
use crate::game::built_in;

/// The things to look at within one folder.
#[derive(Clone, Debug)]
pub struct Request {
    /// For loose files, the folder that they lie in, which stands for a `customitems`.
    pub folder: PluginFolder,
    pub is_loose: bool,
    /// Each named file or folder, by its path inside `folder`.
    pub(super) targets: IndexMap<PathBuf, PathBuf>,
}

impl Request {
    /// The whole folder as context, with nothing selected.
    pub fn context_only(folder: PluginFolder) -> Request {
        Request { folder, is_loose: false, targets: IndexMap::new() }
    }

    /// The folder around a file, which need not exist yet, as context only.
    pub fn around_file(path: &Path) -> Request {
        let parent = path.parent().unwrap_or(Path::new(""));
        let around = PluginFolder::around(parent);
        Request {
            is_loose: around.is_none(),
            ..Request::context_only(around.unwrap_or(PluginFolder::at(parent)))
        }
    }

    /// Where the search for a configuration file starts.
    pub fn start(&self) -> PathBuf {
        self.folder
            .absolute
            .join(self.targets.keys().next().map_or(Path::new(""), PathBuf::as_path))
    }

    /// Whether a path, which need not exist, lies within what was asked for.
    pub fn covers(&self, absolute: &Path) -> bool {
        let inside = absolute.strip_prefix(&self.folder.absolute);
        inside.is_ok_and(|inside| inside.ancestors().any(|part| self.targets.contains_key(part)))
    }
}

/// The existing paths that an argument stands for. Windows shells leave patterns to us.
fn expand(argument: &Path) -> Result<Vec<PathBuf>, String> {
    let Err(error) = argument.symlink_metadata() else { return Ok(vec![argument.to_owned()]) };
    let text = argument.to_string_lossy().replace('\\', "/");
    if Path::new(&text).exists() {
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
    let options =
        glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    let matches = glob::glob_with(&text, options)
        .map_err(|error| format!("{text} is not a valid pattern: {}", error.msg))?;
    let paths: Vec<PathBuf> = matches.flatten().collect();
    if paths.is_empty() { Err(format!("no file matches {text}")) } else { Ok(paths) }
}

fn looks_like_item(path: &Path) -> bool {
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
            && read_file(path).is_ok_and(|source| has_item_key(source.text())))
}

/// A folder that was named is taken for item files, unless it is a server or a repository
/// without any: their other YAML files are none of our business.
fn may_hold_items(folder: &Path, was_named: bool) -> bool {
    let is_project =
        [".git", "plugins", "server.properties"].iter().any(|sign| folder.join(sign).exists());
    let mut files = or_here(folder).read_dir().into_iter().flatten().flatten();
    (was_named && !is_project) || files.any(|entry| looks_like_item(&entry.path()))
}

#[derive(Default)]
struct Sorter {
    requests: IndexMap<(PathBuf, bool), Request>,
    /// A pattern names many files in few folders.
    around: FxHashMap<PathBuf, Option<PluginFolder>>,
}

impl Sorter {
    fn add(&mut self, folder: PluginFolder, is_loose: bool, target: &Path) {
        let inside =
            absolute(target).strip_prefix(&folder.absolute).map(Path::to_owned).unwrap_or_default();
        let request = (self.requests.entry((folder.absolute.clone(), is_loose)))
            .or_insert_with(|| Request { is_loose, ..Request::context_only(folder) });
        request.targets.entry(inside).or_insert_with(|| target.to_owned());
    }

    fn add_file(&mut self, path: &Path) {
        let parent = path.parent().unwrap_or(Path::new(""));
        let around =
            self.around.entry(parent.to_owned()).or_insert_with(|| PluginFolder::around(parent));
        // An item file beside `customitems/` is a draft, not one of the plugin's settings.
        match around.clone().filter(|folder| folder.path != parent || !looks_like_item(path)) {
            Some(folder) => self.add(folder, false, path),
            None => self.add(PluginFolder::at(parent), true, path),
        }
    }

    fn add_folder(&mut self, path: &Path, was_named: bool) -> Result<(), String> {
        or_here(path)
            .read_dir()
            .map_err(|error| format!("cannot read {}: {error}", shown(path)))?;
        if let Some(folder) = PluginFolder::around(path).filter(|folder| folder.path != path) {
            self.add(folder, false, path);
            return Ok(());
        }
        let found = PluginFolder::below(path);
        if found.is_empty() {
            if !may_hold_items(path, was_named) {
                let place = if was_named { shown(path) } else { "the current folder".to_owned() };
                return Err(format!(
                    "found no EliteMobs folder or item file in {place}; name one, as in `em-items lint plugins/EliteMobs`"
                ));
            }
            self.add(PluginFolder::at(path), true, path);
        }
        for folder in found {
            let whole = folder.path.clone();
            self.add(folder, false, &whole);
        }
        Ok(())
    }
}

/// The requests, and a sentence for each argument that leads nowhere.
pub fn requests(arguments: &[PathBuf]) -> (Vec<Request>, Vec<String>) {
    let mut sorter = Sorter::default();
    let mut problems = Vec::new();
    if arguments.is_empty() {
        problems.extend(sorter.add_folder(Path::new(""), false).err());
    }
    for argument in arguments {
        for path in expand(argument).map_err(|problem| problems.push(problem)).unwrap_or_default() {
            if path.is_dir() {
                problems.extend(sorter.add_folder(&path, true).err());
            } else {
                sorter.add_file(&path);
            }
        }
    }
    (sorter.requests.into_values().collect(), problems)
}
