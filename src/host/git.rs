//! The files of a git revision. Git is only asked; the checkout and its index stay as they are.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::disk::or_here;
use crate::files::{Change, Changes, display_path};

/// A revision, as the way back to it from the working tree.
pub struct Revision {
    pub commit: String,
    /// Laid over the disk, these give the revision. What git ignores is the same on both sides.
    pub way_back: Changes,
    /// The working tree's files that git tracks or would add.
    pub seen: Vec<PathBuf>,
}

/// How many bytes of a file are wanted. `None` for one that matters by its name at most.
pub type Wanted = fn(&Path) -> Option<usize>;

struct Repository<'a> {
    folder: &'a Path,
    /// The folder from the repository's top, and the way back up.
    prefix: PathBuf,
    up: PathBuf,
    is_shallow: bool,
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.arg("-C").arg(or_here(folder)).args(["-c", "core.fsmonitor=false"]);
    command.env("GIT_OPTIONAL_LOCKS", "0").env("GIT_TERMINAL_PROMPT", "0");
    // A hook gets this variable, which would make git take the folder for the repository's top.
    if std::env::var_os("GIT_WORK_TREE").is_none() {
        command.env_remove("GIT_DIR");
    }
    command
}

fn cannot_run(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => {
            "--base needs git, which is not installed or not on the PATH. Install it, or compare two folders".to_owned()
        }
        _ => format!("cannot read from git: {error}"),
    }
}

/// The inner error is what git said on failing.
fn ask(folder: &Path, arguments: &[&str]) -> Result<Result<String, String>, String> {
    let output = git(folder).args(arguments).output().map_err(cannot_run)?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(match output.status.success() {
        true => Ok(text(&output.stdout)),
        false => Err(text(&output.stderr).split_whitespace().collect::<Vec<_>>().join(" ")),
    })
}

/// `folder` is any folder of the checkout. Paths are as reached from it.
pub fn revision(folder: &Path, name: &str, wanted: Wanted) -> Result<Revision, String> {
    let repository = Repository::around(folder)?;
    let commit = repository.commit(name)?;
    let (mut way_back, mut seen) = (Changes::new(), Vec::new());
    let listing = ["ls-files", "-zt", "--full-name", "-co", "--exclude-standard", "--", ":/"];
    for line in repository.ask(&listing)?.split_terminator('\0') {
        let (tag, path) = line.split_once(' ').unwrap_or_default();
        if wanted(Path::new(path)).is_some() {
            seen.push(repository.path_of(path));
            if tag == "?" {
                way_back.insert(repository.path_of(path), Change::default());
            }
        }
    }
    let mut blobs = Vec::new();
    let differences = repository.ask(&["diff-index", "-z", "--no-renames", &commit, "--"])?;
    let fields: Vec<&str> = differences.split_terminator('\0').collect();
    for pair in fields.chunks_exact(2) {
        let path = repository.path_of(pair[1]);
        match (&pair[0].split(' ').collect::<Vec<_>>()[..], wanted(Path::new(pair[1]))) {
            ([":000000", ..], _) => drop(way_back.insert(path, Change::default())),
            ([":100644" | ":100755", _, id, ..], Some(most)) => blobs.push((path, *id, most)),
            ([":100644" | ":100755", .., "D"], None) => {
                drop(way_back.insert(path, Change::put(None, "")))
            }
            // A link, a submodule, or content that does not matter.
            _ => {}
        }
    }
    way_back.extend(repository.read_blobs(&blobs).map_err(cannot_run)?);
    Ok(Revision { commit, way_back, seen })
}

impl<'a> Repository<'a> {
    fn around(folder: &'a Path) -> Result<Repository<'a>, String> {
        let question = ["rev-parse", "--is-shallow-repository", "--show-prefix", "--show-cdup"];
        let answer = ask(folder, &question)?.map_err(|why| {
            format!(
                "--base needs a git repository, and git cannot open one at {} ({why}). Without git, compare two copies: `em-items diff OLD NEW`",
                display_path(folder)
            )
        })?;
        let mut lines = answer.lines();
        let is_shallow = lines.next() == Some("true");
        let mut path = || PathBuf::from(lines.next().unwrap_or_default());
        Ok(Repository { folder, is_shallow, prefix: path(), up: path() })
    }

    fn ask(&self, arguments: &[&str]) -> Result<String, String> {
        ask(self.folder, arguments)?.map_err(|why| format!("git failed: {why}"))
    }

    fn commit(&self, name: &str) -> Result<String, String> {
        let commit = format!("{name}^{{commit}}");
        let question = ["rev-parse", "--verify", "--quiet", "--end-of-options", &commit];
        let answer = ask(self.folder, &question)?.unwrap_or_default();
        let id = answer.trim();
        if !id.is_empty() && id.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Ok(id.to_owned());
        }
        Err(match self.is_shallow {
            true => format!(
                "git does not know the revision `{name}`, and this is a shallow clone, which lacks older commits. Run `git fetch --unshallow`; in GitHub Actions set `fetch-depth: 0` for actions/checkout, and in GitLab `GIT_DEPTH: 0`"
            ),
            false => format!(
                "git does not know the revision `{name}`. Name one commit, tag or branch, such as HEAD or origin/main; `git fetch` gets newer ones, and `git log --oneline` lists them"
            ),
        })
    }

    /// From a path that git counts from the repository's top.
    fn path_of(&self, from_top: &str) -> PathBuf {
        match Path::new(from_top).strip_prefix(&self.prefix) {
            Ok(inside) => self.folder.join(inside),
            Err(_) => self.folder.join(&self.up).join(from_top),
        }
    }

    fn read_blobs(&self, blobs: &[(PathBuf, &str, usize)]) -> io::Result<Changes> {
        if blobs.is_empty() {
            return Ok(Changes::new());
        }
        let mut command = git(self.folder);
        command.args(["cat-file", "--batch", "--buffer"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let ids: String = blobs.iter().flat_map(|(_, id, _)| [id, "\n"]).collect();
        // Git answers while it reads, so one thread for both would wait for ever on a full pipe.
        let read = std::thread::scope(|scope| {
            scope.spawn(move || input.write_all(ids.as_bytes()));
            let mut output = BufReader::new(output);
            let next = |(path, _, most): &(PathBuf, &str, usize)| {
                Ok((path.clone(), Change::put(None, read_blob(&mut output, *most)?)))
            };
            blobs.iter().map(next).collect()
        });
        child.wait()?;
        read
    }
}

/// One answer of `git cat-file --batch`: a line that ends in the size, the content, and a line end.
fn read_blob(output: &mut impl BufRead, most_bytes: usize) -> io::Result<Vec<u8>> {
    let mut header = String::new();
    output.read_line(&mut header)?;
    let size = header.split_whitespace().nth(2).and_then(|size| size.parse::<u64>().ok());
    let size = size.ok_or_else(|| io::Error::other("it lacks a file of that revision"))?;
    let mut bytes = Vec::new();
    output.take(size.min(most_bytes as u64)).read_to_end(&mut bytes)?;
    io::copy(&mut output.take(size + 1 - bytes.len() as u64), &mut io::sink())?;
    Ok(bytes)
}
