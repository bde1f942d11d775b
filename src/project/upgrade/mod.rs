//! What moving a server to a later release of the plugin changes, by cause.

mod settings;
mod shifts;

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

pub use settings::LostSettings;

use super::Project;
use super::migrate::MigrateRequest;
use crate::game::behaviour::CONSUMABLES;
use crate::game::{PluginVersion, Releases};
use crate::lint::{Finding, FindingDiff, Severity};
use crate::server::release::VersionSource;
use crate::server::{Options, Server};

/// What mends a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UpgradeRemedy {
    Migrate,
    Fix,
    Guess,
    ByHand,
}

/// The findings of one rule that the move brings, and that one remedy mends.
pub struct FindingGroup {
    pub first: Finding,
    pub findings: usize,
    pub files: usize,
    pub remedy: UpgradeRemedy,
}

/// The preview of one server's move to a later release.
pub struct Upgrade {
    /// As the user would reach it.
    pub folder: PathBuf,
    pub from: Releases,
    pub to: PluginVersion,
    /// The gravest and commonest first.
    pub causes: Vec<FindingGroup>,
    pub lost_settings: LostSettings,
    /// What the plugin does differently, whatever the files say.
    pub shifts: Vec<&'static str>,
    /// Today's errors and warnings that the run reports too. With the causes, they make its total.
    pub staying: usize,
    /// Those that the move ends.
    pub ending: usize,
    /// Those in items that stop loading, which are back once the items are converted.
    pub returning: usize,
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
    let mut upgrades = Vec::new();
    for (project, server) in projects.iter().zip(servers) {
        // Whoever names a single file asks about that file.
        let mut targets = project.request.iter().flat_map(|request| request.targets.values());
        let is_wide =
            server.selected().nth(1).is_some() || targets.any(|path| project.files.is_folder(path));
        if is_wide && let Some(from) = older_releases(server) {
            upgrades.extend(project.upgrade(from, server, findings));
        }
    }
    upgrades
}

impl Project<'_> {
    /// Previews the move from these releases to the one that `server` was loaded for.
    /// `None` once the files are converted, since they no longer show what works today.
    fn upgrade(&self, from: Releases, server: &Server, findings: &[Finding]) -> Option<Upgrade> {
        let to = server.setup.version;
        let is_detected =
            server.setup.detected.release.as_ref().is_some_and(|best| best.releases == from);
        let options = match is_detected {
            true => Options { version: None, ..self.options.clone() },
            false => self.options.on(from.modelled()),
        };
        let server_today = Server::load(self.files, &self.listing, &options);
        if server_today.looks_migrated() {
            return None;
        }
        let today = self.problems(&server_today);
        let paths: FxHashSet<&Path> =
            server.reported().into_iter().map(|file| &*file.place.path).collect();
        let mut reported = findings.to_vec();
        reported.retain(|finding| {
            finding.severity > Severity::Note && paths.contains(&*finding.file.place.path)
        });
        let FindingDiff { new, kept, .. } = FindingDiff::between(today.clone(), reported);

        let mut ending = without(today, self.problems(server));
        let unseen = ending.len();
        let mut mended_by_migrate = Vec::new();
        if CONSUMABLES.holds_in(to) && !from.all(CONSUMABLES) {
            let migration = MigrateRequest { projects: std::slice::from_ref(self) }.plan();
            let once_migrated = self.problems(&self.load_edited(&migration.changes));
            // An item that stops loading loses its other findings only until it is converted.
            ending = without(ending, once_migrated.clone());
            mended_by_migrate = without(new.clone(), once_migrated);
        }
        let others = without(new, mended_by_migrate.clone());
        let with_remedy =
            (mended_by_migrate.into_iter().map(|finding| (UpgradeRemedy::Migrate, finding)))
                .chain(others.into_iter().map(|finding| (UpgradeRemedy::of(&finding), finding)));
        Some(Upgrade {
            folder: server.setup.settings_from.clone().unwrap_or_default(),
            from,
            to,
            causes: grouped(with_remedy),
            lost_settings: settings::lost(server, from),
            shifts: shifts::between(from, to),
            staying: kept.len(),
            ending: ending.len(),
            returning: unseen - ending.len(),
        })
    }

    /// The errors and warnings of a server.
    fn problems(&self, server: &Server) -> Vec<Finding> {
        let mut findings = self.linter(server).run();
        findings.retain(|finding| finding.severity > Severity::Note);
        findings
    }
}

impl UpgradeRemedy {
    /// The remedy for a finding that `migrate` leaves.
    fn of(finding: &Finding) -> UpgradeRemedy {
        match &finding.draft.fix {
            Some(fix) if fix.is_certain => UpgradeRemedy::Fix,
            Some(_) => UpgradeRemedy::Guess,
            None => UpgradeRemedy::ByHand,
        }
    }
}

/// The findings that the others do not have, at any level.
fn without(findings: Vec<Finding>, mut others: Vec<Finding>) -> Vec<Finding> {
    // Nothing is graver than these, so only a finding without a match is new.
    for other in &mut others {
        other.severity = Severity::Error;
    }
    FindingDiff::between(others, findings).new
}

/// Groups findings by rule, level and remedy. The gravest and commonest come first.
fn grouped(findings: impl Iterator<Item = (UpgradeRemedy, Finding)>) -> Vec<FindingGroup> {
    let mut by_cause: IndexMap<_, Vec<Finding>> = IndexMap::new();
    for (remedy, finding) in findings {
        by_cause.entry((finding.rule.name, finding.severity, remedy)).or_default().push(finding);
    }
    let mut groups = Vec::new();
    for ((_, _, remedy), findings) in by_cause {
        let files =
            findings.chunk_by(|one, next| one.file.place.path == next.file.place.path).count();
        let first = findings[0].clone();
        groups.push(FindingGroup { first, findings: findings.len(), files, remedy });
    }
    groups.sort_by_key(|group| {
        std::cmp::Reverse((group.first.severity, group.files, group.findings))
    });
    groups
}
