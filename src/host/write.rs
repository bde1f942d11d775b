//! The one writer. A failure leaves the original whole.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::disk::or_here;
use crate::files::{Change, Changes, folder_of};

/// A complete file beside the target. Its name never ends in `.yml`, which the server would load.
fn staged(target: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let folder = or_here(folder_of(target));
    let mut builder = tempfile::Builder::new();
    builder.prefix(".em-items-").suffix(".tmp");
    // A new file gets the usual permissions, and not a temporary file's private ones.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    file.as_file_mut().write_all(content)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Replaces a file's content, unless that is no longer `expected`. A link keeps pointing at it.
fn replace(path: &Path, expected: &[u8], content: &[u8]) -> io::Result<()> {
    let target = std::fs::canonicalize(path)?;
    let metadata = target.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let file = staged(&target, content)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // The server's user must keep its file. Only root may give one away, so failure is normal.
        let _ = fchown(file.as_file(), Some(metadata.uid()), Some(metadata.gid()))
            .or_else(|_| fchown(file.as_file(), None, Some(metadata.gid())));
    }
    file.as_file().set_permissions(metadata.permissions())?;
    check_unchanged(&target, expected)?;
    file.persist(&target).map(drop).map_err(|error| error.error)
}

/// Writes a file that must not exist yet.
fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    std::fs::create_dir_all(folder_of(path))?;
    staged(path, content)?.persist_noclobber(path).map(drop).map_err(|error| error.error)
}

fn check_unchanged(path: &Path, expected: &[u8]) -> io::Result<()> {
    match std::fs::read(path)? == expected {
        true => Ok(()),
        false => Err(io::Error::other("it changed after em-items read it")),
    }
}

fn apply_one(path: &Path, change: &Change) -> io::Result<()> {
    match (&change.before, &change.after) {
        (Some(before), Some(after)) => replace(path, before, after),
        (None, Some(after)) => create(path, after),
        (Some(before), None) => {
            check_unchanged(path, before).and_then(|()| std::fs::remove_file(path))
        }
        (None, None) => Ok(()),
    }
}

/// Keeps only the changes that reached the disk, and returns why the others did not.
pub fn apply(changes: &mut Changes) -> Vec<(PathBuf, io::Error)> {
    let mut failures = Vec::new();
    changes.retain(|path, change| {
        apply_one(path, change).map_err(|error| failures.push((path.clone(), error))).is_ok()
    });
    failures
}

/// Adds to a file that a CI system collects.
pub fn append(path: &Path, text: &str) -> io::Result<()> {
    std::fs::File::options().append(true).create(true).open(path)?.write_all(text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changed_since_it_was_read_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.yml");
        create(&path, b"newer").unwrap();
        assert!(replace(&path, b"older", b"ours").unwrap_err().to_string().contains("changed"));
        assert!(create(&path, b"ours").is_err());
        assert_eq!(std::fs::read(&path).unwrap(), b"newer");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn the_staged_file_is_not_one_that_the_server_loads() {
        let folder = tempfile::tempdir().unwrap();
        let file = staged(&folder.path().join("a.yml"), b"").unwrap();
        assert_eq!(file.path().extension().unwrap(), "tmp");
    }
}
