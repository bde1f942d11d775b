//! Patterns in arguments. Windows shells leave them to us.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern, PatternError};

use super::{Files, Form};

/// The existing paths that match, in order. A part that exists as written is no pattern.
pub fn expand(files: &dyn Files, pattern: &Path) -> Result<Vec<PathBuf>, PatternError> {
    let mut paths = vec![PathBuf::new()];
    for part in pattern {
        let text = part.to_string_lossy();
        let mut matches = Vec::new();
        for folder in paths {
            if !text.contains(['*', '?', '[']) || files.exists(&folder.join(part)) {
                matches.push(folder.join(part));
            } else if text == "**" {
                matches.extend(folders_below(files, &folder));
            } else {
                matches.extend(matching(files, &folder, &Pattern::new(&text)?));
            }
        }
        paths = matches;
    }
    paths.retain(|path| files.entry(path).is_ok());
    paths.sort();
    paths.dedup();
    Ok(paths)
}

fn matching(files: &dyn Files, folder: &Path, pattern: &Pattern) -> Vec<PathBuf> {
    let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
    let names = files.list(folder).unwrap_or_default().into_iter().map(|(name, _)| name);
    let names = names.filter(|name| pattern.matches_with(&name.to_string_lossy(), options));
    names.map(|name| folder.join(name)).collect()
}

fn folders_below(files: &dyn Files, folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_visible =
        |path: &Path| !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    let walked = files.walk(folder, is_visible).into_iter();
    walked.filter(|found| found.entry.form == Form::Folder).map(|found| found.path)
}
