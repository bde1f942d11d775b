//! Findings that a repository has accepted for now.
//!
//! An entry names a file, a rule and a subject, and never a line or a message. So it survives
//! moved lines, the server's rewriting of a file, and new wording in later releases.

mod stored;

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Project;
use crate::files::{Change, Files, absolute, display_path, folder_of};
use crate::lint::{Finding, Severity};
use crate::server::Place;
use crate::server::locate::{Request, read_file};
use crate::yaml::HIDDEN;
pub use stored::Entry;

const MOST_BYTES: usize = 64 << 20;

/// A file, as [`Entry`] names it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct FileKey {
    server: Option<String>,
    file: String,
}

/// A file, a rule and a subject.
type Key = (FileKey, String, String);

pub struct Baseline {
    pub path: PathBuf,
    /// The absolute paths of the current folder, and of the one that it lies in.
    here: PathBuf,
    folder: PathBuf,
    /// As read; `None` for a file that does not exist yet.
    bytes: Option<Vec<u8>>,
    doubt: Option<String>,
    counts: BTreeMap<Key, usize>,
    /// The files of entries that name no server, and that do not lie below the baseline. The first
    /// release wrote such entries from a side folder, so they hold for any server.
    unplaced: FxHashSet<String>,
}

/// The way from one absolute folder to another; between two drives, the other's whole path.
fn way(from: &Path, to: &Path) -> PathBuf {
    let ways = from.ancestors().enumerate().filter_map(|(steps, above)| {
        let up = PathBuf::from_iter(std::iter::repeat_n(Component::ParentDir, steps));
        Some(up.join(to.strip_prefix(above).ok()?).components().collect())
    });
    ways.into_iter().next().unwrap_or(to.to_owned())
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
        let stored::Read { entries, doubt } = stored::read(path, &bytes)?;
        let mut baseline = Baseline { bytes: Some(bytes), doubt, ..Baseline::empty(files, path) };
        // A baseline of one server still serves after that server has moved.
        let servers = BTreeSet::from_iter(entries.iter().map(|entry| entry.server.as_deref()));
        let has_moved = matches!(Vec::from_iter(servers)[..], [Some(only)] if !files.exists(&absolute(&baseline.folder, Path::new(only))));
        for Entry { server, file, rule, subject, count } in entries {
            let server = server.filter(|_| !has_moved);
            if server.is_none() && !files.exists(&baseline.folder.join(&file)) {
                baseline.unplaced.insert(file.clone());
            }
            let sum = baseline.counts.entry((FileKey { server, file }, rule, subject)).or_default();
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

    /// The key that is written for a file, and the one that an older entry may have.
    fn file_keys(&self, place: &Place) -> (FileKey, Option<FileKey>) {
        let path = absolute(&self.here, &place.path);
        if let Ok(inside) = path.strip_prefix(&self.folder) {
            return (FileKey { server: None, file: display_path(inside) }, None);
        }
        let depth = Path::new(&place.inner).iter().count() - usize::from(place.is_loose);
        let root = match &place.import {
            Some(import) => absolute(&self.here, &import.pack),
            None => path.ancestors().nth(depth).unwrap_or(&path).to_owned(),
        };
        let key = |server| FileKey { server, file: place.inner.clone() };
        let older = self.unplaced.contains(&place.inner).then(|| key(None));
        (key(Some(display_path(&way(&self.folder, &root)))), older)
    }

    fn keys(&self, finding: &Finding) -> impl Iterator<Item = Key> + use<> {
        let (own, older) = self.file_keys(&finding.file.place);
        let draft = &finding.draft;
        let mut keys = Vec::new();
        for file in std::iter::once(own).chain(older) {
            for subject in std::iter::once(&draft.subject).chain(&draft.secret_subject) {
                keys.push((file.clone(), finding.rule.name.to_owned(), subject.clone()));
            }
        }
        keys.into_iter()
    }

    /// The listed files that these projects look at, or that were deleted from what they look at.
    fn checked_files(&self, projects: &[&Project<'_>]) -> FxHashSet<FileKey> {
        let Some(files) = projects.first().map(|project| project.files) else {
            return FxHashSet::default();
        };
        let places = projects.iter().flat_map(|project| &project.listing.places);
        let keys = places.filter(|place| place.selected).map(|place| self.file_keys(place));
        let mut checked: FxHashSet<FileKey> =
            keys.flat_map(|(own, older)| std::iter::once(own).chain(older)).collect();
        let mut requests: FxHashMap<&Path, Vec<&Request>> = FxHashMap::default();
        for request in projects.iter().filter_map(|project| project.request.as_ref()) {
            requests.entry(&request.folder.absolute).or_default().push(request);
        }
        let is_gone_from_a_request = |path: PathBuf| {
            let mut around = path.ancestors().filter_map(|above| requests.get(above)).flatten();
            around.any(|request| request.covers(&path)) && !files.exists(&path)
        };
        let only_server = requests
            .keys()
            .next()
            .filter(|root| requests.len() == 1 && !root.starts_with(&self.folder));
        let was_deleted = |FileKey { server, file }: &&FileKey| {
            let root = match (server, only_server) {
                (Some(server), _) => absolute(&self.folder, Path::new(server)),
                (None, Some(root))
                    if self.unplaced.contains(file) && !self.folder.starts_with(root) =>
                {
                    root.to_path_buf()
                }
                (None, _) => self.folder.clone(),
            };
            is_gone_from_a_request(root.join(file))
        };
        let unseen =
            self.counts.keys().map(|(file, ..)| file).filter(|file| !checked.contains(file));
        let deleted = Vec::from_iter(unseen.filter(was_deleted).cloned());
        checked.extend(deleted);
        checked
    }

    /// Takes the accepted findings out, and uses up their entries. Returns how many there were.
    pub fn filter(&mut self, findings: &mut Vec<Finding>) -> usize {
        let before = findings.len();
        findings.retain(|finding| finding.severity == Severity::Note || !self.use_up(finding));
        before - findings.len()
    }

    fn use_up(&mut self, finding: &Finding) -> bool {
        self.keys(finding).any(|key| {
            let left = self.counts.get_mut(&key).filter(|count| **count > 0);
            left.map(|count| *count -= 1).is_some()
        })
    }

    fn entries(&self, is_wanted: impl Fn(&FileKey) -> bool) -> Vec<Entry> {
        let entry = |(key, &count): (&Key, &usize)| {
            let (FileKey { server, file }, rule, subject) = key.clone();
            Entry { server, file, rule, subject, count }
        };
        let left = self.counts.iter().filter(|((file, ..), count)| **count > 0 && is_wanted(file));
        left.map(entry).collect()
    }

    /// After [`filter`](Self::filter): the entries about these projects that matched nothing.
    pub fn stale(&self, projects: &[&Project<'_>]) -> Vec<Entry> {
        let checked = self.checked_files(projects);
        let mut stale = self.entries(|file| checked.contains(file));
        for entry in &mut stale {
            let may_be_secret = |project: &&Project<'_>| self.may_be_secret(project.files, entry);
            if projects.first().is_some_and(may_be_secret) {
                entry.subject = HIDDEN.to_owned();
            }
        }
        stale
    }

    /// The first release stored a mistyped password as the subject, and its file may be gone.
    fn may_be_secret(&self, files: &dyn Files, entry: &Entry) -> bool {
        let path = self.folder.join(entry.server.as_deref().unwrap_or("")).join(&entry.file);
        !entry.subject.is_empty()
            && (entry.file.to_lowercase().contains("database")
                || read_file(files, &path).is_ok_and(|source| source.has_secrets()))
    }

    /// Replaces the entries about these projects with their findings, and keeps the others.
    /// Returns how many findings it then holds.
    pub fn update(&mut self, projects: &[&Project<'_>], findings: &[Finding]) -> usize {
        let checked = self.checked_files(projects);
        self.counts.retain(|(file, ..), _| !checked.contains(file));
        for finding in findings.iter().filter(|finding| finding.severity > Severity::Note) {
            self.keys(finding).take(1).for_each(|key| *self.counts.entry(key).or_default() += 1);
        }
        self.counts.values().fold(0, |sum, count| sum.saturating_add(*count))
    }

    pub fn to_change(&self) -> Result<Change, String> {
        Ok(Change::put(self.bytes.clone(), stored::to_text(&self.path, self.entries(|_| true))?))
    }
}
