//! Findings that a repository has accepted for now.
//!
//! An entry names a file, a rule and a subject, and never a line or a message. So it survives
//! moved lines, the server's rewriting of a file, and new wording in later releases.

mod stored;

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Project;
use crate::files::{Change, Files, absolute, display_path, folder_of};
use crate::lint::{Finding, Severity};
use crate::server::Place;
use crate::server::locate::{Request, read_file};
use crate::yaml::HIDDEN;
pub use stored::BaselineEntry;

const MOST_BYTES: usize = 64 << 20;

/// A file, as [`BaselineEntry`] names it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct FileKey {
    server: Option<String>,
    file: String,
}

/// What an entry and a finding must share to match.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    file: FileKey,
    rule: String,
    subject: String,
}

#[derive(Clone)]
pub struct Baseline {
    pub path: PathBuf,
    /// The absolute path of the current folder.
    here: PathBuf,
    /// The absolute path of the folder that the baseline lies in.
    folder: PathBuf,
    /// As read; `None` for a file that does not exist yet.
    bytes: Option<Vec<u8>>,
    /// Why the file may be another program's, and so must not be overwritten.
    doubt: Option<String>,
    /// How many findings each entry accepts.
    counts: BTreeMap<Key, usize>,
    /// The files of entries that name no server, and that do not lie below the baseline. The first
    /// release wrote such entries from a side folder, so they hold for any server.
    unplaced: FxHashSet<String>,
}

/// What a baseline did in a run.
pub struct BaselineUse {
    pub path: PathBuf,
    /// How many findings it took out.
    pub matched: usize,
    /// Its entries that matched nothing.
    pub stale: Vec<BaselineEntry>,
}

/// The path from one absolute folder to another; between two drives, the other's whole path.
fn relative_path(from: &Path, to: &Path) -> PathBuf {
    let mut up = PathBuf::new();
    for ancestor in from.ancestors() {
        if let Ok(down) = to.strip_prefix(ancestor) {
            return up.join(down).components().collect();
        }
        up.push("..");
    }
    to.to_owned()
}

impl Baseline {
    fn empty(files: &dyn Files, path: &Path) -> Baseline {
        Baseline {
            path: path.to_owned(),
            here: files.current_dir().to_owned(),
            folder: files.absolute(folder_of(path)),
            bytes: None,
            doubt: None,
            counts: BTreeMap::new(),
            unplaced: FxHashSet::default(),
        }
    }

