//! What moving a server to a later release of the plugin changes, by cause.

mod shifts;

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Project;
use super::migrate::MigrateRequest;
use crate::game::behaviour::CONSUMABLES;
use crate::game::{PluginVersion, Releases};
use crate::lint::{Finding, Identity, Severity, say_once};
use crate::server::release::VersionSource;
use crate::server::{Options, Server};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    Migrate,
    Fix,
    Guess,
    ByHand,
}

/// The findings of one rule that the move brings, and that one remedy mends.
pub struct Cause {
    pub first: Finding,
    /// As `lint` counts them, which says some once for many files.
    pub findings: usize,
    pub files: usize,
    pub remedy: Remedy,
}

pub struct Upgrade {
    /// As the user would reach it.
    pub folder: PathBuf,
    pub from: Releases,
    pub to: PluginVersion,
    /// The gravest and commonest first.
    pub causes: Vec<Cause>,
    /// What the plugin does differently, whatever the files say.
    pub shifts: Vec<&'static str>,
    /// The errors and warnings that are there already, and those that the move ends.
    pub staying: usize,
    pub ending: usize,
}

fn identity(finding: &Finding) -> Identity {
    finding.identity(finding.file.place.inner.clone())
}

/// The level of each error and warning.
fn levels(findings: &[Finding]) -> FxHashMap<Identity, Severity> {
    let mut levels = FxHashMap::default();
    for finding in findings.iter().filter(|finding| finding.severity > Severity::Note) {
        let level = levels.entry(identity(finding)).or_insert(finding.severity);
        *level = finding.severity.max(*level);
    }
    levels
}

/// The releases that the server ran so far, if `--elitemobs` names a later one.
fn older_releases(server: &Server) -> Option<Releases> {
    let setup = &server.setup;
    let shown = [&setup.detected.release, &setup.detected.disagreeing].into_iter().flatten();
    let mut shown = shown.map(|evidence| evidence.releases);
    // A folder of 10.9 looks the same as one of 10.10.
    let is_older = |releases: &Releases| match releases.to {
        Some(newest) => newest < setup.version,
        None => releases.modelled().era() < setup.era(),
    };
    shown.find(is_older).filter(|_| setup.version_source == VersionSource::Flag)
}

/// A preview for each project whose server is older than the release that was asked for.
/// `findings` are those of all the servers, before any are merged.
pub fn previews(projects: &[Project], servers: &[Server], findings: &[Finding]) -> Vec<Upgrade> {
    let preview = |(project, server): (&Project, &Server)| {
        // Whoever names a single file asks about that file.
        let mut targets = project.request.iter().flat_map(|request| request.targets.values());
        let is_wide =
            server.selected().nth(1).is_some() || targets.any(|path| project.files.is_folder(path));
        let from = older_releases(server).filter(|_| is_wide)?;
        project.upgrade(from, server, findings)
    };
    projects.iter().zip(servers).filter_map(preview).collect()
}

impl Project<'_> {
    /// `None` once the files are converted, since they no longer show what works today.
    fn upgrade(&self, from: Releases, server: &Server, findings: &[Finding]) -> Option<Upgrade> {
        let to = server.setup.version;
        let is_detected =
            server.setup.detected.release.as_ref().is_some_and(|best| best.releases == from);
        let options = match is_detected {
            true => Options { version: None, ..self.options.clone() },
            false => self.options.on(from.modelled()),
        };
        let run = |server: &Server| levels(&self.linter(server).run());
        let today = Server::load(self.files, &self.listing, &options);
        if today.looks_migrated() {
            return None;
        }
        let mut of_today = self.linter(&today).run();
        let before = levels(&of_today);
        drop(today);
        let paths: FxHashSet<&Path> = server.selected().map(|file| &*file.place.path).collect();
        let new: Vec<&Finding> = (findings.iter())
            .filter(|finding| {
                finding.severity > Severity::Note && paths.contains(&*finding.file.place.path)
            })
            .filter(|finding| before.get(&identity(finding)) < Some(&finding.severity))
            .collect();
        let once_migrated = (CONSUMABLES.holds_in(to) && !from.all(CONSUMABLES)).then(|| {
            let migration = MigrateRequest { projects: std::slice::from_ref(self) }.plan();
            run(&self.load_edited(&migration.changes))
        });
        // An item that stops loading loses its other findings only until it is converted.
        let after = run(server);
        let is_staying = |finding: &&Finding| {
            [Some(&after), once_migrated.as_ref()]
                .into_iter()
                .flatten()
                .any(|later| later.contains_key(&identity(finding)))
        };
        // Counted as `lint` shows them today.
        say_once(&mut of_today);
        of_today.retain(|finding| finding.severity > Severity::Note);
        let staying = of_today.iter().filter(is_staying).count();
        let remedy = |finding: &Finding| match &finding.draft.fix {
            _ if once_migrated
                .as_ref()
                .is_some_and(|left| !left.contains_key(&identity(finding))) =>
            {
                Remedy::Migrate
            }
            Some(fix) if fix.is_certain => Remedy::Fix,
            Some(_) => Remedy::Guess,
            None => Remedy::ByHand,
        };
        Some(Upgrade {
            folder: server.setup.settings_from.clone().unwrap_or_default(),
            from,
            to,
            causes: by_cause(&new, remedy),
            shifts: shifts::between(from, to),
            staying,
            ending: of_today.len() - staying,
        })
    }
}

fn by_cause(findings: &[&Finding], remedy: impl Fn(&Finding) -> Remedy) -> Vec<Cause> {
    let mut groups: IndexMap<(&str, Severity, Remedy), Vec<&Finding>> = IndexMap::new();
    for finding in findings {
        groups
            .entry((finding.rule.name, finding.severity, remedy(finding)))
            .or_default()
            .push(finding);
    }
    let cause = |((_, _, remedy), group): (_, Vec<&Finding>)| Cause {
        first: group[0].clone(),
        findings: {
            let mut shown = Vec::from_iter(group.iter().copied().cloned());
            say_once(&mut shown);
            shown.len()
        },
        files: group.chunk_by(|one, next| one.file.place.path == next.file.place.path).count(),
        remedy,
    };
    let mut causes: Vec<Cause> = groups.into_iter().map(cause).collect();
    causes.sort_by_key(|cause| {
        std::cmp::Reverse((cause.first.severity, cause.files, cause.findings))
    });
    causes
}
