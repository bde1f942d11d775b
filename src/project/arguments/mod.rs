//! Sorts the user's files, folders and patterns by the EliteMobs folder that they belong to.

mod live;
mod opened;
mod typed;

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::files::spelling::Speller;
use crate::files::{Files, display_path, folder_of};
use crate::server::Kind;
use crate::server::locate::signs::{self, looks_like_content};
use crate::server::locate::{Omission, PassedOver, PluginFolder, Request, Search};
use crate::server::pack::is_pack;
pub use opened::{Coverage, Opened};

/// A run that changes files, or shows how it would, keeps to the live folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Reading,
    Changing,
}

/// What the arguments stand for.
#[derive(Default)]
struct Targets {
    requests: Vec<Request>,
    packs: Vec<PathBuf>,
    /// A sentence for each argument that leads nowhere.
    problems: Vec<String>,
    passed_over: Vec<PassedOver>,
    /// The folders of a search in which nothing says which one is meant.
    rivals: Vec<PathBuf>,
}

/// Collects the [`Targets`], one argument at a time.
struct Resolver<'a> {
    files: &'a dyn Files,
    purpose: Purpose,
    /// By the absolute folder, and whether the files are loose.
    requests: IndexMap<(PathBuf, bool), Request>,
    /// Both remember an answer for each folder, since a pattern names many files in few folders.
    around: FxHashMap<PathBuf, Option<PluginFolder>>,
    holds_plugins: FxHashMap<PathBuf, bool>,
    targets: Targets,
}

fn has_content_at_top(files: &dyn Files, folder: &Path) -> bool {
    files.names_in(folder).iter().any(|name| looks_like_content(files, &folder.join(name)))
}

/// Whether to take a folder's YAML files for loose items. A folder that was named is taken so,
/// unless it is a server, a part of one or a repository, and shows no item.
fn may_hold_items(files: &dyn Files, folder: &Path, was_named: bool) -> bool {
    let is_project = [".git", "plugins"].iter().any(|sign| files.exists(&folder.join(sign)));
    let is_in_server = || {
        files.absolute(folder).ancestors().take(2).any(|above| signs::is_server_root(files, above))
    };
    match was_named && !is_project {
        true => !is_in_server() || signs::holds(files, folder, |_| true),
        false => has_content_at_top(files, folder),
    }
}

/// The pack that a folder is or lies in, going by no more than the name of a folder in it.
fn pack_by_names(files: &dyn Files, folder: &Path) -> Option<PluginFolder> {
    let absolute = files.absolute(folder);
    let is_section = |path: &Path| {
        path.file_name().is_some_and(|name| signs::sections().any(|section| name == section))
            && files.is_folder(path)
            && !signs::holds(files, path, |kind| kind == Kind::Item)
    };
    if is_section(&absolute) {
        return Some(PluginFolder::above(files, folder, folder_of(&absolute)));
    }
    let mut sections = Kind::folders().map(Kind::path).chain(["menus"]);
    (sections.any(|name| is_section(&absolute.join(name))) && !has_content_at_top(files, folder))
        .then(|| PluginFolder::at(files, folder))
}

