//! Which names a file can take.

use std::path::Path;
use std::sync::Arc;

use crate::files::{Files, display_path, folder_of};
use crate::game::kinds::route;
use crate::game::lua::Role;
use crate::game::{Release, built_in};
use crate::lint::wording::code;
use crate::server::{File, Kind, Place, Reference, Server};

const EXTENSION: &str = ".yml";
/// In bytes. File systems and item tags both end at about 255.
const LONGEST: usize = 200;

/// The name without `.yml`, `.yaml` or `.lua`, in any case.
pub fn stem_of(name: &str) -> &str {
    let is_known =
        |end: &str| ["yml", "yaml", "lua"].iter().any(|known| end.eq_ignore_ascii_case(known));
    name.rsplit_once('.').filter(|(_, end)| is_known(end)).map_or(name, |(stem, _)| stem)
}

/// The `.yml` name that a Lua power also answers to.
pub(super) fn yaml_name(name: &str) -> String {
    format!("{}{EXTENSION}", stem_of(name))
}

/// One of the items that only older releases write, on a server that may run such a release.
fn is_former_item(server: &Server, name: &str) -> bool {
    let releases = server.setup.releases;
    let mut ends = releases.from.into_iter().chain([releases.modelled()]);
    let item = built_in::find_former(&name.to_ascii_lowercase());
    item.is_some_and(|item| ends.any(|end| item.is_written_by(&Release::new(end, releases))))
}

/// Whether the server may write this file again once it is gone.
pub(super) fn is_written_again(server: &Server, place: &Place) -> bool {
    match (place.kind, place.file_name()) {
        (_, name) if place.is_script() => Kind::Power.written_by(&yaml_name(name)).is_some(),
        (Kind::Item, name) => {
            built_in::find(name, server.era()).is_some() || is_former_item(server, name)
        }
        (kind, name) => {
            kind.written_by(name).is_some_and(|written| server.setup.releases.any(written))
        }
    }
}

/// Whether any release writes a file of this name, since an update
/// would then take the user's file for its own.
fn is_reserved(kind: Kind, name: &str) -> bool {
    let is_without_file = built_in::WITHOUT_FILE.iter().any(|file| file.eq_ignore_ascii_case(name));
    kind.ever_writes(name) || (kind == Kind::Item && is_without_file)
}

fn is_device_on_windows(name: &str) -> bool {
    let first = name.split('.').next().unwrap_or(name).to_ascii_lowercase();
    let is_port = matches!(
        first.as_bytes(),
        [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    is_port || ["con", "prn", "aux", "nul"].contains(&first.as_str())
}

/// Refuses a name that the plugin, a reference or a file system cannot hold.
fn check_usable(kind: Kind, stem: &str) -> Result<(), String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_-.".contains(c);
    let is_legal = |c: char| is_plain(c) || (kind != Kind::Item && c.is_alphanumeric());
    if let Some(character) = stem.chars().find(|&c| !is_legal(c)) {
        let character = code(&character.to_string());
        return Err(match kind {
            Kind::Item => format!(
                "the plugin cannot build an item whose file name has {character}. Use only A to Z, digits, `_`, `-` and `.`"
            ),
            _ => format!(
                "a name with {character} cannot be written in every kind of reference. Use only letters, digits, `_`, `-` and `.`"
            ),
        });
    }
    if !stem.starts_with(|c: char| c.is_alphanumeric() || c == '_') {
        return Err("the new name must start with a letter, a digit or `_`".to_owned());
    }
    if stem.to_ascii_lowercase().contains(EXTENSION) {
        return Err("the new name may have `.yml` only at its end".to_owned());
    }
    if kind == Kind::Route && !route::is_id(stem) {
        return Err(format!("the name of a route must be {}", route::ID_FORM));
    }
    if stem.len() > LONGEST {
        return Err(format!("the new name is longer than {LONGEST} bytes"));
    }
    if is_device_on_windows(stem) {
        return Err(format!("Windows cannot hold a file called {}", code(stem)));
    }
    Ok(())
}

/// The file name that the user means by a bare name, or by a path in the file's folder.
pub(super) fn new_name(files: &dyn Files, file: &File, wanted: &str) -> Result<String, String> {
    let unified = wanted.trim().replace('\\', "/");
    let (folder, name) = unified.rsplit_once('/').unwrap_or(("", &unified));
    let present = files.absolute(folder_of(&file.place.path));
    if !folder.is_empty()
        && files.absolute(Path::new(folder)) != present
        && !present.ends_with(folder)
    {
        return Err(format!(
            "a rename keeps the file in its folder, so give only the new name, as in {}. Subfolders are no part of a name: you can move the file between them yourself",
            code(name)
        ));
    }
    if file.place.is_script() {
        check_usable(Kind::Power, stem_of(name))?;
        return Ok(format!("{}.lua", stem_of(name)));
    }
    let stem = name.strip_suffix(EXTENSION).unwrap_or(name);
    if stem_of(stem) != stem && !name.ends_with(EXTENSION) {
        return Err("the server reads only files that end in `.yml`, in lower case".to_owned());
    }
    check_usable(file.place.kind, stem)?;
    Ok(format!("{stem}{EXTENSION}"))
}

fn others_of_its_kind<'a>(
    server: &'a Server,
    file: &'a Arc<File>,
) -> impl Iterator<Item = &'a Arc<File>> {
    let is_other = |other: &&Arc<File>| {
        other.place.kind == file.place.kind
            && other.place.script_role() == file.place.script_role()
            && !Arc::ptr_eq(other, file)
    };
    server.files.iter().filter(is_other)
}

