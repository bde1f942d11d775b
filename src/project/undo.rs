//! Plans how to take a write back.
//!
//! Most writes go back file by file. Half of a rename would leave dead references, and the server
//! rewrites its files at each start, so a rename goes back whole, through the files as they are now.

use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::arguments::{Opened, Purpose};
use super::rename::Leftover;
use super::{Choices, OpenError, Project};
use crate::files::steps::{self, Action, Step};
use crate::files::{Change, Changes, Files, display_path, folder_of};
use crate::server::locate::PluginFolder;
use crate::server::{FileId, Kind, Server};
use crate::sort;

const GONE: &str = "its EliteMobs folder was moved or deleted since";

/// A write as the journal holds it.
pub struct UndoRequest {
    /// The arguments of the run that wrote.
    pub command: String,
    pub steps: Vec<Step>,
}

/// The way back from a write.
pub struct UndoPlan {
    /// What to do, in order.
    pub steps: Vec<Step>,
    /// Whether the steps must all be taken, or none.
    pub is_all_or_nothing: bool,
    /// Where a rename's new name still stands as text afterwards.
    pub leftovers: Vec<Leftover>,
}

/// A write in the journal, in brief.
#[derive(Serialize)]
pub struct PastWrite {
    pub command: String,
    /// In seconds since 1970.
    pub time: u64,
    /// In seconds.
    #[serde(skip)]
    pub age: u64,
    pub files: usize,
    /// The deepest one that holds all the files.
    pub folder: String,
}

/// The writes that can be taken back, in that order.
#[derive(Serialize)]
pub struct UndoHistory {
    pub writes: Vec<PastWrite>,
}

/// What became of a plan.
#[derive(Serialize)]
pub struct UndoResult {
    pub write: PastWrite,
    #[serde(serialize_with = "paths_only")]
    pub taken_back: Vec<Step>,
    /// The files that stay as they are.
    pub left: Vec<String>,
    pub leftovers: Vec<Leftover>,
}

fn paths_only<S: Serializer>(steps: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(steps.iter().map(|step| display_path(&step.path)))
}

impl UndoResult {
    /// Before any step is taken.
    pub fn new(write: PastWrite) -> UndoResult {
        UndoResult { write, taken_back: Vec::new(), left: Vec::new(), leftovers: Vec::new() }
    }
}

impl UndoRequest {
    /// Plans the way back, or says why it is refused.
    pub fn plan(&self, files: &dyn Files, choices: &Choices) -> Result<UndoPlan, OpenError> {
        if !self.is_rename() {
            let steps = self.steps.iter().rev().cloned().map(Step::inverse).collect();
            return Ok(UndoPlan { steps, is_all_or_nothing: false, leftovers: Vec::new() });
        }
        let project = self.open(files, choices)?;
        let server = project.load();
        let (changes, leftovers) = if let Some((old, new, _)) = self.moved()
            && let Some(index) = find_renamed(&project, &server, new)?
        {
            let restored = self.restorable(&project, &server, old, index);
            project.rename_back(&server, index, &name_of(old), restored)?
        } else {
            (self.without_move(&project, &server)?, Vec::new())
        };
        let mut steps = steps::plan(files, &changes);
        // While the file has not moved, a run that was killed can be run again.
        sort::by_key(&mut steps, |step| matches!(step.action, Action::Move { .. }));
        Ok(UndoPlan { steps, is_all_or_nothing: true, leftovers })
    }

    /// The way back where no file has the new name, as after a kill. It takes unedited files.
    fn without_move(&self, project: &Project<'_>, server: &Server) -> Result<Changes, String> {
        let read = |path: &Path| project.files.read_regular(path, usize::MAX).ok();
        if let Some((old, new, content)) = self.moved() {
            let now = read(old);
            let is_itself = now.as_ref() == Some(content)
                || self
                    .edits()
                    .any(|(path, before, _)| path == old && now.as_ref() == Some(before));
            if !is_itself {
                let (new, old) = (name_of(new), name_of(old));
                return Err(format!(
                    "{new} was renamed or deleted since, and no file is {old} as it was"
                ));
            }
        }
        let mut changes = Changes::new();
        for (path, before, after) in self.edits() {
            let now = read(path).unwrap_or_default();
            if now == *before {
                continue;
            }
            if !steps::is_result_of_edit(&now, before, after) {
                return Err(format!(
                    "the rename is not complete, and {} was edited since",
                    name_of(path)
                ));
            }
            changes.insert(path.to_owned(), Change::put(Some(now), before.clone()));
        }
        project.check_references_survive(server, &changes)?;
        Ok(changes)
    }

    /// The old and the new path of the file that moved, and its bytes.
    fn moved(&self) -> Option<(&Path, &Path, &Vec<u8>)> {
        let moves = self.steps.iter().filter_map(|step| match &step.action {
            Action::Move { to, content } => Some((step.path.as_path(), to.as_path(), content)),
            _ => None,
        });
        // A `.yml` follows the Lua power that it lies beside.
        moves.min_by_key(|(old, ..)| old.extension() == Some("yml".as_ref()))
    }

