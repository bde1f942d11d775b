use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("not JSON: {}{}", self.stdout, self.stderr))
    }

    /// Both streams, with wrapped lines joined.
    pub fn text(&self) -> String {
        format!("{} {}", self.stdout, self.stderr).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn expect(self, code: i32, text: &str) -> Output {
        assert!(
            self.code == code && self.text().contains(text),
            "wanted {code} and {text:?}, got {}: {}",
            self.code,
            self.text()
        );
        self
    }
}

/// Where the running test keeps its journal. Each test has a thread, and so a folder, to itself.
pub fn state_folder() -> PathBuf {
    thread_local!(static STATE: tempfile::TempDir = tempfile::tempdir().unwrap());
    STATE.with(|state| state.path().join("state"))
}

/// The binary, shielded from the user's journal, the terminal and the CI system that run the tests.
pub fn command(folder: impl AsRef<Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_em-items"));
    command.current_dir(folder).env("LC_ALL", "C.UTF-8").env("EM_ITEMS_STATE_DIR", state_folder());
    for name in [
        "GITHUB_ACTIONS",
        "GITHUB_STEP_SUMMARY",
        "GITHUB_WORKSPACE",
        "CI_PROJECT_DIR",
        "CLICOLOR_FORCE",
        "TERM",
    ] {
        command.env_remove(name);
    }
    command
}

pub fn finish(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// The arguments are separated by spaces.
pub fn run(folder: impl AsRef<Path>, arguments: &str) -> Output {
    finish(command(&folder).args(arguments.split_whitespace()))
}

pub fn findings(folder: impl AsRef<Path>, arguments: &str) -> Vec<Value> {
    list(&run(folder, &format!("lint --format json {arguments}")).json()["findings"])
}

pub fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap().clone()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or("")
}

pub fn file_name(value: &Value) -> &str {
    text(&value["file"]).rsplit('/').next().unwrap()
}

/// Each finding as `file:line severity rule`, without notes about unique items that nothing drops.
pub fn brief(findings: &[Value]) -> Vec<String> {
    let shown = findings.iter().filter(|own| own["rule"] != "item-unobtainable");
    shown
        .map(|own| {
            format!(
                "{}:{} {} {}",
                file_name(own),
                own["line"],
                text(&own["severity"]),
                text(&own["rule"])
            )
        })
        .collect()
}

/// The rows of a table in `testdata/cases`, by column name.
pub fn table(path: &str) -> Vec<HashMap<String, String>> {
    let content = std::fs::read_to_string(Path::new("testdata/cases").join(path)).unwrap();
    let mut rows = content.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<String> = rows.next().unwrap().collect();
    rows.map(|cells| header.iter().cloned().zip(cells).collect()).collect()
}

/// A scratch folder.
pub struct Folder(tempfile::TempDir);

impl AsRef<Path> for Folder {
    fn as_ref(&self) -> &Path {
        self.0.path()
    }
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(path, content)| folder.write(path, content));
        folder
    }

    pub fn copy_of(source: &str, inside: &str) -> Folder {
        let folder = Folder::with(&[]);
        for entry in walkdir::WalkDir::new(source)
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file())
        {
            folder.write(
                Path::new(inside).join(entry.path().strip_prefix(source).unwrap()),
                std::fs::read(entry.path()).unwrap(),
            );
        }
        folder
    }

    pub fn path(&self, inside: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(inside)
    }

    pub fn write(&self, inside: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(inside);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    pub fn read(&self, inside: &str) -> String {
        std::fs::read_to_string(self.path(inside)).unwrap()
    }

    /// Every file, by its path with `/`.
    pub fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self).into_iter().flatten();
        let with_content = |path: &Path| {
            let inside = path.strip_prefix(self).unwrap().to_string_lossy().replace('\\', "/");
            (inside, std::fs::read(path).unwrap())
        };
        entries
            .filter(|own| own.file_type().is_file())
            .map(|own| with_content(own.path()))
            .collect()
    }

    /// The files that differ from these earlier contents, or that came or went.
    pub fn changed_since(&self, before: &BTreeMap<String, Vec<u8>>) -> Vec<String> {
        let now = self.contents();
        let gone = before.keys().filter(|path| !now.contains_key(*path));
        let differing = now.keys().filter(|path| before.get(*path) != now.get(*path));
        differing.chain(gone).cloned().collect()
    }

    pub fn lint(&self, arguments: &str) -> Vec<String> {
        brief(&findings(self, arguments))
    }
}

/// A scratch copy of a folder in `testdata/cases/faults`.
pub fn fault(case: &str) -> Folder {
    Folder::copy_of(&format!("testdata/cases/faults/{case}"), "")
}

/// The names of the folders in one group of `testdata/cases`, in order.
pub fn case_folders(group: &str) -> Vec<String> {
    let entries = std::fs::read_dir(Path::new("testdata/cases").join(group)).unwrap().flatten();
    let folders = entries.filter(|entry| entry.path().is_dir());
    let mut names: Vec<String> =
        folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
