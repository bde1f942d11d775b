//! The projects for a run's arguments, and an account of all that they leave out.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::{Purpose, Targets, has_content_here, resolve};
use crate::files::{Files, display_path};
use crate::lint::CONFIG_FILE;
use crate::lint::wording::{code, count_of, listed};
use crate::project::{Choices, OpenError, Project, pack};
use crate::server::locate::{Omission, PassedOver, Request, Scope};

/// A warning about the run, rather than about a file.
pub struct Caution {
    pub text: String,
    /// What the user asked for has no effect, or was not checked. That fails a strict run.
    pub is_serious: bool,
}

/// What a run did not look at, and why.
#[derive(Default)]
pub struct Coverage {
    pub cautions: Vec<Caution>,
    /// In order.
    pub passed_over: Vec<PassedOver>,
    /// How many files `exclude` took out.
    pub excluded: usize,
}

/// The projects that a run's arguments lead to.
pub struct Opened<'a> {
    pub projects: Vec<Project<'a>>,
    /// A sentence for each argument that leads nowhere.
    pub problems: Vec<String>,
    pub coverage: Coverage,
    /// The folders of a search in which nothing says which one is meant.
    pub rivals: Vec<PathBuf>,
}

impl<'a> Opened<'a> {
    pub fn new(
        files: &'a dyn Files,
        paths: &[PathBuf],
        choices: &Choices,
        purpose: Purpose,
    ) -> Result<Opened<'a>, OpenError> {
        let mut opened = Opened::without_looking_around(files, paths, choices, purpose)?;
        for text in misnamed_configurations(&opened.projects, choices) {
            opened.coverage.cautions.push(Caution { text, is_serious: false });
        }
        Ok(opened)
    }

    /// Lists no folder above the arguments, which an editor would then have to watch.
    pub(in crate::project) fn without_looking_around(
        files: &'a dyn Files,
        paths: &[PathBuf],
        choices: &Choices,
        purpose: Purpose,
    ) -> Result<Opened<'a>, OpenError> {
        // `--server` supplies settings. It is what gets checked only where nothing else could be.
        let server = choices.named_server(files)?;
        let server = server.filter(|_| paths.is_empty() && !has_content_here(files));
        let server = server.map(|folder| vec![folder.path]);
        let Targets { requests, packs, mut problems, mut passed_over, rivals } =
            resolve(files, server.as_deref().unwrap_or(paths), purpose);
        let open = |request| Project::open(files, Some(request), Scope::Everything, choices);
        let mut projects: Vec<Project> =
            requests.into_iter().map(open).collect::<Result<_, _>>()?;
        problems.extend(pack::open(files, &mut projects, &packs, choices)?);

        let mut cautions = Vec::from_iter(projects.iter().flat_map(request_cautions));
        for project in &mut projects {
            let foreign = project.listing.foreign.drain(..);
            let baseline = project.config.baseline.as_deref();
            let foreign = foreign.filter(|path| Some(files.absolute(path).as_path()) != baseline);
            passed_over.extend(foreign.map(|path| PassedOver { why: Omission::Foreign, path }));
        }
        passed_over.sort();
        passed_over.dedup();
        projects.retain(|project| project.listing.reported().next().is_some());
        for text in idle_exclusions(&projects) {
            cautions.push(Caution { text, is_serious: false });
        }
        let mut excluded = 0;
        for project in &mut projects {
            excluded += project.config.apply_exclusions(&mut project.listing);
        }
        Ok(Opened {
            projects,
            problems,
            coverage: Coverage { cautions, passed_over, excluded },
            rivals,
        })
    }

    /// Fails if the arguments leave nothing to work on. The cause is then taken out of `problems`.
    pub fn check_has_files(&mut self) -> Result<(), String> {
        const NOTHING: &str = "there is nothing to check";
        if self.projects.is_empty() {
            let none = || format!("{NOTHING}: no .yml file of EliteMobs is in the given paths");
            return Err(self.problems.pop().unwrap_or_else(none));
        }
        if self.is_all_excluded() {
            let files = count_of(self.coverage.excluded, "file");
            return Err(format!(
                "{NOTHING}: `exclude` in the configuration leaves out every file ({files})"
            ));
        }
        Ok(())
    }

    /// Refuses to write where the arguments do not settle what is meant.
    pub fn check_is_settled(&self) -> Result<(), String> {
        const MOST_NAMED: usize = 10;
        if !self.problems.is_empty() {
            return Err("nothing was written, because not every argument leads to a file".into());
        }
        if self.rivals.is_empty() {
            return Ok(());
        }
        let names = listed(MOST_NAMED, self.rivals.iter().map(|path| display_path(path)));
        Err(format!(
            "nothing was written, because there are several EliteMobs folders: {names}. Name the one that you mean, or each of them"
        ))
    }

    /// Whether `exclude` leaves nothing of a folder. A hook may well name only excluded files.
    fn is_all_excluded(&self) -> bool {
        let names_a_folder = |project: &Project| {
            let mut targets = project.request.iter().flat_map(|request| request.targets.values());
            targets.any(|target| project.files.is_folder(target))
        };
        let mut reported = self.projects.iter().flat_map(|project| project.listing.reported());
        reported.next().is_none() && self.projects.iter().any(names_a_folder)
    }
}

