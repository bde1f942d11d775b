//! Paths as people type them, and as their folders list them.

use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};

use rustc_hash::FxHashMap;

use super::Files;

fn folded(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase()
}

/// Whether a path also exists with its name in another letter case, as on Windows and macOS.
pub fn ignores_case(files: &dyn Files, path: &Path) -> bool {
    let name = path.file_name().and_then(OsStr::to_str).unwrap_or_default();
    let others = [name.to_ascii_uppercase(), name.to_lowercase(), name.to_uppercase()];
    let other = others.into_iter().find(|other| other != name);
    other.is_some_and(|other| files.entry(&path.with_file_name(other)).is_ok())
}

/// Finds each name's spelling in its folder, and lists a folder only once.
pub struct Speller<'a> {
    files: &'a dyn Files,
    /// For each folder, its names by their lower case.
    listed: FxHashMap<PathBuf, FxHashMap<String, Vec<OsString>>>,
}

impl<'a> Speller<'a> {
    pub fn new(files: &'a dyn Files) -> Speller<'a> {
        Speller { files, listed: FxHashMap::default() }
    }

    /// The path in the letter case that its folders list. It leads to the same file.
    pub fn spelled(&mut self, path: &Path) -> PathBuf {
        self.spelled_within(Path::new(""), path)
    }

    /// The same for a path that counts from a folder.
    pub fn spelled_within(&mut self, folder: &Path, path: &Path) -> PathBuf {
        let files = self.files;
        self.respelled(folder, path, |typed| {
            ignores_case(files, typed) && files.entry(typed).is_ok()
        })
    }

    /// What a path that does not exist would be on Windows.
    pub fn in_another_case(&mut self, path: &Path) -> Option<PathBuf> {
        Some(self.respelled(Path::new(""), path, |_| true)).filter(|other| self.files.exists(other))
    }

    fn respelled(
        &mut self,
        folder: &Path,
        path: &Path,
        may_differ: impl Fn(&Path) -> bool,
    ) -> PathBuf {
        let mut result = PathBuf::new();
        for component in path.components() {
            let above = folder.join(&result);
            let listed = match component {
                Component::Normal(name) if may_differ(&above.join(name)) => {
                    self.listed_as(&above, name)
                }
                _ => None,
            };
            result.push(listed.as_deref().unwrap_or(component.as_os_str()));
        }
        result
    }

    /// A name as its folder spells it. `None` unless exactly one name there fits.
    fn listed_as(&mut self, folder: &Path, name: &OsStr) -> Option<OsString> {
        let names = self.listed.entry(folder.to_owned()).or_insert_with(|| {
            let mut names = FxHashMap::<String, Vec<OsString>>::default();
            for (name, _) in self.files.peek_list(folder).unwrap_or_default() {
                names.entry(folded(&name)).or_default().push(name);
            }
            names
        });
        match &names.get(&folded(name))?[..] {
            [only] => Some(only.clone()),
            _ => None,
        }
    }
}

/// Mends what a shell on Windows does to a path: backslashes, and the quote that PowerShell 5
/// leaves after a last backslash. A path that exists as it is typed stays as it is.
pub fn retyped(files: &dyn Files, typed: &Path) -> PathBuf {
    match typed.to_str().filter(|text| text.contains(['\\', '"'])) {
        Some(text) if files.entry(typed).is_err() && !text.starts_with(r"\\") => {
            text.trim_end_matches('"').replace('\\', "/").into()
        }
        _ => typed.to_owned(),
    }
}

/// The path that a user means by an option's value.
pub fn meant(files: &dyn Files, typed: &Path) -> PathBuf {
    Speller::new(files).spelled(&retyped(files, typed))
}
