//! Questions to the `git` program. The checkout and its index stay as they are.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashSet;

use crate::files::display_path;
use crate::host::disk::or_here;

/// A checkout, or one of its submodules.
pub struct Repository {
    /// Its top folder, as reached from the user's argument.
    pub top: PathBuf,
    pub is_shallow: bool,
    is_submodule: bool,
    /// `git cat-file --batch`, which starts at the first read.
    reader: Mutex<Option<Child>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    File,
    Link,
    Submodule,
}

/// One entry of a commit or of the index.
pub struct TreeEntry {
    /// From the repository's top.
    pub path: PathBuf,
    pub mode: Mode,
    pub id: String,
}

pub struct IndexEntry {
    pub entry: TreeEntry,
    /// Whether git notices an edit. It does not with `--skip-worktree` or `--assume-unchanged`.
    pub is_watched: bool,
}

impl Repository {
    /// The checkout that holds a folder.
    pub fn around(folder: &Path) -> Result<Repository, String> {
        let mut repository = Repository::at(folder, false);
        let question = ["rev-parse", "--is-shallow-repository", "--show-cdup"];
        let output = repository.git().args(question).output().map_err(cannot_run)?;
        if !output.status.success() {
            return Err(format!(
                "--base needs a git repository, and git cannot open one at {} ({}). Without git, compare two copies: `em-items diff OLD NEW`",
                display_path(folder),
                one_line(&output.stderr)
            ));
        }
        let answer = String::from_utf8_lossy(&output.stdout);
        let mut lines = answer.lines();
        repository.is_shallow = lines.next() == Some("true");
        repository.top.push(lines.next().unwrap_or_default());
        Ok(repository)
    }

    /// The submodule at a path from the top, if it is checked out.
    pub fn submodule(&self, path: &Path) -> Option<Repository> {
        let top = self.top.join(path);
        top.join(".git").exists().then(|| Repository::at(&top, true))
    }

    fn at(top: &Path, is_submodule: bool) -> Repository {
        Repository {
            top: top.to_owned(),
            is_shallow: false,
            is_submodule,
            reader: Mutex::new(None),
        }
    }

    fn git(&self) -> Command {
        let mut command = Command::new("git");
        command.arg("-C").arg(or_here(&self.top)).args(["-c", "core.fsmonitor=false"]);
        command.env("GIT_OPTIONAL_LOCKS", "0").env("GIT_TERMINAL_PROMPT", "0");
        command.env_remove("GIT_LITERAL_PATHSPECS");
        // A hook gets these variables, which describe the outermost repository as seen from its top.
        if self.is_submodule {
            command.env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        }
        if self.is_submodule || std::env::var_os("GIT_WORK_TREE").is_none() {
            command.env_remove("GIT_DIR");
        }
        command
    }

    fn ask(&self, arguments: &[&str]) -> Result<Vec<u8>, String> {
        output_of(self.git().args(arguments))
    }

    /// The answer to a question that has one word for an answer, or none.
    fn ask_word(&self, arguments: &[&str]) -> Option<String> {
        let answer = one_line(&self.ask(arguments).ok()?);
        (!answer.is_empty()).then_some(answer)
    }

    fn ask_paths(&self, arguments: &[&str]) -> Result<FxHashSet<PathBuf>, String> {
        Ok(records(&self.ask(arguments)?).map(path_from).collect())
    }

    /// The id of the commit that a name stands for.
    pub fn commit(&self, name: &str) -> Option<String> {
        let commit = format!("{name}^{{commit}}");
        let id =
            self.ask_word(&["rev-parse", "--verify", "--quiet", "--end-of-options", &commit])?;
        id.bytes().all(|digit| digit.is_ascii_hexdigit()).then_some(id)
    }

    /// The last commit that the checkout shares with this one. A merge under way counts as done.
    pub fn merge_base(&self, commit: &str) -> Option<String> {
        let merged = self.commit("MERGE_HEAD");
        self.ask_word(&["merge-base", commit, "HEAD", merged.as_deref().unwrap_or("HEAD")])
    }

    pub fn is_sparse(&self) -> bool {
        self.ask_word(&["config", "--bool", "core.sparseCheckout"]).as_deref() == Some("true")
    }

    /// Everything in a commit.
    pub fn tree(&self, commit: &str) -> Result<Vec<TreeEntry>, String> {
        let answer = self.ask(&["ls-tree", "-rz", commit])?;
        let entry = |record| {
            let ([mode, _type, id], path) = fields_and_path(record)?;
            Some(TreeEntry::new(mode, id, path))
        };
        Ok(records(&answer).filter_map(entry).collect())
    }

