//! Makes a new item file, and checks it as the server would read it.

use std::path::{Path, PathBuf};

use super::{ItemKind, Template};
use crate::files::{Change, Changes, Files, display_path, folder_of, spelling};
use crate::lint::{Finding, Severity, rules};
use crate::project::{Choices, OpenError, Project, calculator};
use crate::server::locate::{PluginFolder, Request, Scope, is_in_items_folder};
use crate::server::{Kind, Place, Server};

pub struct NewRequest {
    /// As typed; `.yml` may be left out.
    pub file: PathBuf,
    pub template: Template,
}

pub struct NewItem {
    pub path: PathBuf,
    /// The server that it is made for.
    pub server: Server,
    /// The file to write, or the errors and warnings that it would have.
    pub changes: Result<Changes, Vec<Finding>>,
    /// Whether the server reads it where it is written.
    pub is_in_place: bool,
}

/// The path to write. In a server's folder, `customitems/` means the plugin's own.
fn destination(files: &dyn Files, typed: &Path) -> PathBuf {
    let mut path = spelling::meant(files, typed);
    if path.extension().is_none() {
        path.set_extension("yml");
    }
    let inside = path.strip_prefix(".").unwrap_or(&path);
    let is_below_here = |folder: &PluginFolder| folder.absolute.starts_with(files.current_dir());
    match PluginFolder::here(files).filter(is_below_here) {
        Some(folder) if inside.starts_with(Kind::Item.path()) => folder.path.join(inside),
        _ => path,
    }
}

/// Refuses a path that is taken, or whose file the server would not read as an item.
fn check_destination(files: &dyn Files, path: &Path) -> Result<(), String> {
    let (name, absolute) = (display_path(path), files.absolute(path));
    if !name.ends_with(".yml") {
        return Err("the file's name must end in .yml, or the server will not read it".to_owned());
    }
    if files.entry(path).is_ok() {
        return Err(format!("{name} already exists, and em-items never overwrites a file"));
    }
    if let Some(owner) = PluginFolder::owning(files, &absolute)
        && !absolute.starts_with(owner.absolute.join(Kind::Item.path()))
    {
        let folder = PluginFolder::above(files, folder_of(path), &owner.absolute).path;
        return Err(format!(
            "the server would not read {name} as an item, so nothing was written. Items go in {}",
            display_path(&folder.join(Kind::Item.path()))
        ));
    }
    Ok(())
}

impl NewRequest {
    pub fn plan(&self, files: &dyn Files, choices: &Choices) -> Result<NewItem, OpenError> {
        let refuse = |why: &str| Err(OpenError::Other(why.to_owned()));
        let (path, kind) = (destination(files, &self.file), self.template.kind);
        check_destination(files, &path)?;
        let around = Request::around_file(files, &path);
        let project = Project::open(files, Some(around), Scope::Items, choices)?;
        let (server, place) = (project.load(), Place::of_item(&path));
        // Two item files of one name displace each other, whatever their folders.
        if let Some(index) = server.item(place.file_name()).and_then(|found| found.file) {
            return refuse(&format!(
                "{} has that file name already, and the server would use only one of them",
                server.files[index].place.display_path()
            ));
        }
        if kind != ItemKind::Plain && calculator::check_release(&server.setup).is_err() {
            return refuse("such an item needs EliteMobs 8.4 or later, so nothing was written");
        }
        let linter = project.linter(&server);
        let file = self.template.load(&linter, &place);
        let mut problems = linter.check(&file);
        problems.retain(|finding| finding.severity > Severity::Note);
        // In a pack of older items, one more in their format is as meant.
        if server.setup.is_pack_alone() {
            problems.retain(|finding| finding.rule.name != rules::OTHER_FORMAT.name);
        }
        let is_book = file.item().is_some_and(|item| item.is_book(server.era()));
        let changes = if !problems.is_empty() {
            Err(problems)
        } else if kind == ItemKind::Book && !is_book {
            return refuse("from 10.9, a book must be an ENCHANTED_BOOK; leave --material out");
        } else {
            Ok(Changes::from([(path.clone(), Change::put(None, file.source.bytes()))]))
        };
        let is_in_misplaced_pack = PluginFolder::around(files, folder_of(&path))
            .is_some_and(|folder| folder.enclosing(files).is_some());
        let is_in_place = is_in_items_folder(files, &path) && !is_in_misplaced_pack;
        Ok(NewItem { path, server, changes, is_in_place })
    }
}
