//! What is held of an archive, as a folder in memory.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::files::{FileStatus, Files, Form, Memory, absolute};

/// Linux gives up after as many.
const MOST_LINKS_FOLLOWED: usize = 40;

struct Link {
    /// Absolute. `None` if it leads out of the archive.
    target: Option<PathBuf>,
    is_symbolic: bool,
}

pub struct Unpacked {
    /// The archive's absolute path, which is that of the folder.
    root: PathBuf,
    memory: Memory,
    /// The files of which only the start is held, or nothing. Like the links, by absolute path.
    partial: FxHashSet<PathBuf>,
    links: FxHashMap<PathBuf, Link>,
    entry_count: usize,
    /// The last member that was added, if that was a folder.
    last_folder: Option<String>,
}

impl Unpacked {
    /// An empty folder in the place of the archive. Both paths are absolute.
    pub fn new(current_dir: &Path, root: PathBuf) -> Unpacked {
        let mut memory = Memory::new(current_dir);
        memory.add_folder(&root);
        let (partial, links) = Default::default();
        Unpacked { root, memory, partial, links, entry_count: 0, last_folder: None }
    }

    /// How many files, folders and links it holds.
    pub fn entry_count(&self) -> usize {
        self.entry_count
    }

    /// The absolute path of a member that is about to be added, with the folders above it.
    fn make_room(&mut self, member: &str) -> PathBuf {
        let path = absolute(&self.root, Path::new(member));
        let missing = path.ancestors().take_while(|above| self.memory.entry(above).is_err());
        self.entry_count += missing.count();
        // Of two members with one name, the later one stays.
        self.partial.remove(&path);
        self.links.remove(&path);
        self.last_folder = None;
        path
    }

    pub fn add_folder(&mut self, member: &str) {
        // Each of a world's many files adds only the world's folder.
        if self.last_folder.as_deref() != Some(member) {
            let path = self.make_room(member);
            self.memory.add_folder(&path);
            self.last_folder = Some(member.to_owned());
        }
    }

    pub fn add_file(&mut self, member: &str, bytes: Vec<u8>, is_whole: bool) {
        let path = self.make_room(member);
        self.memory.add(&path, bytes);
        if !is_whole {
            self.partial.insert(path);
        }
    }

    pub fn add_link(&mut self, member: &str, target: Option<&str>, is_symbolic: bool) {
        let path = self.make_room(member);
        self.memory.add(&path, Vec::new());
        let target = target.map(|target| absolute(&self.root, Path::new(target)));
        self.links.insert(path, Link { target, is_symbolic });
    }

    /// The absolute path with every link followed.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        let mut path = absolute(self.current_dir(), path);
        for _ in 0..MOST_LINKS_FOLLOWED {
            let mut above = path.ancestors();
            let Some((at, link)) = above.find_map(|at| self.links.get_key_value(at)) else {
                return Ok(path);
            };
            let target = link.target.as_ref().ok_or(ErrorKind::NotFound)?;
            path = absolute(target, path.strip_prefix(at).unwrap_or(Path::new("")));
        }
        Err(ErrorKind::NotFound.into())
    }
}

impl Files for Unpacked {
    fn current_dir(&self) -> &Path {
        self.memory.current_dir()
    }

    fn entry(&self, path: &Path) -> io::Result<FileStatus> {
        let path = absolute(self.current_dir(), path);
        let path = match path.parent().zip(path.file_name()) {
            Some((folder, name)) => self.resolve(folder)?.join(name),
            None => path,
        };
        let Some(link) = self.links.get(&path) else { return self.memory.entry(&path) };
        let target = self.resolve(&path).and_then(|target| self.memory.entry(&target));
        let form = target.map_or(Form::Nothing, |target| target.form);
        Ok(FileStatus { form, is_link: link.is_symbolic })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(OsString, FileStatus)>> {
        let mut entries = self.memory.list(&self.resolve(folder)?)?;
        if !self.links.is_empty() {
            for (name, entry) in &mut entries {
                *entry = self.entry(&folder.join(name))?;
            }
        }
        Ok(entries)
    }

    /// Fails with `FileTooLarge` if more is asked for than is held.
    fn read(&self, path: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
        let path = self.resolve(path)?;
        let bytes = self.memory.read(&path, most_bytes)?;
        if bytes.len() < most_bytes && self.partial.contains(&path) {
            let why = "it was not unpacked; take it out of the archive";
            return Err(io::Error::new(ErrorKind::FileTooLarge, why));
        }
        Ok(bytes)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.resolve(path).unwrap_or_else(|_| absolute(self.current_dir(), path))
    }
}
