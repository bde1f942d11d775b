//! Where a file lies, and so what the plugin takes it for.

use std::path::{Path, PathBuf};

use super::signs;
use super::strays::Recognition;
use crate::files::{Files, display_path, is_lfs_pointer};
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::game::kinds::item::ANY_CASE_BUILT_INS;
use crate::game::lua::Role;
use crate::game::{Era, built_in};
use crate::server::Kind;
use crate::server::fact::Unreadable;
use crate::server::pack::Import;
use crate::yaml::{Limit, Source};

pub(super) const ITEMS_FOLDER: &str = "customitems";

/// A file that was found, before it is read.
#[derive(Clone, Debug)]
pub struct Place {
    /// As reached from the user's argument.
    pub path: PathBuf,
    /// From the EliteMobs folder, with `/`. A loose file counts as lying in `customitems/`.
    pub inner: String,
    pub kind: Kind,
    /// Asked for, rather than read as context.
    pub selected: bool,
    /// False for a settings file that one from `--server` replaces.
    pub is_in_effect: bool,
    /// Outside any EliteMobs folder.
    pub is_loose: bool,
    pub is_link: bool,
    /// A folder that is listed because it is a link, or cannot be read.
    pub is_folder: bool,
    pub standing: Recognition,
    /// Set for what comes with a pack.
    pub import: Option<Box<Import>>,
    /// Known from the walk, before any read.
    pub(super) trouble: Option<Box<Unreadable>>,
}

/// Whether the path lies anywhere below a `customitems` folder.
pub fn is_in_items_folder(files: &dyn Files, path: &Path) -> bool {
    files.absolute(path).ancestors().any(|folder| folder.ends_with(ITEMS_FOLDER))
}

/// A few bytes past the limit show the excess.
const MOST_BYTES_READ: usize = Limit::FILE_BYTES + 4;

/// Reads a file that no walk has looked at.
pub fn read_file(files: &dyn Files, path: &Path) -> std::io::Result<Source> {
    files.read_regular(path, MOST_BYTES_READ).map(Source::new)
}

impl Place {
    /// A file that is read as if it lay directly in `customitems/`.
    pub fn of_item(path: &Path) -> Place {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Place::new(path.to_owned(), format!("{ITEMS_FOLDER}/{name}"))
    }

    pub fn new(path: PathBuf, inner: String) -> Place {
        Place {
            path,
            kind: if Role::of(&inner).is_some() { Kind::Other } else { Kind::of(&inner) },
            inner,
            selected: true,
            is_in_effect: true,
            is_loose: false,
            is_link: false,
            is_folder: false,
            standing: Recognition::Known,
            import: None,
            trouble: None,
        }
    }

    pub fn file_name(&self) -> &str {
        &self.inner[self.inner.bytes().rposition(|byte| byte == b'/').map_or(0, |at| at + 1)..]
    }

    /// The path for people and for JSON.
    pub fn display_path(&self) -> String {
        display_path(&self.path)
    }

    pub fn is_in_subfolder(&self) -> bool {
        self.inner.matches('/').count() > 1
    }

    /// Inside `customitems/`, that folder itself, or the folder above it.
    pub fn is_among_items(&self) -> bool {
        self.kind == Kind::Item
            || (self.is_folder && (self.inner.is_empty() || self.inner.starts_with(ITEMS_FOLDER)))
    }

    /// Whether the file's extension and place let the plugin read it.
    pub fn is_read_in(&self, era: Era) -> bool {
        let name = self.file_name();
        let is_read_anyway = || match self.kind {
            Kind::Item => era.does(ANY_CASE_BUILT_INS) && built_in::named_like(name).is_some(),
            Kind::Enchantment => era.does(ENCHANTMENT_DEFINITIONS) && name.ends_with(".yaml"),
            _ => false,
        };
        if self.is_folder {
            return self.trouble.is_some();
        }
        if matches!(self.standing, Recognition::Stray(_)) {
            return false;
        }
        name.ends_with(".yml")
            || self.kind.is_settings()
            || self.is_csv()
            || self.is_script()
            || is_read_anyway()
    }

    /// Reads the file. One that no release of the plugin reads counts as empty.
    pub fn read(&self, files: &dyn Files) -> Result<Source, Unreadable> {
        if let Some(trouble) = &self.trouble {
            return Err((**trouble).clone());
        }
        if !self.is_read_in(Era::Consumables) {
            return Ok(Source::from_text(""));
        }
        let most = if self.is_csv() { Limit::CSV_BYTES + 4 } else { MOST_BYTES_READ };
        let bytes = match &self.import {
            Some(import) => import.read(files, &self.path, most),
            None => files.read(&self.path, most),
        };
        match bytes {
            Ok(bytes) if is_lfs_pointer(&bytes) => Err(Unreadable::LfsPointer),
            Ok(bytes) => Ok(Source::new(bytes)),
            Err(error) => Err(Unreadable::Failed(error.to_string())),
        }
    }

    /// Sets the kind of a loose file by its keys. It stays an item if they tell none.
    pub(in crate::server) fn settle_kind(&mut self, source: &Source) {
        if self.is_loose && self.kind == Kind::Item {
            self.kind = signs::kind_told_by(source.text()).unwrap_or(Kind::Item);
            if signs::is_repository_file(source.text()) {
                (self.kind, self.standing) = (Kind::Other, Recognition::Unknown);
            }
        }
    }
}