    /// Reads a baseline that must exist.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Baseline, String> {
        let path = path.strip_prefix(files.current_dir()).unwrap_or(path);
        let name = display_path(path);
        let bytes = files.read_regular(path, MOST_BYTES + 1).map_err(|error| match error.kind() {
            ErrorKind::NotFound => format!(
                "cannot read the baseline {name}: it does not exist. `em-items lint --write-baseline {name}` makes it"
            ),
            _ => format!("cannot read the baseline {name}: {error}"),
        })?;
        if bytes.len() > MOST_BYTES {
            return Err(format!("the baseline {name} is over the limit of 64 MiB"));
        }
        let stored::Parsed { entries, doubt } = stored::parse(path, &bytes)?;
        let mut baseline = Baseline { bytes: Some(bytes), doubt, ..Baseline::empty(files, path) };
        // A baseline of one server still serves after that server has moved.
        let servers = BTreeSet::from_iter(entries.iter().map(|entry| entry.server.as_deref()));
        let has_moved = match Vec::from_iter(servers)[..] {
            [Some(only)] => !files.exists(&absolute(&baseline.folder, Path::new(only))),
            _ => false,
        };
        for BaselineEntry { server, file, rule, subject, count } in entries {
            let server = server.filter(|_| !has_moved);
            if server.is_none() && !files.exists(&baseline.folder.join(&file)) {
                baseline.unplaced.insert(file.clone());
            }
            let key = Key { file: FileKey { server, file }, rule, subject };
            let sum = baseline.counts.entry(key).or_default();
            *sum = sum.saturating_add(count);
        }
        Ok(baseline)
    }

    /// The baseline to write at a path: a new one, or one that is there and certainly ours.
    pub fn to_update(files: &dyn Files, path: &Path) -> Result<Baseline, String> {
        if files.entry(path).is_err() {
            return Ok(Baseline::empty(files, path));
        }
        let ours = |baseline: Baseline| match &baseline.doubt {
            Some(doubt) => Err(format!("{} is not a baseline: {doubt}", display_path(path))),
            None => Ok(baseline),
        };
        Baseline::read(files, path)
            .and_then(ours)
            .map_err(|why| format!("{why}. It was not overwritten"))
    }

    /// The key that is written for a file, and then any that an older entry may have.
    fn file_keys(&self, place: &Place) -> Vec<FileKey> {
        let path = absolute(&self.here, &place.path);
        if let Ok(inside) = path.strip_prefix(&self.folder) {
            return vec![FileKey { server: None, file: display_path(inside) }];
        }
        let depth = Path::new(&place.inner).iter().count() - usize::from(place.is_loose);
        let root = match &place.import {
            Some(import) => absolute(&self.here, &import.pack),
            None => path.ancestors().nth(depth).unwrap_or(&path).to_owned(),
        };
        let server = Some(display_path(&relative_path(&self.folder, &root)));
        let mut keys = vec![FileKey { server, file: place.inner.clone() }];
        if self.unplaced.contains(&place.inner) {
            keys.push(FileKey { server: None, file: place.inner.clone() });
        }
        keys
    }

    /// The key that is written for a finding, and then any that an older entry may have.
    fn keys(&self, finding: &Finding) -> Vec<Key> {
        let (rule, draft) = (finding.rule.name.to_owned(), &finding.draft);
        let mut keys = Vec::new();
        for file in self.file_keys(&finding.file.place) {
            for subject in std::iter::once(&draft.subject).chain(&draft.secret_subject) {
                keys.push(Key { file: file.clone(), rule: rule.clone(), subject: subject.clone() });
            }
        }
        keys
    }

    /// The files that these projects check, and the listed ones that were deleted from there.
    fn checked_files(&self, projects: &[&Project<'_>]) -> FxHashSet<FileKey> {
        let mut checked = FxHashSet::default();
        let mut requests: FxHashMap<&Path, Vec<&Request>> = FxHashMap::default();
        for project in projects {
            for place in project.listing.reported() {
                checked.extend(self.file_keys(place));
            }
            if let Some(request) = &project.request {
                requests.entry(&request.folder.absolute).or_default().push(request);
            }
        }
        let Some(Project { files, .. }) = projects.first() else { return checked };
        let only_server = requests.keys().next().copied().filter(|_| requests.len() == 1);
        for Key { file, .. } in self.counts.keys() {
            if checked.contains(file) {
                continue;
            }
            let path = self.path_of(file, only_server);
            let mut around = path.ancestors().filter_map(|above| requests.get(above)).flatten();
            if around.any(|request| request.covers(&path)) && !files.exists(&path) {
                checked.insert(file.clone());
            }
        }
        checked
    }

    /// The absolute path of a listed file. An unplaced one is taken to be the only server's, if
    /// that lies beside the baseline's folder.
    fn path_of(&self, FileKey { server, file }: &FileKey, only_server: Option<&Path>) -> PathBuf {
        let is_beside =
            |root: &Path| !root.starts_with(&self.folder) && !self.folder.starts_with(root);
        match (server, only_server) {
            (Some(server), _) => absolute(&self.folder, Path::new(server)).join(file),
            (None, Some(root)) if self.unplaced.contains(file) && is_beside(root) => {
                root.join(file)
            }
            (None, _) => self.folder.join(file),
        }
    }

    /// Takes the accepted findings out, and uses up their entries. Returns how many there were.
    pub fn filter(&mut self, findings: &mut Vec<Finding>) -> usize {
        let before = findings.len();
        findings.retain(|finding| finding.severity == Severity::Note || !self.accept(finding));
        before - findings.len()
    }

    /// Counts the finding against an entry, if one has room for it.
    fn accept(&mut self, finding: &Finding) -> bool {
        for key in self.keys(finding) {
            if let Some(left @ 1..) = self.counts.get_mut(&key) {
                *left -= 1;
                return true;
            }
        }
        false
    }

    /// The entries that are not used up.
    fn entries(&self) -> impl Iterator<Item = (&FileKey, BaselineEntry)> {
        self.counts.iter().filter(|(_, count)| **count > 0).map(|(key, &count)| {
            let Key { file: FileKey { server, file }, rule, subject } = key.clone();
            (&key.file, BaselineEntry { server, file, rule, subject, count })
        })
    }

    /// After [`filter`](Self::filter): the entries about these projects that matched nothing.
    pub fn stale(&self, projects: &[&Project<'_>]) -> Vec<BaselineEntry> {
        let checked = self.checked_files(projects);
        let mut stale = Vec::new();
        for (file, mut entry) in self.entries().filter(|(file, _)| checked.contains(file)) {
            if !entry.subject.is_empty() && self.may_hold_secrets(projects[0].files, file) {
                entry.subject = HIDDEN.to_owned();
            }
            stale.push(entry);
        }
        stale
    }

    /// The first release stored a mistyped password as the subject, and its file may be gone.
    fn may_hold_secrets(&self, files: &dyn Files, key: &FileKey) -> bool {
        key.file.to_lowercase().contains("database")
            || read_file(files, &self.path_of(key, None)).is_ok_and(|source| source.has_secrets())
    }

    /// Replaces the entries about these projects with their findings, and keeps the others.
    /// Returns how many findings it then holds.
    pub fn update(&mut self, projects: &[&Project<'_>], findings: &[Finding]) -> usize {
        let checked = self.checked_files(projects);
        self.counts.retain(|key, _| !checked.contains(&key.file));
        for finding in findings.iter().filter(|finding| finding.severity > Severity::Note) {
            if let Some(key) = self.keys(finding).into_iter().next() {
                *self.counts.entry(key).or_default() += 1;
            }
        }
        self.counts.values().fold(0, |sum, count| sum.saturating_add(*count))
    }

    /// The write that saves the baseline as it is now.
    pub fn to_change(&self) -> Result<Change, String> {
        let entries = self.entries().map(|(_, entry)| entry).collect();
        Ok(Change::put(self.bytes.clone(), stored::to_text(&self.path, entries)?))
    }
}
