//! Files that are meant for the plugin, and that it does not read by their name or place.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::Place;
use super::signs::{self, kind_told_by, sample};
use crate::files::Files;

/// Past this many strays in one folder, one finding stands for all.
const FEW: usize = 5;
/// A shorter name with one letter changed may be a file of a release that we do not know.
const SHORTEST_MISSPELT: usize = "ItemSettings.yml".len();
const SET_ASIDE_WORDS: [&str; 11] = [
    "archive",
    "backup",
    "backups",
    "bak",
    "copia",
    "copie",
    "copy",
    "disabled",
    "kopie",
    "old",
    "копия",
];

/// What a file is to the plugin.
#[derive(Clone, Debug, Default)]
pub enum Recognition {
    /// It lies in one of the plugin's folders, or is one of its settings files.
    #[default]
    Known,
    /// It may be some other program's, or belong to a release that we do not know.
    Unknown,
    Stray(Box<Stray>),
}

impl Recognition {
    fn stray(belongs_at: String, is_set_aside: bool) -> Recognition {
        Recognition::Stray(Box::new(Stray { belongs_at, is_set_aside, is_one_of_many: false }))
    }
}

/// A file that is meant for the plugin, and has the wrong name or place.
#[derive(Clone, Debug)]
pub struct Stray {
    /// Where the plugin would read it, from its folder.
    pub belongs_at: String,
    /// Its name, or a folder's, says that it is a backup.
    pub is_set_aside: bool,
    /// Its folder has so many strays that one finding stands for all.
    pub is_one_of_many: bool,
}

/// Whether a name has `.yml` or `.yaml` anywhere, as `a.YML` and `a.yml.txt` do.
pub fn is_yaml_like(name: &str) -> bool {
    name.ends_with(".yml")
        || name.to_ascii_lowercase().split('.').skip(1).any(|part| part == "yml" || part == "yaml")
}

/// Whether a word in the path, such as `old` or `backup`, marks it as a copy.
pub fn is_set_aside(path: &str) -> bool {
    let lower = path.to_lowercase();
    lower.split(|c: char| !c.is_alphabetic()).any(|word| SET_ASIDE_WORDS.contains(&word))
}

/// Whether a file in a kind's folder has keys of that kind, whatever its name ends in.
pub(super) fn has_keys_of_its_kind(files: &dyn Files, place: &Place) -> bool {
    let name = place.file_name();
    let is_prose_or_an_editors =
        name.starts_with('.') || name.ends_with('~') || name.to_lowercase().ends_with(".md");
    let keys = place.kind.keys().iter().map(|key| key.name);
    !is_prose_or_an_editors && signs::has_any_key(&sample(files, &place.path), keys)
}

/// Whether a file that the user named may be meant as YAML: Notepad saved it, or it has keys of the
/// plugin's. A log or an archive is not.
pub(super) fn may_be_misnamed(files: &dyn Files, place: &Place) -> bool {
    let text = sample(files, &place.path);
    place.inner.to_ascii_lowercase().ends_with(".txt")
        || kind_told_by(&text).is_some()
        || signs::has_any_key(&text, place.kind.keys().iter().map(|key| key.name))
}

/// The settings file that a path is a variation of, such as `config (1).yml` or `Config.yaml`.
fn settings_file_near(inner: &str) -> Option<&'static str> {
    let lower = inner.to_lowercase();
    let is_near = |path: &&str| {
        let rest = lower.strip_prefix(&path.trim_end_matches(".yml").to_lowercase());
        let is_variation = |rest: &str| {
            let is_parted = rest.starts_with([' ', '(', '.', '-']) || rest.is_empty();
            (is_parted || is_set_aside(rest)) && !rest.contains('/')
        };
        // Many programs have a `config.yml`, so only a name of the plugin's own tells elsewhere.
        let is_elsewhere =
            path.starts_with(char::is_uppercase) && inner.ends_with(&format!("/{path}"));
        let is_misspelt = path.len() >= SHORTEST_MISSPELT
            && lower.len().abs_diff(path.len()) <= 1
            && strsim::osa_distance(&lower, &path.to_lowercase()) == 1;
        rest.is_some_and(is_variation) || is_elsewhere || is_misspelt
    };
    signs::settings_files().find(is_near)
}

/// Recognises a zip that holds folders of content, and lies outside `imports`.
pub(super) fn misplaced_pack(files: &dyn Files, place: &Place) -> Option<Recognition> {
    let name = Some(place.file_name()).filter(|name| name.ends_with(".zip"))?;
    if !files.is_file(&place.path) {
        return None;
    }
    let zip = zip::ZipArchive::new(files.open(&place.path).ok()?).ok()?;
    let is_content =
        |entry: &str| entry.split('/').any(|part| signs::sections().any(|section| section == part));
    if !zip.file_names().flatten().any(|entry| is_content(&entry)) {
        return None;
    }
    Some(Recognition::stray(format!("imports/{name}"), is_set_aside(&place.inner)))
}

/// Tells what a file that has no kind is to the plugin. `None` if it cannot be meant for it.
pub(super) fn recognise(files: &dyn Files, place: &Place) -> Option<Recognition> {
    let (inner, name) = (place.inner.as_str(), place.file_name());
    let may_be_meant = is_yaml_like(name) || name.ends_with(".txt") || !name.contains('.');
    if name.starts_with('.') || !may_be_meant {
        return None;
    }
    if signs::settings_files().any(|path| path == inner) {
        return Some(Recognition::Known);
    }
    let is_in_section = signs::sections().any(|section| Path::new(inner).starts_with(section));
    let by_keys = || {
        if is_in_section {
            return None;
        }
        let kind = kind_told_by(&sample(files, &place.path))?;
        // Old releases had further settings files, some of them with the keys of an item.
        if inner == name && name.ends_with("Settings.yml") && !kind.is_settings() {
            return None;
        }
        let stem = name.split('.').next().unwrap_or(name);
        Some(match kind.is_settings() {
            true => kind.path().to_owned(),
            false if name.ends_with(".yml") => format!("{}/{name}", kind.path()),
            false => format!("{}/{stem}.yml", kind.path()),
        })
    };
    match settings_file_near(inner).map(str::to_owned).or_else(by_keys) {
        Some(belongs_at) => {
            // An `old_sword.yml` is no backup, but a `config_old.yml` is.
            let telling =
                if belongs_at.ends_with(name) { &inner[..inner.len() - name.len()] } else { inner };
            Some(Recognition::stray(belongs_at, is_set_aside(telling)))
        }
        None if !name.ends_with(".yml") => None,
        None if is_in_section => Some(Recognition::Known),
        None => Some(Recognition::Unknown),
    }
}

/// Sets `is_one_of_many` on the strays of each top folder that has more than a few.
pub(super) fn mark_crowds(places: &mut [Place]) {
    let mut by_folder: FxHashMap<String, Vec<&mut Stray>> = FxHashMap::default();
    for Place { inner, standing, .. } in places {
        if let Recognition::Stray(stray) = standing {
            let top = inner.split_once('/').map_or("", |(top, _)| top);
            by_folder.entry(top.to_owned()).or_default().push(stray);
        }
    }
    let crowds = by_folder.into_values().filter(|strays| strays.len() > FEW);
    for stray in crowds.flatten() {
        stray.is_one_of_many = true;
    }
}
