//! Arguments that are either paths or bare names, as in `em-items loot ferry_warden`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::typed::{self, plain_name};
use crate::files::{Files, pattern};
use crate::lint::nearest;
use crate::lint::wording::{code, one_of};
use crate::server::{File, FileId, Kind, Server, Target};

#[derive(Default)]
pub struct Wanted {
    pub paths: Vec<PathBuf>,
    pub names: Vec<String>,
    /// There are paths, and none is a folder. Beside a name, a folder only says where to look.
    pub names_files: bool,
}

/// A file of one of the servers, or a built-in one that is not written yet.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub server: &'a Server,
    pub kind: Kind,
    pub name: &'a str,
    pub target: Target,
}

impl<'a> Found<'a> {
    fn at(server: &'a Server, index: FileId) -> Found<'a> {
        let place = &server.files[index].place;
        Found { server, kind: place.kind, name: place.file_name(), target: Target::File(index) }
    }

    /// In the form in which names are compared.
    fn game_name(&self) -> Option<String> {
        Some(plain_name(&self.server.plain_name(self.file()?)?))
    }

    pub fn file(&self) -> Option<&'a Arc<File>> {
        self.target.file().map(|index| &self.server.files[index])
    }
}

pub fn drop_repeats(found: &mut Vec<Found<'_>>) {
    let mut seen = FxHashSet::default();
    found.retain(|found| {
        seen.insert((std::ptr::from_ref(found.server), found.target.file(), found.name))
    });
}

/// Whether an argument means a path, and not a bare name.
pub fn is_path(files: &dyn Files, argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    // A name in the game can look like a pattern, as `[lvl 5] The Crypt` does.
    let is_pattern = text.contains(['*', '?', '['])
        && (!text.contains(' ')
            || pattern::expand(files, argument).is_ok_and(|paths| !paths.is_empty()));
    files.entry(argument).is_ok() || text.contains(['/', '\\']) || is_pattern
}

impl Wanted {
    pub fn new(files: &dyn Files, arguments: &[PathBuf]) -> Wanted {
        let is_path = |argument: &&PathBuf| is_path(files, argument);
        let (paths, names): (Vec<&PathBuf>, Vec<_>) = arguments.iter().partition(is_path);
        Wanted {
            names_files: !paths.is_empty() && paths.iter().all(|path| !files.is_folder(path)),
            paths: paths.into_iter().cloned().collect(),
            names: names.iter().map(|name| name.to_string_lossy().into_owned()).collect(),
        }
    }

    /// The files of these kinds that the paths stand for.
    pub fn by_path<'a>(&self, servers: &'a [Server], kinds: &[Kind]) -> Vec<Found<'a>> {
        let are_wanted = self.names_files || self.names.is_empty();
        files_of(servers, kinds, |file| are_wanted && file.place.selected)
    }
}

fn files_of<'a>(
    servers: &'a [Server],
    kinds: &[Kind],
    is_wanted: impl Fn(&File) -> bool,
) -> Vec<Found<'a>> {
    let all = servers.iter().flat_map(|server| server.each_file().map(move |(id, _)| (server, id)));
    all.filter(|&(server, at)| kinds.contains(&server.files[at].place.kind))
        .filter(|&(server, at)| !server.files[at].place.is_folder && is_wanted(&server.files[at]))
        .map(|(server, at)| Found::at(server, at))
        .collect()
}

/// The files that a typed name stands for. The extension may be left out, a space may stand for
/// `_`, and letter case counts only where it tells two files apart.
pub fn by_name<'a>(servers: &'a [Server], kinds: &[Kind], typed: &str) -> Vec<Found<'a>> {
    let typed = typed.trim();
    let has_extension = |name: &str| Path::new(name).extension().is_some_and(|end| end == "yml");
    let name = match has_extension(&typed.to_lowercase()) {
        true => typed.to_owned(),
        false => format!("{typed}.yml"),
    };
    let loose = plain_name(&name);
    let mut found = files_of(servers, kinds, |file| plain_name(file.place.file_name()) == loose);
    if found.iter().any(|found| found.name == name) {
        found.retain(|found| found.name == name);
    }
    if found.is_empty() {
        let built_in = |(server, kind): (&'a Server, Kind)| {
            let name = server.index.spelling_of(kind, &loose)?;
            Some(Found { server, kind, name, target: server.index.find(kind, name)? })
        };
        found.extend(indexes(servers, kinds).filter_map(built_in));
    }
    found
}