impl Resolver<'_> {
    /// Adds a target to the request for its folder.
    fn add(&mut self, folder: PluginFolder, is_loose: bool, target: &Path) {
        let absolute = self.files.absolute(target);
        let inside =
            absolute.strip_prefix(&folder.absolute).map(Path::to_owned).unwrap_or_default();
        let request = (self.requests.entry((folder.absolute.clone(), is_loose)))
            .or_insert_with(|| Request { is_loose, ..Request::context_only(folder) });
        request.targets.entry(inside).or_insert_with(|| target.to_owned());
    }

    fn pass_over(&mut self, path: &Path, why: Omission) {
        self.targets.passed_over.push(PassedOver { why, path: path.to_owned() });
    }

    /// Whether a folder is a server's `plugins`, or lies in it.
    fn is_among_plugins(&mut self, folder: &Path) -> bool {
        let (files, absolute) = (self.files, self.files.absolute(folder));
        absolute.ancestors().any(|above| {
            let known = self.holds_plugins.entry(above.to_owned());
            *known.or_insert_with(|| signs::holds_plugins(files, above))
        })
    }

    fn add_file(&mut self, path: &Path) {
        let (files, parent) = (self.files, folder_of(path));
        let around = self.around.entry(parent.to_owned()).or_insert_with(|| {
            let by_name = || pack_by_names(files, parent).filter(|pack| pack.path != parent);
            PluginFolder::around(files, parent).or_else(by_name)
        });
        let is_content = || looks_like_content(files, path);
        match around.clone() {
            Some(folder) if folder.has_in_section(files, &files.absolute(path)) => {
                self.add(folder, false, path);
            }
            // An item file beside `customitems/` is a draft, not one of the plugin's settings.
            Some(folder) if !is_content() => self.add(folder, false, path),
            None if self.is_among_plugins(parent) => self.pass_over(path, Omission::OtherPlugin),
            None if signs::is_server_root(files, parent) && !is_content() => {
                self.pass_over(path, Omission::Foreign);
            }
            _ => self.add(PluginFolder::at(files, parent), true, path),
        }
    }

    /// Adds the folders that a search of `start` found: all for reading, the live one for a change.
    fn add_found(&mut self, start: &Path, found: Vec<PluginFolder>, skipped: &[PassedOver]) {
        let mut live = None;
        if self.purpose == Purpose::Changing {
            // The live server may be one that the search did not enter.
            let unentered = skipped.iter().filter_map(|skipped| skipped.server(self.files));
            let all = Vec::from_iter(found.iter().cloned().chain(unentered));
            live =
                live::among(self.files, start, &all).filter(|live| found.contains(live)).cloned();
            if live.is_none() {
                self.targets.rivals.extend(all.into_iter().map(|folder| folder.path));
            }
        }
        for folder in found {
            let whole = folder.path.clone();
            if live.as_ref().is_none_or(|live| *live == folder) {
                self.add(folder, false, &whole);
            } else {
                self.pass_over(&whole, Omission::NotLive);
            }
        }
    }

    fn add_folder(&mut self, path: &Path, was_named: bool) -> Result<(), String> {
        let (files, absolute) = (self.files, self.files.absolute(path));
        files.list(path).map_err(|error| format!("cannot read {}: {error}", display_path(path)))?;
        let around = PluginFolder::around(files, path).filter(|folder| folder.absolute != absolute);
        let is_part_of = |folder: &&PluginFolder| {
            folder.has_in_section(files, &absolute)
                || (folder_of(&absolute) == folder.absolute
                    && folder.has_in_store(files, &absolute))
        };
        if let Some(folder) = around.as_ref().filter(is_part_of) {
            self.add(folder.clone(), false, path);
            return Ok(());
        }
        let Search { found, mut passed_over } = Search::of(files, path);
        if !found.is_empty() {
            self.add_found(path, found, &passed_over);
            self.targets.passed_over.append(&mut passed_over);
            return Ok(());
        }
        if let Some(folder) = around.clone().filter(|_| !signs::holds(files, path, |_| true)) {
            self.add(folder, false, path);
        } else if around.is_none() && self.is_among_plugins(folder_of(&absolute)) {
            self.pass_over(path, Omission::OtherPlugin);
        } else if let Some(pack) = pack_by_names(files, path) {
            self.add(pack, false, path);
        } else if may_hold_items(files, path, was_named) && !signs::holds_plugins(files, &absolute)
        {
            self.add(PluginFolder::at(files, path), true, path);
        } else {
            self.targets.passed_over.append(&mut passed_over);
            return Err(nothing_found(path, was_named));
        }
        Ok(())
    }

    fn add_path(&mut self, path: PathBuf) -> Result<(), String> {
        if is_pack(self.files, &path) {
            self.targets.packs.push(path);
        } else if self.files.is_folder(&path) {
            self.add_folder(&path, true)?;
        } else {
            self.add_file(&path);
        }
        Ok(())
    }
}

fn nothing_found(folder: &Path, was_named: bool) -> String {
    let place = if was_named { display_path(folder) } else { "the current folder".to_owned() };
    format!(
        "found no EliteMobs folder or item file in {place}; name one, as in `em-items lint plugins/EliteMobs`"
    )
}

/// Whether the current folder has something to check, without a search.
fn has_content_here(files: &dyn Files) -> bool {
    let here = Path::new("");
    PluginFolder::here(files).or_else(|| pack_by_names(files, here)).is_some()
        || has_content_at_top(files, here)
}

/// Resolves the arguments, or the current folder if there are none.
fn resolve(files: &dyn Files, arguments: &[PathBuf], purpose: Purpose) -> Targets {
    let mut resolver = Resolver {
        files,
        purpose,
        requests: IndexMap::new(),
        around: FxHashMap::default(),
        holds_plugins: FxHashMap::default(),
        targets: Targets::default(),
    };
    let (mut speller, mut problems) = (Speller::new(files), Vec::new());
    if arguments.is_empty() {
        problems.extend(resolver.add_folder(Path::new(""), false).err());
    }
    for argument in arguments {
        match typed::expand(files, &mut speller, argument) {
            Ok(paths) => {
                for path in paths {
                    problems.extend(resolver.add_path(path).err());
                }
            }
            Err(problem) => problems.push(problem),
        }
    }
    let mut requests: Vec<Request> = std::mem::take(&mut resolver.requests).into_values().collect();
    if purpose == Purpose::Changing {
        for copy in live::extract_copies(&mut requests) {
            for path in copy.targets.values() {
                resolver.pass_over(path, Omission::NotLive);
            }
        }
    }
    Targets { requests, problems, ..resolver.targets }
}
