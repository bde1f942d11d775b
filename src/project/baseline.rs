//! Findings that a repository has accepted for now.
//!
//! An entry names a file, a rule and a subject, and never a line or a message. So it survives
//! moved lines, the server's rewriting of a file, and new wording in later releases.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::files::{Change, Files, absolute, folder_of, shown};
use crate::lint::{Finding, Identity, Severity};
use crate::server::Place;
use crate::server::locate::Request;

const FORMAT_VERSION: u32 = 1;
const MOST_BYTES: usize = 64 << 20;
const HEADER: &str = "# Findings that em-items lint leaves out. Update it with --write-baseline.\n";

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    findings: Vec<Entry>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub file: String,
    pub rule: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub subject: String,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub count: usize,
}

fn one() -> usize {
    1
}

fn is_one(count: &usize) -> bool {
    *count == 1
}

pub struct Baseline {
    path: PathBuf,
    /// The absolute paths of the current folder, and of the one that it lies in.
    here: PathBuf,
    folder: PathBuf,
    /// As read; `None` for a file that does not exist yet.
    bytes: Option<Vec<u8>>,
    counts: BTreeMap<Identity, usize>,
}

impl Baseline {
    pub fn empty(files: &dyn Files, path: &Path) -> Baseline {
        let (here, folder) = (files.current_dir().to_owned(), files.absolute(folder_of(path)));
        Baseline { path: path.to_owned(), here, folder, bytes: None, counts: BTreeMap::new() }
    }

    pub fn read(files: &dyn Files, path: &Path) -> Result<Baseline, String> {
        let name = shown(path);
        let bytes = files.read_regular(path, MOST_BYTES)
            .map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => format!(
                "cannot read the baseline {name}: it does not exist. `em-items lint --write-baseline {name}` makes it"
            ),
            _ => format!("cannot read the baseline {name}: {error}"),
        })?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let text = text.trim_start_matches('\u{FEFF}');
        let invalid = |error: serde_yaml::Error| format!("{name} is not a baseline: {error}");
        let mut baseline = Baseline { bytes: Some(bytes), ..Baseline::empty(files, path) };
        if text.trim().is_empty() {
            return Ok(baseline);
        }
        let Versioned { version } = serde_yaml::from_str(text).map_err(invalid)?;
        if version != FORMAT_VERSION {
            return Err(format!(
                "{name} has format version {version}, and this em-items reads version {FORMAT_VERSION}; update em-items"
            ));
        }
        for entry in serde_yaml::from_str::<Stored>(text).map_err(invalid)?.findings {
            let identity = Identity { file: entry.file, rule: entry.rule, subject: entry.subject };
            let count = baseline.counts.entry(identity).or_default();
            *count = count.saturating_add(entry.count);
        }
        Ok(baseline)
    }

    /// A file's path from the baseline, or from its EliteMobs folder if it lies elsewhere.
    fn file_key(&self, place: &Place) -> String {
        absolute(&self.here, &place.path)
            .strip_prefix(&self.folder)
            .map_or_else(|_| place.inner.clone(), shown)
    }

    /// Tells whether a listed file was looked at in this run, or was deleted from a folder that was.
    pub fn checked_files<'a>(
        &self,
        files: &'a dyn Files,
        places: Vec<&Place>,
        requests: Vec<&'a Request>,
    ) -> impl Fn(&str) -> bool + use<'a> {
        let selected = places.into_iter().filter(|place| place.selected);
        let selected: FxHashSet<String> = selected.map(|place| self.file_key(place)).collect();
        let folder = self.folder.clone();
        move |file| {
            let was_deleted = |request: &&Request| {
                let root = &request.folder.absolute;
                let is_nested = root.starts_with(&folder) || folder.starts_with(root);
                let path = if is_nested { &folder } else { root }.join(file);
                request.covers(&path) && !files.exists(&path)
            };
            selected.contains(file) || requests.iter().any(was_deleted)
        }
    }

    fn key(&self, finding: &Finding) -> Identity {
        finding.identity(self.file_key(&finding.file.place))
    }

    /// Takes the accepted findings out, and uses up their entries. Returns how many there were.
    pub fn filter(&mut self, findings: &mut Vec<Finding>) -> usize {
        let before = findings.len();
        findings.retain(|finding| {
            let key = (finding.severity > Severity::Note).then(|| self.key(finding));
            let count = key.and_then(|key| self.counts.get_mut(&key)).filter(|count| **count > 0);
            count.map(|count| *count -= 1).is_none()
        });
        before - findings.len()
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let entry = |(Identity { file, rule, subject }, &count): (&Identity, _)| Entry {
            file: file.clone(),
            rule: rule.clone(),
            subject: subject.clone(),
            count,
        };
        self.counts.iter().map(entry).filter(|entry| entry.count > 0)
    }

    /// After [`filter`](Self::filter): the entries about checked files that matched nothing.
    pub fn stale(&self, was_checked: impl Fn(&str) -> bool) -> Vec<Entry> {
        self.entries().filter(|entry| was_checked(&entry.file)).collect()
    }

    /// Replaces the entries about checked files with these findings, and keeps the others.
    pub fn update(&mut self, findings: &[Finding], was_checked: impl Fn(&str) -> bool) -> usize {
        self.counts.retain(|identity, _| !was_checked(&identity.file));
        for finding in findings.iter().filter(|finding| finding.severity > Severity::Note) {
            *self.counts.entry(self.key(finding)).or_default() += 1;
        }
        self.counts.values().fold(0, |sum, count| sum.saturating_add(*count))
    }

    pub fn to_change(&self) -> Result<Change, String> {
        Ok(Change::put(self.bytes.clone(), self.to_text()?))
    }

    /// JSON for a file that is named so, else YAML. Either is read back.
    fn to_text(&self) -> Result<String, String> {
        let stored = Stored { version: FORMAT_VERSION, findings: self.entries().collect() };
        if self.path.extension().is_some_and(|own| own == "json") {
            serde_json::to_string_pretty(&stored)
                .map(|text| text + "\n")
                .map_err(|error| error.to_string())
        } else {
            serde_yaml::to_string(&stored)
                .map(|text| format!("{HEADER}{text}"))
                .map_err(|error| error.to_string())
        }
    }
}