/// The files whose name in the game this is, in any letter case and without colours.
pub fn by_game_name<'a>(servers: &'a [Server], kinds: &[Kind], typed: &str) -> Vec<Found<'a>> {
    let typed = Some(plain_name(typed));
    let mut found = files_of(servers, kinds, |_| true);
    found.retain(|found| found.game_name() == typed);
    found
}

/// The files with this file name, or else those with this name in the game.
pub fn by_any_name<'a>(servers: &'a [Server], kinds: &[Kind], typed: &str) -> Vec<Found<'a>> {
    let found = by_name(servers, kinds, typed);
    if found.is_empty() { by_game_name(servers, kinds, typed) } else { found }
}

fn indexes<'a>(servers: &'a [Server], kinds: &[Kind]) -> impl Iterator<Item = (&'a Server, Kind)> {
    servers.iter().flat_map(move |server| kinds.iter().map(move |&kind| (server, kind)))
}

/// The file names that may have been meant: the nearest, or else those of the files whose file
/// name or name in the game holds the typed words, or else is nearest in the game.
pub fn near(servers: &[Server], kinds: &[Kind], typed: &str) -> Vec<String> {
    /// Fewer letters are part of too many names.
    const SHORTEST_PART: usize = 3;
    let names = indexes(servers, kinds).flat_map(|(server, kind)| server.index.names(kind));
    let mut near = Vec::from_iter(nearest(typed, names).map(|near| near.name));
    let (part, files) = (plain_name(typed), files_of(servers, kinds, |_| true));
    let files = Vec::from_iter(files.iter().map(|found| (found.name, found.game_name())));
    let holds_part = |name: &str| part.chars().count() >= SHORTEST_PART && name.contains(&part);
    if near.is_empty() {
        for (name, in_game) in &files {
            if holds_part(&plain_name(name)) || in_game.as_deref().is_some_and(holds_part) {
                near.push((*name).to_owned());
            }
        }
    }
    if near.is_empty()
        && let Some(meant) = nearest(&part, files.iter().filter_map(|(_, name)| name.as_deref()))
    {
        let named = files.iter().filter(|(_, in_game)| in_game.as_ref() == Some(&meant.name));
        near.extend(named.map(|(name, _)| (*name).to_owned()));
    }
    near
}

/// The books that players call by what they give, as `Sharpness I`.
fn books_called<'a>(server: &'a Server, text: &str) -> Vec<&'a str> {
    let levels = typed::levels(&[text], &server.setup.enchantments).ok();
    levels.filter(|it| !it.is_empty()).map_or(Vec::new(), |levels| server.books_with(&levels))
}

/// `a, b or c`, for the first few of some file names.
pub fn choices<S: Into<String>>(names: impl IntoIterator<Item = S>) -> String {
    const MOST_NAMED: usize = 3;
    let mut names = Vec::from_iter(names.into_iter().map(Into::into));
    names.dedup();
    if names.len() > MOST_NAMED + 1 {
        let others = names.split_off(MOST_NAMED).len();
        names.push(format!("one of {others} others"));
    }
    one_of(&names)
}

/// The hint for an argument that may be one word of a longer one. With a space, it had quotes.
pub fn quotes_hint(typed: &str) -> &'static str {
    if typed.contains(' ') { "" } else { ". A name or path with spaces needs quotes" }
}

/// The sentence for a name that leads nowhere.
pub fn unknown(servers: &[Server], kinds: &[Kind], typed: &str) -> String {
    let nouns = one_of(&Vec::from_iter(kinds.iter().map(|kind| kind.noun())));
    let mut meant = near(servers, kinds, typed);
    if meant.is_empty() && kinds.contains(&Kind::Item) {
        meant.extend(
            servers.iter().flat_map(|server| books_called(server, typed)).map(str::to_owned),
        );
    }
    let hint = match &meant[..] {
        [] => format!("{}.", quotes_hint(typed)),
        names => format!(". Did you mean {}?", choices(names.iter().map(|name| code(name)))),
    };
    format!("{} is no file or folder here, and no {nouns} of this server{hint}", code(typed))
}
