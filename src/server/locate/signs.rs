//! What gives away an EliteMobs folder, and a file that is meant for one.

use std::path::Path;

use crate::files::{Files, Form};
use crate::game::built_in;
use crate::game::kinds::Group;
use crate::server::{Kind, pack};

pub const PLUGIN_NAME: &str = "EliteMobs";
pub(super) const PLUGINS: &str = "plugins";
const SERVER_PROPERTIES: &str = "server.properties";

/// The plugin's folders of configuration that have no kind of their own.
const OTHER_SECTIONS: [&str; 5] =
    ["menus", "translations", "events", "schematics", "transport_networks"];
/// Those in which it reads nothing but Lua.
pub(super) const SCRIPT_SECTIONS: [&str; 2] = ["npc_scripts", "behaviors"];
/// The plugin's folders that hold no configuration, but something else that em-items reads.
const READ_STORES: [&str; 2] = ["enchantment_recovery", "imports"];
/// The plugin's folders of which em-items needs no more than the names in them.
pub const UNREAD_STORES: [&str; 8] = [
    "data",
    "exports",
    "logs",
    "models",
    "outdated files",
    "resource_pack",
    "transport_journeys",
    "world_blueprints",
];
/// Every server has one of these and no pack has, which tells the two apart.
pub const SERVER_SETTINGS: [Kind; 2] = [Kind::SpecialItems, Kind::ItemSettings];
const ITEM_KEYS: [&str; 5] = ["material", "lore", "consumable", "itemType", "enchantments"];
/// Those of a Compose file, an action, a workflow and a plugin's description.
const REPOSITORY_KEYS: [&str; 4] = ["services", "runs", "jobs", "main"];
/// How much of a file, and how many files of a folder, are read to tell their kind.
pub const SAMPLE_BYTES: usize = 64 << 10;
const SAMPLE_FILES: usize = 20;

/// Says that an archive has none of [`SERVER_SETTINGS`].
pub fn no_server_in_archive() -> String {
    let [first, second] = SERVER_SETTINGS.map(Kind::path);
    format!("it is no copy of a server, since it has no {first} and no {second}")
}

/// Whether the last part of the path is this name, in any letter case.
pub fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|last| last.eq_ignore_ascii_case(name))
}

/// The names of the folders that the plugin reads configuration from.
pub fn sections() -> impl Iterator<Item = &'static str> {
    Kind::folders().flat_map(Kind::paths).chain(OTHER_SECTIONS).chain(SCRIPT_SECTIONS)
}

/// The paths of the plugin's settings files, from its folder.
pub fn settings_files() -> impl Iterator<Item = &'static str> {
    Kind::ALL.iter().filter(|kind| kind.is_settings()).map(|kind| kind.path())
}

/// Whether a path from the plugin's folder lies in one of these folders, in the eyes of its system.
fn starts_with_any<'n>(
    files: &dyn Files,
    root: &Path,
    inside: &Path,
    mut names: impl Iterator<Item = &'n str>,
) -> bool {
    let Some(first) = inside.iter().next() else { return false };
    // It exists but is listed otherwise only on a system that ignores letter case.
    let is_same_folder = |name: &str| {
        files.exists(&root.join(name)) && !files.names_in(root).iter().any(|listed| listed == name)
    };
    names.any(|name| first == name || (first.eq_ignore_ascii_case(name) && is_same_folder(name)))
}

/// Whether a path from the plugin's folder lies in one of its [`sections`].
pub(super) fn is_in_section(files: &dyn Files, root: &Path, inside: &Path) -> bool {
    starts_with_any(files, root, inside, sections())
}

/// Whether a path from the plugin's folder lies in one of its other folders, such as `imports`.
pub(super) fn is_in_store(files: &dyn Files, root: &Path, inside: &Path) -> bool {
    starts_with_any(files, root, inside, READ_STORES.into_iter().chain(UNREAD_STORES))
}

/// Whether a line of the text starts with this.
pub fn has_top_level(text: &str, start: &str) -> bool {
    memchr::memmem::find_iter(text.as_bytes(), start)
        .any(|at| at == 0 || text[..at].ends_with(['\n', '\r']))
}

/// Whether the text has one of these keys at its top level. It need not parse.
pub(super) fn has_any_key<'k>(text: &str, keys: impl IntoIterator<Item = &'k str>) -> bool {
    keys.into_iter().any(|key| has_top_level(text, &format!("{key}:")))
}

/// The start of a file; nothing if it cannot be read.
pub(super) fn sample(files: &dyn Files, path: &Path) -> String {
    let bytes = files.peek(path, SAMPLE_BYTES).unwrap_or_default();
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}

/// The kind of file that these keys belong to.
pub(super) fn kind_told_by(text: &str) -> Option<Kind> {
    let is_told = |kind: &Kind| has_any_key(text, kind.table().telling_keys.iter().copied());
    let told = Kind::ALL.iter().copied().find(is_told);
    told.or_else(|| has_any_key(text, ITEM_KEYS).then_some(Kind::Item))
}