    pub fn index(&self) -> Result<Vec<IndexEntry>, String> {
        let answer = self.ask(&["ls-files", "-zsv"])?;
        let entry = |record| {
            let ([tag, mode, id, _stage], path) = fields_and_path(record)?;
            Some(IndexEntry { entry: TreeEntry::new(mode, id, path), is_watched: tag == "H" })
        };
        Ok(records(&answer).filter_map(entry).collect())
    }

    /// The files and nested clones that git neither tracks nor ignores.
    pub fn untracked(&self) -> Result<FxHashSet<PathBuf>, String> {
        self.ask_paths(&["ls-files", "-zo", "--exclude-standard"])
    }

    /// The watched files that may differ from a commit.
    pub fn touched_since(&self, commit: &str) -> Result<FxHashSet<PathBuf>, String> {
        self.ask_paths(&["diff-index", "-z", "--name-only", "--ignore-submodules", commit, "--"])
    }

    /// The files, of the index or of a commit, that git stores in another form, as LFS does.
    pub fn filtered(&self, commit: &str) -> Result<FxHashSet<PathBuf>, String> {
        let plain = ":(exclude,attr:!filter !working-tree-encoding !ident)";
        self.ask_paths(&["ls-files", "-z", &format!("--with-tree={commit}"), "--", plain])
    }

    /// A file as a checkout would write it.
    pub fn read_filtered(&self, entry: &TreeEntry) -> io::Result<Vec<u8>> {
        let mut path = OsString::from("--path=");
        path.push(&entry.path);
        output_of(self.git().args(["cat-file", "--filters"]).arg(path).arg(&entry.id))
            .map_err(io::Error::other)
    }

    /// The start of a file as git stores it.
    pub fn read(&self, entry: &TreeEntry, most_bytes: usize) -> io::Result<Vec<u8>> {
        let mut reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let child = match &mut *reader {
            Some(child) => child,
            None => {
                let mut command = self.git();
                command.args(["cat-file", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped());
                reader.insert(command.spawn()?)
            }
        };
        let (Some(input), Some(output)) = (&mut child.stdin, &mut child.stdout) else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        input.write_all(format!("{}\n", entry.id).as_bytes())?;
        // Git sends nothing past one answer, so the buffer can go with it.
        read_answer(&mut BufReader::new(output), most_bytes)
    }
}

impl Drop for Repository {
    fn drop(&mut self) {
        if let Ok(Some(child)) = self.reader.get_mut() {
            // Waiting closes its input, at which it ends.
            let _ = child.wait();
        }
    }
}

impl TreeEntry {
    fn new(mode: &str, id: &str, path: PathBuf) -> TreeEntry {
        let mode = match mode {
            "120000" => Mode::Link,
            "160000" => Mode::Submodule,
            _ => Mode::File,
        };
        TreeEntry { path, mode, id: id.to_owned() }
    }
}

fn cannot_run(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => {
            "--base needs git, which is not installed or not on the PATH. Install it, or compare two folders".to_owned()
        }
        _ => format!("cannot read from git: {error}"),
    }
}

fn output_of(command: &mut Command) -> Result<Vec<u8>, String> {
    let output = command.output().map_err(cannot_run)?;
    if !output.status.success() {
        return Err(format!("git failed: {}", one_line(&output.stderr)));
    }
    Ok(output.stdout)
}

fn one_line(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Splits the answer of a command that was given `-z`.
fn records(answer: &[u8]) -> impl Iterator<Item = &[u8]> {
    answer.split(|byte| *byte == 0).filter(|record| !record.is_empty())
}

/// Splits `a b c<tab>path`.
fn fields_and_path<const N: usize>(record: &[u8]) -> Option<([&str; N], PathBuf)> {
    let tab = record.iter().position(|byte| *byte == b'\t')?;
    let fields: Vec<&str> = str::from_utf8(&record[..tab]).ok()?.split(' ').collect();
    Some((fields.try_into().ok()?, path_from(&record[tab + 1..])))
}

/// Git gives a name in the bytes that the file system has, which need not be UTF-8.
#[cfg(unix)]
pub fn path_from(bytes: &[u8]) -> PathBuf {
    <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(not(unix))]
pub fn path_from(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// Reads one answer of `git cat-file --batch`: a line that ends in the size, the content, and a line end.
fn read_answer(output: &mut impl BufRead, most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut header = String::new();
    output.read_line(&mut header)?;
    let size = header.split_whitespace().nth(2).and_then(|size| size.parse::<u64>().ok());
    let size = size.ok_or_else(|| io::Error::other("git lacks this file of the revision"))?;
    let mut bytes = Vec::new();
    output.take(size.min(most_bytes as u64)).read_to_end(&mut bytes)?;
    io::copy(&mut output.take(size + 1 - bytes.len() as u64), &mut io::sink())?;
    Ok(bytes)
}