/// Warns of each argument that gives no file, and of a pack where its server does not read it.
fn request_cautions(project: &Project<'_>) -> Vec<Caution> {
    let Some(request) = &project.request else { return Vec::new() };
    let selected = project.listing.reported();
    let mut unmet: FxHashSet<&Path> = request.targets.values().map(PathBuf::as_path).collect();
    for path in selected.flat_map(|place| place.path.ancestors()) {
        if unmet.remove(path) && unmet.is_empty() {
            break;
        }
    }
    let without_files = request.targets.values().filter(|target| unmet.contains(target.as_path()));
    let caution = |target: &PathBuf| {
        let why = match project.files.is_folder(target) {
            true => "it holds no .yml file of EliteMobs",
            false if is_other_archive(target) => {
                "it is no .yml file of EliteMobs. Of archives, em-items reads only .zip and .tar.gz"
            }
            false => "it is no .yml file of EliteMobs",
        };
        Caution {
            text: format!("{} was not checked: {why}", display_path(target)),
            is_serious: true,
        }
    };
    without_files.map(caution).chain(out_of_place(project.files, request)).collect()
}

fn is_other_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["7z", "bz2", "gz", "rar", "xz", "zst"]
        .iter()
        .any(|other| extension.eq_ignore_ascii_case(other))
}

/// Warns if the request lies in an installed plugin folder, but not where the server reads it.
fn out_of_place(files: &dyn Files, request: &Request) -> Option<Caution> {
    let (folder, target) = (&request.folder, request.targets.values().next()?);
    let outer = match (request.is_loose, folder.is_in_plugins()) {
        (true, true) => folder.clone(),
        (false, true) => return None,
        (_, false) => folder.enclosing(files)?,
    };
    if !outer.is_installed(files) {
        return None;
    }
    let name = display_path(if request.is_loose { target } else { &folder.path });
    Some(Caution {
        text: format!(
            "{name} is checked as if it were installed, but the server does not read it where it lies in {}",
            display_path(&outer.path)
        ),
        is_serious: !outer.has_in_store(files, &folder.absolute),
    })
}

fn is_near_config_name(name: &str) -> bool {
    let lower = name.to_lowercase();
    let bare = lower.trim_start_matches(['.', '_']);
    let (stem, ending) = bare.split_once('.').unwrap_or((bare, ""));
    let is_yaml = ["yml", "yaml", "yml.txt", "yaml.txt", "yml.yml", "toml"].contains(&ending);
    name != CONFIG_FILE
        && ["emitems", "emitem"].contains(&stem.replace(['-', '_', ' '], "").as_str())
        && (is_yaml || (ending.is_empty() && name.starts_with('.')))
}

/// Warns of files that are meant as the configuration, in the folders where one was looked for.
fn misnamed_configurations(projects: &[Project<'_>], choices: &Choices) -> Vec<String> {
    let (mut seen, mut cautions) = (FxHashSet::default(), Vec::new());
    if choices.config.is_some() || choices.no_config {
        return cautions;
    }
    for project in projects {
        let (files, Some(request)) = (project.files, &project.request) else { continue };
        let is_searched = |folder: &&Path| folder.starts_with(&project.config.levels.base.folder);
        let searched = request.folder.absolute.ancestors().take_while(is_searched);
        for folder in searched {
            if !seen.insert(folder) {
                break;
            }
            let in_use = files.is_file(&folder.join(CONFIG_FILE));
            let is_unread = |name: &String| {
                is_near_config_name(name)
                    && files.is_file(&folder.join(name))
                    && !(in_use && name.eq_ignore_ascii_case(CONFIG_FILE))
            };
            let near = folder.strip_prefix(files.current_dir()).unwrap_or(folder);
            for name in files.names_in(folder).into_iter().filter(is_unread) {
                let name = display_path(&near.join(name));
                cautions.push(format!(
                    "{name} is not read: the configuration's name must be {CONFIG_FILE}"
                ));
            }
        }
    }
    cautions
}

/// Warns of each pattern under `exclude` that matches nothing.
fn idle_exclusions(projects: &[Project<'_>]) -> Vec<String> {
    let mut by_file: BTreeMap<&Path, Vec<&Project>> = BTreeMap::new();
    for project in projects {
        if let Some(path) = &project.config.path {
            by_file.entry(path).or_default().push(project);
        }
    }
    let mut cautions = Vec::new();
    for (path, sharing) in by_file {
        let Project { files, config, .. } = sharing[0];
        let listings = Vec::from_iter(sharing.iter().map(|project| &project.listing));
        for pattern in config.idle_exclusions(*files, &listings) {
            let (pattern, path) = (code(pattern), display_path(path));
            cautions.push(format!("{pattern} under `exclude` in {path} matches no file"));
        }
    }
    cautions
}