    /// The path of each edited file, with its bytes before and after.
    fn edits(&self) -> impl Iterator<Item = (&Path, &Vec<u8>, &Vec<u8>)> {
        self.steps.iter().filter_map(|step| match &step.action {
            Action::Edit { before, after } => Some((step.path.as_path(), before, after)),
            _ => None,
        })
    }

    /// Whether the write is a rename. A record that was cut short, or partly taken back, may lack
    /// the move.
    fn is_rename(&self) -> bool {
        let moves =
            self.steps.iter().filter(|step| matches!(step.action, Action::Move { .. })).count();
        let has_word = |wanted: &str| self.command.split(' ').any(|word| word == wanted);
        let edits_yaml = |(path, _, _): (&Path, _, _)| path.extension() == Some("yml".as_ref());
        self.edits().count() + moves == self.steps.len()
            && (moves == 1 || (has_word("rename") && (moves == 2 || self.edits().any(edits_yaml))))
    }

    /// Opens the folder of the rename, on the release that the rename was told to assume.
    fn open<'a>(&self, files: &'a dyn Files, choices: &Choices) -> Result<Project<'a>, OpenError> {
        // The journal has paths with their links resolved, which may lead out of the plugin's folder.
        let around =
            self.steps.iter().filter_map(|step| PluginFolder::around(files, folder_of(&step.path)));
        let mut folders = PluginFolder::below(files, Path::new(""));
        folders.retain(|folder| folder.is_in_plugins());
        folders.extend(around);
        let reads_all = |folder: &PluginFolder| {
            let sections = files.names_in(&folder.path).into_iter();
            let mut roots =
                Vec::from_iter(sections.map(|name| files.real_path(&folder.path.join(name))));
            roots.push(files.real_path(&folder.path));
            self.steps.iter().all(|step| roots.iter().any(|root| step.path.starts_with(root)))
        };
        let here = files.real_path(Path::new(""));
        let holds_all = |folder: &&PluginFolder| {
            self.steps.iter().all(|step| step.path.starts_with(files.real_path(&folder.path)))
        };
        let mut in_plugins = folders.iter().filter(|folder| folder.is_in_plugins());
        let folder = (in_plugins.find(holds_all))
            .or_else(|| folders.iter().find(|folder| reads_all(folder)))
            .or(folders.last());
        let folder = folder.ok_or(GONE.to_owned())?;
        let folder =
            PluginFolder::at(files, folder.path.strip_prefix(here).unwrap_or(&folder.path));
        let mut after_flag =
            self.command.split([' ', '=']).skip_while(|word| *word != "--elitemobs");
        let elitemobs = choices.elitemobs.or(after_flag.nth(1).and_then(|word| word.parse().ok()));
        let choices = Choices { server: None, elitemobs, ..choices.clone() };
        let opened =
            Opened::new(files, &[Path::new(".").join(&folder.path)], &choices, Purpose::Reading)?;
        let is_it = |project: &Project<'_>| {
            project
                .request
                .as_ref()
                .is_some_and(|request| request.folder.absolute == folder.absolute)
        };
        Ok(opened.projects.into_iter().find(is_it).ok_or(GONE.to_owned())?)
    }

    /// The files that are still as the rename left them, each with its bytes from before.
    fn restorable(
        &self,
        project: &Project<'_>,
        server: &Server,
        old: &Path,
        renamed: FileId,
    ) -> Changes {
        let files = project.files;
        let paths = project.paths_by_real_path(server);
        let mut restored = Changes::new();
        for (stored, before, after) in self.edits() {
            let path = match stored == old {
                true => Some(&server.files[renamed].place.path),
                false => paths.get(&files.real_path(stored)),
            };
            if let Some(path) = path
                && let Ok(now) = files.read_regular(path, usize::MAX)
                && steps::is_result_of_edit(&now, before, after)
            {
                restored.insert(path.clone(), Change::put(Some(now), before.clone()));
            }
        }
        restored
    }
}

/// The file name in a path.
fn name_of(path: &Path) -> String {
    display_path(Path::new(path.file_name().unwrap_or_default()))
}

/// The index of the file that a rename left at this path, in whichever subfolder it is now.
fn find_renamed(
    project: &Project<'_>,
    server: &Server,
    path: &Path,
) -> Result<Option<FileId>, String> {
    let (files, name) = (project.files, name_of(path));
    let real = |path: &Path| files.real_path(path);
    let root =
        project.request.as_ref().map_or(PathBuf::new(), |request| request.folder.path.clone());
    let is_its_kind =
        |kind: Kind| kind.paths().any(|section| path.starts_with(real(&root.join(section))));
    let mut found = Vec::new();
    for (index, file) in server.each_file() {
        let place = &file.place;
        if place.file_name() == name
            && place.import.is_none()
            && (is_its_kind(place.kind) || real(&place.path) == path)
        {
            found.push(index);
        }
    }
    match found[..] {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        _ => {
            Err(format!("several files are called {name} now, so references cannot be told apart"))
        }
    }
}
