//! Where the importer puts each name at the top of a pack.

use super::{Discard, META};
use crate::game::behaviour::{LENIENT_IMPORTER, STRICT_IMPORTER};
use crate::game::lua::Role;
use crate::game::{Behaviour, Release};

/// These go to the folder of the same name.
const FOLDERS: [&str; 13] = [
    "custombosses",
    "customitems",
    "customquests",
    "customarenas",
    "customevents",
    "customspawns",
    "customtreasurechests",
    "npcs",
    "wormholes",
    "powers",
    "content_packages",
    "world_blueprints",
    "resource_pack",
];
/// So do these, with the strict importer.
const LATER_FOLDERS: [&str; 4] = ["npc_scripts", "behaviors", "transport_routes", "enchantments"];
/// The strict importer merges these into the folders of those plugins.
const OTHER_PLUGINS: [&str; 2] = ["betterstructures", "freeminecraftmodels"];
/// What BetterStructures hands to EliteMobs.
const PASSED_ON: [&str; 4] = ["custombosses", "customitems", "customtreasurechests", "powers"];
/// They hold nothing that we check.
const BULK: [&str; 2] = ["world_blueprints", "resource_pack"];
const MODELS: [&str; 3] = ["models", "modelengine", "scripts"];
const WORLDS: &str = "worldcontainer";
const FORMER_PACKAGES: &str = "dungeonpackages";
const WHOLE_PLUGIN: &str = "elitemobs";

/// The two importers that releases of the plugin have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Importer {
    Lenient,
    Strict,
}

impl Importer {
    pub fn of(release: &Release) -> Importer {
        if release.does(STRICT_IMPORTER) { Importer::Strict } else { Importer::Lenient }
    }

    pub(super) fn releases(self) -> Behaviour {
        if self == Importer::Strict { STRICT_IMPORTER } else { LENIENT_IMPORTER }
    }

    /// The names at the top of a pack that go to the plugin's folder of the same name.
    pub fn folders(self) -> impl Iterator<Item = &'static str> {
        FOLDERS
            .into_iter()
            .chain(LATER_FOLDERS.into_iter().filter(move |_| self == Importer::Strict))
    }

    /// The folders that the plugin has loaded by the time that it imports, and their contents in words.
    pub(super) fn loaded_earlier(self) -> ([&'static str; 2], &'static str) {
        match self {
            Importer::Lenient => (["customevents", "powers"], "events and powers"),
            Importer::Strict => (["customevents", "enchantments"], "events and enchantments"),
        }
    }
}

/// The plugin that `pack.meta` names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Addressee {
    EliteMobs,
    BetterStructures,
    Unknown,
}

impl Addressee {
    /// Reads the content of `pack.meta`, if there is one.
    pub fn of(mut meta: Option<&[u8]>, importer: Importer) -> Addressee {
        if importer == Importer::Strict {
            let bom = "\u{FEFF}".as_bytes();
            meta = meta.map(|bytes| bytes.strip_prefix(bom).unwrap_or(bytes).trim_ascii());
        }
        match meta.map(<[u8]>::to_ascii_lowercase).as_deref() {
            None | Some(b"elitemobs") => Addressee::EliteMobs,
            Some(b"betterstructures") => Addressee::BetterStructures,
            Some(_) => Addressee::Unknown,
        }
    }
}

/// Where the importer puts a file.
pub(super) enum Destination<'a> {
    /// By its path from the EliteMobs folder.
    Plugin(String),
    /// By the name of the world.
    World(&'a str),
    /// The model plugin's folder, or `pack.meta` itself.
    Elsewhere,
    /// Lost for no other reason than the pack's `pack.meta`.
    Unaddressed,
    Discarded(Discard),
}

/// The first part of a path with `/`.
pub(super) fn top_of(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// The plugin's folder for a name at the top of a pack.
fn folder_for(top: &str, importer: Importer) -> Option<&'static str> {
    let name = if top.eq_ignore_ascii_case(FORMER_PACKAGES) { "content_packages" } else { top };
    importer.folders().find(|folder| folder.eq_ignore_ascii_case(name))
}