/// Whether the keys are those of a workflow or the like, and not of the plugin.
pub(super) fn is_repository_file(text: &str) -> bool {
    has_any_key(text, REPOSITORY_KEYS) && kind_told_by(text).is_none()
}

/// Whether a `.yml` file has the name or the keys of an item, or the keys of other content.
pub fn looks_like_content(files: &dyn Files, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_content = |text: &str| match kind_told_by(text) {
        Some(kind) => matches!(kind.table().group, Group::Items | Group::Content),
        None => has_any_key(text, ["name"]) && !is_repository_file(text),
    };
    built_in::named_like(&name).is_some()
        || (name.ends_with(".yml") && is_content(&sample(files, path)))
}

/// Whether one of the first files below a folder has the keys of a kind that is wanted.
pub fn holds(files: &dyn Files, folder: &Path, is_wanted: impl Fn(Kind) -> bool) -> bool {
    let mut found: Vec<_> = files.files_below(folder).collect();
    found.retain(|path| path.extension().is_some_and(|extension| extension == "yml"));
    found.sort();
    let mut first = found.iter().take(SAMPLE_FILES);
    first.any(|path| kind_told_by(&sample(files, path)).is_some_and(&is_wanted))
}

/// Whether it has any folder or settings file of the plugin, even one whose name others use too.
pub fn has_any_section(files: &dyn Files, folder: &Path) -> bool {
    sections().any(|name| files.is_folder(&folder.join(name)))
        || settings_files()
            .chain(["enchantment_recovery"])
            .any(|name| files.exists(&folder.join(name)))
}

/// Whether it is a server's folder of plugins, whatever its name.
pub fn holds_plugins(files: &dyn Files, absolute: &Path) -> bool {
    let is_jar = |name: &String| name.ends_with(".jar");
    let has_jar = || files.names_in(absolute).iter().any(is_jar);
    let has_ours = files.is_folder(&absolute.join(PLUGIN_NAME));
    (has_ours || is_named(absolute, PLUGINS))
        && ((has_ours && is_named(absolute, PLUGINS)) || has_jar())
}

/// Whether it is the folder of a Minecraft server.
pub fn is_server_root(files: &dyn Files, folder: &Path) -> bool {
    files.is_file(&folder.join(SERVER_PROPERTIES))
}

/// Whether it is an EliteMobs folder, going by what it holds.
pub(super) fn is_plugin_folder(files: &dyn Files, absolute: &Path) -> bool {
    // Other plugins have `npcs` too, so such a folder counts only by what it holds.
    let proves = |kind: &Kind, path: &Path| match files.entry(path) {
        Ok(entry) if kind.table().is_sign => entry.form != Form::Nothing,
        Ok(_) => kind.is_content() && holds(files, path, |told| told == *kind),
        Err(_) => false,
    };
    let has_sign = |kind: &Kind| kind.paths().any(|path| proves(kind, &absolute.join(path)));
    let is_proved = Kind::ALL.iter().any(has_sign)
        || (is_named(absolute, PLUGIN_NAME) && has_any_section(files, absolute))
        || holds_lua_power(files, absolute)
        || pack::has_waiting_folder(files, absolute);
    is_proved && !holds_plugins(files, absolute)
}

/// Whether one of the first scripts in its `powers` is written for the plugin.
fn holds_lua_power(files: &dyn Files, absolute: &Path) -> bool {
    let folder = absolute.join(Kind::Power.path());
    let is_lua = |path: &std::path::PathBuf| path.extension().is_some_and(|end| end == "lua");
    files.is_folder(&folder)
        && files
            .files_below(&folder)
            .filter(is_lua)
            .take(SAMPLE_FILES)
            .any(|path| sample(files, &path).contains("api_version"))
}

/// Whether it lies where a server looks for it.
pub(super) fn is_in_plugins(absolute: &Path) -> bool {
    is_named(absolute, PLUGIN_NAME) && absolute.parent().is_some_and(|up| is_named(up, PLUGINS))
}

/// Whether a server has used this plugin folder, as opposed to a pack or a repository of packs.
pub(super) fn is_installed(files: &dyn Files, absolute: &Path) -> bool {
    is_in_plugins(absolute) || files.is_file(&absolute.join(Kind::MainSettings.path()))
}

/// Whether `inner`, which lies below the plugin folder `outer`, is a separate one. Inside an
/// installed one it is not: there it is a pack that was unzipped in the wrong place.
pub(super) fn stands_apart(files: &dyn Files, outer: &Path, inner: &Path) -> bool {
    let has_room = !is_installed(files, outer) || (is_in_plugins(inner) && !is_in_plugins(outer));
    has_room && is_plugin_folder(files, inner)
}
