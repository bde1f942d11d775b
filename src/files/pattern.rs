//! Patterns in arguments. Windows shells leave them to us.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern, PatternError};

use super::spelling::ignores_case;
use super::{Files, Form};

/// The existing paths that match, in order. A part that exists as written is no pattern.
pub fn expand(files: &dyn Files, pattern: &Path) -> Result<Vec<PathBuf>, PatternError> {
    let mut paths = vec![PathBuf::new()];
    // A last `**` stands for all that is in the folder, as it does in a shell.
    let pattern =
        if pattern.ends_with("**") { pattern.with_file_name("*") } else { pattern.to_owned() };
    for part in &pattern {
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
    let any_case = MatchOptions { case_sensitive: false, ..options };
    let is_match = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        pattern.matches_with(&name, options)
            || (pattern.matches_with(&name, any_case) && ignores_case(files, path))
    };
    let entries = files.list(folder).unwrap_or_default().into_iter();
    entries.map(|(name, _)| folder.join(name)).filter(is_match).collect()
}

fn folders_below(files: &dyn Files, folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_visible =
        |path: &Path| !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    let walked = files.walk(folder, is_visible).into_iter();
    walked.filter(|found| found.entry.form == Form::Folder).map(|found| found.path)
}
