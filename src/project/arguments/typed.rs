//! From an argument as it was typed to the paths that it stands for.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::files::spelling::{Speller, retyped};
use crate::files::{Files, display_path, pattern};
use crate::project::lookup::quotes_hint;

const JOINED_BY_POWERSHELL: &str = "PowerShell joins a quoted path that ends in a backslash with what follows it. Leave that last backslash out";

/// The existing paths that an argument stands for. Windows shells leave patterns to us.
pub fn expand(
    files: &dyn Files,
    speller: &mut Speller<'_>,
    argument: &Path,
) -> Result<Vec<PathBuf>, String> {
    let path = retyped(files, argument);
    let Err(error) = files.entry(&path) else { return Ok(vec![speller.spelled(&path)]) };
    let name = display_path(&path);
    if name.contains("\" ") {
        return Err(format!("cannot read {name}: {JOINED_BY_POWERSHELL}"));
    }
    if name.contains(['*', '?', '[']) {
        let paths = pattern::expand(files, &path)
            .map_err(|error| format!("{name} is not a valid pattern: {}", error.msg))?;
        let paths = Vec::from_iter(paths.iter().map(|path| speller.spelled(path)));
        return if paths.is_empty() { Err(format!("no file matches {name}")) } else { Ok(paths) };
    }
    let why = match (error.kind(), speller.in_another_case(&path)) {
        (ErrorKind::NotFound, Some(other)) => {
            format!("letter case counts on this system. Did you mean {}?", display_path(&other))
        }
        (ErrorKind::NotFound, None) => {
            format!("there is no such file or folder here{}", quotes_hint(&name))
        }
        _ => error.to_string(),
    };
    Err(format!("cannot read {name}: {why}"))
}
