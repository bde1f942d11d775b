//! What an editor asks of a folder. All paths here are absolute.

mod actions;
mod completion;
mod outline;
mod shape;
mod spot;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use actions::{ActionKind, EditorAction};
pub use completion::{Candidate, CandidateKind, complete};
pub use spot::{Spot, Topic};

use super::baseline::Baseline;
use super::rename::Rename;
use super::{Choices, OpenError, Project};
use crate::files::{Files, display_path, folder_of};
use crate::lint::{CONFIG_FILE, Finding, Levels, Linter, rules, say_once};
use crate::server::locate::{PluginFolder, read_file};
use crate::server::{File, FileId, Place, Server};
use crate::yaml::Source;

/// One EliteMobs folder, loaded and checked.
pub struct Checked {
    pub folder: PathBuf,
    pub server: Server,
    /// Their fixes are tried only once the editor asks for finding.
    pub findings: Vec<Finding>,
    /// Those that propose a fix, each by itself.
    unmerged_fixable: Vec<Finding>,
    levels: Levels,
}

/// The EliteMobs folders in a folder that the editor has open, or the finding around it.
pub fn folders_of_root(files: &dyn Files, root: &Path) -> Vec<PathBuf> {
    let around = PluginFolder::around(files, root).filter(|folder| folder.absolute != root);
    let found = around.map_or_else(|| PluginFolder::below(files, root), |folder| vec![folder]);
    found.into_iter().map(|folder| folder.absolute).collect()
}

/// The EliteMobs folder that a file lies in. `None` for the files of other plugins.
pub fn folder_of_file(files: &dyn Files, path: &Path) -> Option<PathBuf> {
    PluginFolder::around(files, folder_of(path)).map(|folder| folder.absolute)
}

/// The place of finding of the plugin's files or of our configuration, which need not be loaded yet.
pub fn place_of(path: &Path, folder: Option<&Path>) -> Option<Place> {
    let inner = if path.ends_with(CONFIG_FILE) {
        CONFIG_FILE.to_owned()
    } else {
        display_path(path.strip_prefix(folder?).ok()?)
    };
    inner.ends_with(".yml").then(|| Place::new(path.to_owned(), inner))
}

/// Opens a folder's project. `None` if it has no file to check.
fn open<'a>(
    files: &'a dyn Files,
    folder: &Path,
    choices: &Choices,
) -> Result<Option<Project<'a>>, OpenError> {
    let (projects, mut problems) = Project::open_all(files, &[folder.to_owned()], choices)?;
    let is_it = |project: &Project| {
        project.request.as_ref().is_some_and(|request| request.folder.absolute == folder)
    };
    match (projects.into_iter().find(is_it), problems.pop()) {
        (None, Some(problem)) => Err(problem.into()),
        (project, _) => Ok(project),
    }
}

/// Whether the editor shows U+FFFD for letters that the saved file still has. Any edit would make
/// it save the marks in their place.
pub fn is_misread(disk: &dyn Files, file: &File) -> bool {
    file.source.text().contains(char::REPLACEMENT_CHARACTER)
        && read_file(disk, &file.place.path).is_ok_and(|saved| saved.first_invalid().is_some())
}

/// The finding on an open file's encoding, which the editor's decoded text hides.
fn encoding_on_disk(disk: &dyn Files, linter: &Linter<'_>, file: &File) -> Option<Finding> {
    let is_hidden = |saved: &Source| {
        !saved.is_utf8_text()
            || (file.place.is_script()
                && saved.has_byte_order_mark()
                && !file.source.has_byte_order_mark())
    };
    let saved = read_file(disk, &file.place.path).ok().filter(is_hidden)?;
    let findings = linter.check(&file.with_source(saved, &linter.server.setup));
    findings.into_iter().find(|finding| finding.rule.name == rules::FILE_ENCODING.name)
}

/// Merges a finding that many files share into one, but leaves it on each open file, as when `lint`
/// is given that file.
fn say_once_where_closed(findings: &mut Vec<Finding>, is_open: impl Fn(&Arc<File>) -> bool) {
    let mut of_open_files =
        Vec::from_iter(findings.iter().filter(|finding| is_open(&finding.file)).cloned());
    say_once(findings);
    let is_shown = |finding: &Finding| {
        let of_file = |shown: &&Finding| Arc::ptr_eq(&shown.file, &finding.file);
        let is_same = |shown: &Finding| {
            shown.rule.name == finding.rule.name && shown.draft.subject == finding.draft.subject
        };
        findings.iter().filter(of_file).any(is_same)
    };
    of_open_files.retain(|finding| !is_shown(finding));
    findings.append(&mut of_open_files);
}

/// What `lint` finds in a folder. `files` has the open files' texts over the `disk`.
pub fn check(
    files: &dyn Files,
    disk: &dyn Files,
    open_paths: &[&Path],
    folder: &Path,
    choices: &Choices,
) -> Result<Option<Checked>, OpenError> {
    let Some(project) = open(files, folder, choices)? else { return Ok(None) };
    let baseline =
        project.config.baseline.as_deref().map(|path| Baseline::read(files, path)).transpose()?;
    let server = project.load();
    let is_open = |file: &&Arc<File>| open_paths.contains(&file.place.path.as_path());
    let mut findings = project.check_with_untried_fixes(&server);
    let linter = project.linter(&server);
    findings.extend(
        server.selected().filter(is_open).filter_map(|file| encoding_on_disk(disk, &linter, file)),
    );
    if let Some(mut baseline) = baseline {
        baseline.filter(&mut findings);
    }
    let unmerged_fixable =
        findings.iter().filter(|finding| finding.draft.fix.is_some()).cloned().collect();
    say_once_where_closed(&mut findings, |file| is_open(&file));
    let levels = project.config.levels.clone();
    Ok(Some(Checked { folder: folder.to_owned(), server, findings, unmerged_fixable, levels }))
}

/// The same plan as `em-items rename` makes in the editor's `root`. An editor may start us
/// anywhere, even at the top of the disk, so the working directory must not be searched.
pub fn rename(
    files: &dyn Files,
    root: &Path,
    folder: &Path,
    choices: &Choices,
    path: &Path,
    name: &str,
) -> Result<Rename, String> {
    let project = open(files, folder, choices).ok().flatten();
    let project = project.ok_or_else(|| {
        format!("{} cannot be loaded; `em-items lint` says why", display_path(folder))
    })?;
    let server = project.load();
    let index = server.find_file(|file| file.place.path == path);
    project.rename(
        &server,
        index.ok_or_else(|| format!("{} no longer exists", display_path(path)))?,
        name,
        root,
    )
}

impl Checked {
    pub fn index_of(&self, path: &Path) -> Option<FileId> {
        let name = path.file_name()?.to_str()?;
        self.server.find_file(|file| file.place.inner.ends_with(name) && file.place.path == path)
    }

    fn linter(&self) -> Linter<'_> {
        Linter::new(&self.server, &self.levels)
    }
}