/// Whether any importer knows this name at the top of a pack.
fn is_known(name: &str) -> bool {
    folder_for(name, Importer::Strict).is_some()
        || [WORLDS, META].iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a file at this path from the EliteMobs folder is loaded, or looks as if it were meant to be.
pub(super) fn is_checked(inner: &str) -> bool {
    let name = inner.rsplit('/').next().unwrap_or(inner).to_ascii_lowercase();
    let is_yaml = name.split('.').skip(1).any(|end| end == "yml" || end == "yaml");
    !BULK.contains(&top_of(inner)) && (is_yaml || Role::of(inner).is_some())
}

/// Whether an entry's content is needed, whichever plugin the pack is for.
pub(super) fn may_be_read(path: &str) -> bool {
    let is_loaded = |addressee| match destination(path, addressee, Importer::Strict) {
        Destination::Plugin(inner) => is_checked(&inner),
        _ => false,
    };
    path.eq_ignore_ascii_case(META)
        || is_loaded(Addressee::EliteMobs)
        || is_loaded(Addressee::BetterStructures)
}

/// Where a file goes, given its path in the pack.
pub(super) fn destination(path: &str, addressee: Addressee, importer: Importer) -> Destination<'_> {
    let Some((top, rest)) = path.split_once('/') else { return loose_file(path) };
    let top = top.to_ascii_lowercase();
    let is_strict = importer == Importer::Strict;
    match (folder_for(&top, importer), addressee) {
        _ if top == WORLDS => Destination::World(top_of(rest)),
        _ if MODELS.contains(&top.as_str()) => Destination::Elsewhere,
        _ if is_strict && OTHER_PLUGINS.contains(&top.as_str()) => Destination::Elsewhere,
        _ if top == "__macosx" || top.starts_with('.') => Destination::Discarded(Discard::Harmless),
        (Some(_), Addressee::Unknown) => Destination::Unaddressed,
        (Some(folder), Addressee::BetterStructures) if !PASSED_ON.contains(&folder) => {
            // Both plugins have these.
            let is_shared = matches!(folder, "content_packages" | "enchantments");
            Destination::Discarded(if is_shared {
                Discard::OtherPlugins
            } else {
                Discard::NotPassedOn
            })
        }
        (Some(folder), _) => Destination::Plugin(format!("{folder}/{rest}")),
        (None, Addressee::BetterStructures) if top == WHOLE_PLUGIN => {
            Destination::Plugin(rest.to_owned())
        }
        (None, Addressee::BetterStructures) => Destination::Discarded(Discard::OtherPlugins),
        (None, Addressee::EliteMobs) if is_strict && top == WHOLE_PLUGIN => {
            Destination::Plugin(rest.to_owned())
        }
        (None, Addressee::Unknown) if top == WHOLE_PLUGIN => Destination::Unaddressed,
        (None, _) if rest.split('/').any(is_known) => Destination::Discarded(Discard::Wrapper),
        (None, _) if is_reading_matter(path) => Destination::Discarded(Discard::Harmless),
        (None, _) => Destination::Discarded(Discard::UnknownFolder),
    }
}

fn loose_file(name: &str) -> Destination<'static> {
    match name {
        _ if name.eq_ignore_ascii_case(META) => Destination::Elsewhere,
        _ if super::has_zip_extension(name.as_ref()) => Destination::Discarded(Discard::InnerZip),
        _ if name.starts_with('.') || is_reading_matter(name) => {
            Destination::Discarded(Discard::Harmless)
        }
        _ => Destination::Discarded(Discard::LooseFile),
    }
}

/// Whether a file is meant for people, or was left by Windows.
fn is_reading_matter(path: &str) -> bool {
    const STARTS: [&str; 6] =
        ["readme", "licen", "changelog", "credits", "thumbs.db", "desktop.ini"];
    const ENDS: [&str; 9] = ["txt", "md", "pdf", "html", "url", "png", "jpg", "jpeg", "gif"];
    let name = path.rsplit('/').next().unwrap_or(path).to_ascii_lowercase();
    let has_end = name.rsplit_once('.').is_some_and(|(_, end)| ENDS.contains(&end));
    !is_checked(&name) && (has_end || STARTS.iter().any(|start| name.starts_with(start)))
}
