//! A zipped copy of a server's folder, seen as the folder that it unpacks to.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::sides::bytes_wanted;
use crate::files::{Entry, Files, Memory, Stream};
use crate::project::pack::refused;
use crate::server::Kind;
use crate::server::pack;

/// Every server has one of these, and the importer takes none of them.
pub(super) const SETTINGS: [Kind; 2] = [Kind::SpecialItems, Kind::ItemSettings];

/// The files around it, with a folder in the place of the zip.
pub struct Backup<'a> {
    around: &'a dyn Files,
    absolute: PathBuf,
    content: Memory,
}

impl<'a> Backup<'a> {
    /// `None` for a pack, and for anything that is no zip.
    pub fn open(around: &'a dyn Files, path: &Path) -> Result<Option<Backup<'a>>, String> {
        let is_settings =
            |name: &String| SETTINGS.iter().any(|kind| Path::new(name).ends_with(kind.path()));
        if !pack::is_zip(around, path) {
            return Ok(None);
        }
        let read = |is_wanted: &dyn Fn(&str) -> bool| {
            pack::read_zip(around, path, is_wanted).map_err(|why| refused(path, &why))
        };
        let names = read(&|_| false)?;
        let folders: BTreeSet<&Path> = names
            .keys()
            .filter(|name| is_settings(name))
            .filter_map(|name| Path::new(name).parent())
            .collect();

        if folders.is_empty() {
            return Ok(None);
        }
        // A whole server's backup holds the files of other plugins too.
        let is_wanted = |name: &str| {
            let name = Path::new(name);
            name.ancestors().any(|above| folders.contains(above))
                && bytes_wanted(name).is_some()
                && name.extension().is_none_or(|end| end != "zip")
        };
        let mut content = Memory::new(around.current_dir());
        for (name, bytes) in read(&is_wanted)? {
            bytes.into_iter().for_each(|bytes| content.add(path.join(&name), bytes));
        }
        Ok(Some(Backup { around, absolute: around.absolute(path), content }))
    }

    fn holder(&self, path: &Path) -> &dyn Files {
        if self.around.absolute(path).starts_with(&self.absolute) {
            &self.content
        } else {
            self.around
        }
    }
}

impl Files for Backup<'_> {
    fn current_dir(&self) -> &Path {
        self.around.current_dir()
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        self.holder(path).entry(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, Entry)>> {
        self.holder(folder).list(folder)
    }

    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        self.holder(path).read(path, most_bytes)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Stream>> {
        self.holder(path).open(path)
    }
}
