//! What is particular to renaming a Lua power: it has two names, and may have a `.yml` beside it.

use std::sync::Arc;

use super::{check_movable, names};
use crate::files::Files;
use crate::game::lua::Role;
use crate::lint::wording::code;
use crate::server::{File, FileId, Kind, Server};

pub(super) fn is_power(file: &File) -> bool {
    file.place.script_role() == Some(Role::Power)
}

fn is_beside(yaml: &File, script: &File) -> bool {
    is_power(script)
        && yaml.place.kind == Kind::Power
        && yaml.place.inner == names::yaml_name(&script.place.inner)
}

/// The `.yml` of a Lua power's name in its folder.
pub(super) fn companion<'a>(server: &'a Server, script: &File) -> Option<&'a Arc<File>> {
    server.files.iter().find(|file| is_beside(file, script))
}

/// The Lua power that stands in for the file with this index.
pub(super) fn script_beside(server: &Server, index: FileId) -> Option<FileId> {
    let yaml = &server.files[index];
    yaml.as_content().filter(|content| content.has_lua_twin)?;
    server.find_file(|script| is_beside(yaml, script))
}

/// Refuses a name that is not free under both extensions, and a `.yml` that cannot move along.
pub(super) fn check_name(
    files: &dyn Files,
    server: &Server,
    script: &File,
    name: &str,
) -> Result<(), String> {
    let yaml_name = names::yaml_name(name);
    names::check_unclaimed(server, Kind::Power, &yaml_name)?;
    if let Some(beside) = companion(server, script) {
        check_movable(server, beside)?;
        return names::check_not_taken(files, server, beside, &yaml_name);
    }
    match server.index.spelling_of(Kind::Power, &yaml_name) {
        Some(taken) => Err(format!("the name {} is taken by {}", code(name), code(taken))),
        None => Ok(()),
    }
}
