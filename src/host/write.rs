//! The one writer. A failure leaves the original whole, with its owner, mode and links.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use tempfile::NamedTempFile;

use super::Disk;
use super::disk::or_here;
use crate::files::steps::{Action, Step, is_half_written};
use crate::files::{Files, folder_of};

/// The name of a staged file never ends in `.yml`, which the server would load.
const STAGED_PREFIX: &str = ".em-items-";
const STAGED_SUFFIX: &str = ".tmp";

/// Why a step was not taken.
#[derive(Debug)]
pub enum WriteError {
    /// The file is neither as the step expects it nor as the step would leave it.
    Changed,
    Failed(io::Error),
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> WriteError {
        WriteError::Failed(error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    Now,
    /// The file was already as the step would leave it.
    Earlier,
}

/// Who may read a staged file.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    /// Only this user, until it is given the permissions of the file that it replaces.
    #[cfg(unix)]
    Private,
    /// Whoever may read any new file.
    Usual,
}

/// Writes a complete file beside the target.
#[cfg_attr(not(unix), expect(unused_variables))]
fn staged(target: &Path, content: &[u8], access: Access) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(STAGED_PREFIX).suffix(STAGED_SUFFIX);
    #[cfg(unix)]
    if access == Access::Usual {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let folder = or_here(folder_of(target));
    let mut file = builder.tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    file.as_file_mut().write_all(content)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Makes a file that must not exist yet.
fn create(path: &Path, content: &[u8]) -> io::Result<()> {
    // Closed first, since some mounted drives cannot remove a file that is open.
    let staged = staged(path, content, Access::Usual)?.into_temp_path();
    // Such drives may have neither hard links nor a move that refuses to replace.
    staged.persist_noclobber(path).map_err(drop).or_else(|()| create_in_place(path, content))
}

fn create_in_place(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(content).and_then(|()| file.sync_all());
    drop(file);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

/// Removes what a killed run has left in the folders of these steps.
pub fn remove_staged_files(steps: &[Step]) {
    let folders: FxHashSet<&Path> = steps.iter().map(|step| folder_of(&step.path)).collect();
    let entries = folders.into_iter().filter_map(|folder| fs::read_dir(or_here(folder)).ok());
    for entry in entries.flatten().flatten() {
        let name = entry.file_name().into_string().unwrap_or_default();
        if name.starts_with(STAGED_PREFIX) && name.ends_with(STAGED_SUFFIX) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A staged file that differs from the original in nothing but its content, if one can be made.
#[cfg(unix)]
fn twin_of(original: &File, path: &Path, content: &[u8]) -> io::Result<Option<NamedTempFile>> {
    use std::collections::BTreeMap;
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    // Access control lists are among these.
    let attributes = |file: &File| -> BTreeMap<_, _> {
        let names = file.list_xattr().into_iter().flatten();
        names.map(|name| (name.clone(), file.get_xattr(name).ok())).collect()
    };
    let metadata = original.metadata()?;
    if metadata.nlink() > 1 {
        return Ok(None);
    }
    let twin = match staged(path, content, Access::Private) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied => return Ok(None),
        other => other?,
    };
    let is_alike = fchown(twin.as_file(), Some(metadata.uid()), Some(metadata.gid())).is_ok()
        && twin.as_file().set_permissions(metadata.permissions()).is_ok()
        && attributes(twin.as_file()) == attributes(original);
    Ok(is_alike.then_some(twin))
}

/// Makes none: on Windows a new file loses the access list, and cannot replace one that a program
/// holds open.
#[cfg(not(unix))]
fn twin_of(_: &File, _: &Path, _: &[u8]) -> io::Result<Option<NamedTempFile>> {
    Ok(None)
}

fn overwrite(file: &mut File, content: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(content)?;
    file.set_len(content.len() as u64)?;
    file.sync_all()
}

/// The file that a link leads to, or else the path itself, since some mounted drives cannot resolve
/// paths.
fn behind_link(path: &Path) -> io::Result<PathBuf> {
    if path.is_symlink() { fs::canonicalize(path) } else { Ok(path.to_owned()) }
}

/// Opens a file for writing. Even a user who could replace it through its folder must be allowed
/// to.
fn open_to_write(path: &Path) -> io::Result<File> {
    if path.metadata()?.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    File::options().write(true).open(path).map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied => io::Error::new(error.kind(), "this user may not write it"),
        _ => error,
    })
}

/// Replaces a file's content: in one move where that loses no owner, link or attribute, else in
/// place.
fn replace(path: &Path, current: &[u8], content: &[u8]) -> Result<(), WriteError> {
    let target = behind_link(path)?;
    let mut original = open_to_write(&target)?;
    match twin_of(&original, &target, content)? {
        // Staging waits for the disk, and meanwhile the server may have saved the file.
        Some(_) if content_of(&target)?.as_deref() != Some(current) => Err(WriteError::Changed),
        Some(twin) => Ok(twin.persist(&target).map(drop).map_err(|error| error.error)?),
        None => {
            let written = overwrite(&mut original, content);
            if written.is_err() {
                let _ = overwrite(&mut original, current);
            }
            Ok(written?)
        }
    }
}

/// A file's bytes, or `None` if it does not exist.
fn content_of(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let disk: &dyn Files = &Disk::new();
    match disk.read_regular(path, usize::MAX) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Whether the folder lists this very spelling, which Windows and macOS do not insist on.
fn is_listed(path: &Path) -> bool {
    let mut entries = fs::read_dir(or_here(folder_of(path))).into_iter().flatten().flatten();
    entries.any(|entry| Some(entry.file_name().as_os_str()) == path.file_name())
}

fn move_file(from: &Path, to: &Path, content: &[u8]) -> Result<Taken, WriteError> {
    let is_new_letter_case = from.as_os_str().eq_ignore_ascii_case(to) && !is_listed(to);
    match (is_listed(from), to.symlink_metadata().is_ok() && !is_new_letter_case) {
        (false, true) => Ok(Taken::Earlier),
        (true, false) if content_of(from)?.as_deref() == Some(content) => {
            open_to_write(from)?;
            fs::rename(from, to)?;
            // Some systems take a change of letter case alone for no change.
            if is_new_letter_case && !is_listed(to) {
                let between = to.with_extension("yml.renaming");
                fs::rename(from, &between)?;
                fs::rename(&between, to).inspect_err(|_| drop(fs::rename(&between, from)))?;
            }
            Ok(Taken::Now)
        }
        _ => Err(WriteError::Changed),
    }
}

/// Takes a step if its file is as the step expects. Taking it twice does no harm.
pub fn take(Step { path, action }: &Step) -> Result<Taken, WriteError> {
    match action {
        Action::Edit { before, after } => match content_of(path)?.ok_or(WriteError::Changed)? {
            current if current == *after => return Ok(Taken::Earlier),
            current
                if current == *before
                    || is_half_written(&current, after, before)
                    || is_half_written(&current, before, after) =>
            {
                replace(path, &current, after)?;
            }
            _ => return Err(WriteError::Changed),
        },
        Action::Create(content) => match content_of(path)? {
            None => create(path, content)?,
            Some(current) if current == *content => return Ok(Taken::Earlier),
            Some(_) => return Err(WriteError::Changed),
        },
        Action::Delete(content) => match content_of(path)? {
            None => return Ok(Taken::Earlier),
            Some(current) if current == *content => fs::remove_file(path)?,
            Some(_) => return Err(WriteError::Changed),
        },
        Action::Move { to, content } => return move_file(path, to, content),
        Action::MakeFolder if path.is_dir() => return Ok(Taken::Earlier),
        Action::MakeFolder => fs::create_dir(path)?,
        // A folder that has gained other files stays.
        Action::RemoveFolder => drop(fs::remove_dir(path)),
    }
    Ok(Taken::Now)
}

/// Makes a write past `ulimit -f` fail like any other. By default it kills the run halfway through
/// a file. Call it before any thread starts.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = nix::sys::signal::SigSet::from(nix::sys::signal::Signal::SIGXFSZ).thread_block();
}

/// Whether the path is a device such as `/dev/null`, or a descriptor that the shell has opened.
#[cfg(unix)]
pub fn is_stream(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;

    path == "/dev/stderr"
        || path.parent() == Some(Path::new("/dev/fd"))
        || path.metadata().is_ok_and(|metadata| metadata.file_type().is_char_device())
}

/// Whether the path is the device that discards what it is given.
#[cfg(not(unix))]
pub fn is_stream(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case("nul")
}

/// Adds to a stream, or to a file that a CI system collects.
pub fn append(path: &Path, text: &str) -> io::Result<()> {
    File::options().append(true).create(true).open(path)?.write_all(text.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(path: &Path, before: &str, after: &str) -> Step {
        let action = Action::Edit { before: before.into(), after: after.into() };
        Step { path: path.to_owned(), action }
    }

    #[test]
    fn a_file_that_changed_since_it_was_read_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.yml");
        let step = |action| Step { path: path.clone(), action };
        take(&step(Action::Create("newer".into()))).unwrap();
        for stale in [
            edit(&path, "older", "ours"),
            step(Action::Create("ours".into())),
            step(Action::Delete("older".into())),
            step(Action::Move { to: folder.path().join("b.yml"), content: "older".into() }),
        ] {
            assert!(matches!(take(&stale), Err(WriteError::Changed)), "{stale:?}");
        }
        assert_eq!(fs::read(&path).unwrap(), b"newer");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_write_in_place_that_was_killed_before_its_end_can_be_taken_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.yml");
        fs::write(&path, "new\nld text\n").unwrap();
        take(&edit(&path, "an old text\n", "new\n").inverse()).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"an old text\n");
    }

    #[test]
    fn a_file_that_is_made_in_place_replaces_none() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.yml");
        create_in_place(&path, b"first").unwrap();
        assert_eq!(create(&path, b"second").unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn the_copy_of_a_file_starts_private() {
        use std::os::unix::fs::MetadataExt;

        let folder = tempfile::tempdir().unwrap();
        let file = staged(&folder.path().join("a.yml"), b"secret", Access::Private).unwrap();
        assert_eq!(file.as_file().metadata().unwrap().mode() & 0o077, 0);
    }

    #[test]
    fn the_staged_file_is_not_one_that_the_server_loads() {
        let folder = tempfile::tempdir().unwrap();
        let file = staged(&folder.path().join("a.yml"), b"", Access::Usual).unwrap();
        assert_eq!(file.path().extension().unwrap(), "tmp");
    }
}
