//! Opens two states, and tells which EliteMobs folder of one is which of the other.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::files::{Files, display_path};
use crate::project::{Choices, OpenError, Project, pack};
use crate::server::locate::signs::SERVER_SETTINGS;
use crate::server::locate::{PluginFolder, Scope};
use crate::server::pack::{IfRejected, Pack, is_pack};

/// One folder before and after. At least one of the two is there.
pub struct Sides<'a> {
    pub old: Option<Project<'a>>,
    pub new: Option<Project<'a>>,
}

impl Project<'_> {
    /// The EliteMobs folder, as reached from the user's argument.
    pub(super) fn folder(&self) -> &Path {
        self.request.as_ref().map_or(Path::new(""), |request| &request.folder.path)
    }
}

/// Opens the projects at a path, and says why if there are none or some are missing.
fn open<'a>(
    files: &'a dyn Files,
    path: &Path,
    choices: &Choices,
) -> Result<(Vec<Project<'a>>, Option<String>), OpenError> {
    let (projects, problems) = Project::open_all(files, &[path.to_owned()], choices)?;
    let nothing = || {
        format!(
            "there is nothing to compare: {} holds no .yml file of EliteMobs",
            display_path(path)
        )
    };
    let problem = problems.into_iter().next().or_else(|| projects.is_empty().then(nothing));
    Ok((projects, problem))
}

fn open_whole<'a>(
    files: &'a dyn Files,
    path: &Path,
    choices: &Choices,
) -> Result<Vec<Project<'a>>, OpenError> {
    let (projects, problem) = open(files, path, choices)?;
    problem.map_or(Ok(projects), |problem| Err(problem.into()))
}

/// Pairs the folders of two states by their paths from the arguments.
fn pair_up<'a>(states: [(Vec<Project<'a>>, &Path); 2]) -> Vec<Sides<'a>> {
    let is_one_each = states.iter().all(|(projects, _)| projects.len() == 1);
    let mut by_path: BTreeMap<PathBuf, [Option<Project>; 2]> = BTreeMap::new();
    for (side, (projects, argument)) in states.into_iter().enumerate() {
        for project in projects {
            let folder = project.files.absolute(project.folder());
            let inside = folder.strip_prefix(project.files.absolute(argument)).unwrap_or(&folder);
            let key = if is_one_each { PathBuf::new() } else { inside.to_owned() };
            by_path.entry(key).or_default()[side] = Some(project);
        }
    }
    by_path.into_values().map(|[old, new]| Sides { old, new }).collect()
}

/// Whether the new path is a pack that the old one, a server, would import.
/// Beside any other folder, a pack is just another version of it.
pub fn is_import(files: &dyn Files, [old, new]: [&Path; 2]) -> bool {
    let is_server = |folder: &PluginFolder| {
        SERVER_SETTINGS.iter().any(|kind| files.exists(&folder.path.join(kind.path())))
    };
    is_pack(files, new)
        && files.is_folder(old)
        && PluginFolder::below(files, old).iter().any(is_server)
}

/// Opens two folders or packs, or a server and what a pack makes of it.
pub fn of_paths<'a>(
    files: &'a dyn Files,
    [old, new]: [&Path; 2],
    choices: &Choices,
) -> Result<Vec<Sides<'a>>, OpenError> {
    let before = open_whole(files, old, choices)?;
    if !is_import(files, [old, new]) {
        return Ok(pair_up([(before, old), (open_whole(files, new, choices)?, new)]));
    }
    if let [first, _, ..] = &before[..] {
        let (old, first) = (display_path(old), display_path(first.folder()));
        return Err(format!("{old} holds several EliteMobs folders; name the one that gets the pack, such as {first}").into());
    }
    let request = before.first().and_then(|project| project.request.clone());
    // The pack may wait in `imports/` already, and is then no part of the earlier state.
    let reopen = |pack: Option<Pack>| -> Result<Option<Project>, OpenError> {
        let mut project = Project::open(files, request.clone(), Scope::Everything, choices)?;
        project.import_waiting(Some(new));
        let folder = project.folder().to_owned();
        if let Some(pack) = pack {
            project.import(pack, Some(&folder), IfRejected::LeaveOut);
        }
        project.config.apply_exclusions(&mut project.listing);
        Ok(Some(project))
    };
    Ok(vec![Sides { new: reopen(Some(pack::read(files, new)?))?, old: reopen(None)? }])
}

/// Opens one path in two trees of files, of which either may lack it.
pub fn of_trees<'a>(
    [old, new]: [&'a dyn Files; 2],
    path: &Path,
    choices: &Choices,
) -> Result<Vec<Sides<'a>>, OpenError> {
    // A configuration that was broken then must not block the change that mends it.
    let unconfigured = |_| open(old, path, &Choices { no_config: true, ..choices.clone() });
    let (after, problem) = open(new, path, choices)?;
    let (before, _) = open(old, path, choices).or_else(unconfigured)?;
    match problem {
        Some(problem) if before.is_empty() || !after.is_empty() => Err(problem.into()),
        _ => Ok(pair_up([(before, path), (after, path)])),
    }
}