/// Refuses a file that shares its name with another of its kind.
pub(super) fn check_unambiguous(server: &Server, file: &Arc<File>) -> Result<(), String> {
    let name = file.place.file_name();
    match others_of_its_kind(server, file).find(|other| other.place.file_name() == name) {
        None => Ok(()),
        Some(twin) => Err(format!(
            "{} has the same name as {}, so references cannot be told apart. Remove one of them, or rename it by hand",
            twin.place.display_path(),
            file.place.display_path()
        )),
    }
}

/// Refuses a name that a file has now, in any letter case.
pub(super) fn check_not_taken(
    files: &dyn Files,
    server: &Server,
    file: &Arc<File>,
    name: &str,
) -> Result<(), String> {
    let lower = name.to_lowercase();
    let is_same = |other: &str| other.to_lowercase() == lower;
    if file.place.file_name() == name {
        return Err(format!("{} has that name already", file.place.display_path()));
    }
    if let Some(other) =
        others_of_its_kind(server, file).find(|other| is_same(other.place.file_name()))
    {
        return Err(format!("the name {} is taken by {}", code(name), other.place.display_path()));
    }
    // By the listing, since Windows finds the file itself under a name in another case.
    let beside = files.names_in(folder_of(&file.place.path));
    if beside.iter().any(|other| other != file.place.file_name() && is_same(other)) {
        return Err(format!(
            "{} exists already",
            display_path(&file.place.path.with_file_name(name))
        ));
    }
    Ok(())
}

/// Refuses a name that the plugin keeps for itself, or that a dead reference already has.
pub(super) fn check_unclaimed(server: &Server, kind: Kind, name: &str) -> Result<(), String> {
    let lower = name.to_lowercase();
    let is_same = |other: &str| match kind {
        Kind::Power => yaml_name(other).to_lowercase() == lower,
        _ => other.to_lowercase() == lower,
    };
    let twin = format!("{}.lua", stem_of(name));
    if kind == Kind::Power
        && server.setup.scripts.names(Role::Power).any(|lua| lua.eq_ignore_ascii_case(&twin))
    {
        return Err(format!("the name {} is taken by the Lua power {}", code(name), code(&twin)));
    }
    if is_reserved(kind, name) || (kind == Kind::Item && is_former_item(server, name)) {
        return Err(format!("the name {} is taken by a file that the plugin writes", code(name)));
    }
    for user in &server.files {
        let mut to_its_kind = user.references.iter().filter(|named| named.link.to == kind);
        let leads_nowhere = |named: &Reference| server.index.resolve(named).is_none();
        if let Some(named) =
            to_its_kind.find(|named| is_same(&named.file_name()) && leads_nowhere(named))
        {
            return Err(format!(
                "{}:{} already names {}, and would start to mean this {}. Change or remove that entry first",
                user.place.display_path(),
                user.source.line_number(named.name.span(&user.source).start()),
                code(name),
                kind.noun()
            ));
        }
    }
    Ok(())
}
