//! Compares the two states of one EliteMobs folder.

use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use super::History;
use super::change::{Change, Subject};
use super::coverage::{NotCompared, Unread};
use super::pairs::{Pair, States};
use super::sides::Sides;
use crate::lint::{Finding, FindingDiff, Severity, say_once};
use crate::project::baseline::Baseline;
use crate::project::{Project, pack};
use crate::server::{Kind, Options, Server, map_files};

/// Everything that differs for one EliteMobs folder.
pub struct Comparison {
    /// As reached from the user's argument; the later state's, if that has the folder.
    pub folder: PathBuf,
    /// By topic, and within one the largest first.
    pub changes: Vec<Change>,
    /// In the order of paths.
    pub not_compared: Vec<NotCompared>,
    /// The gravest first.
    pub new_findings: Vec<Finding>,
    pub mended_findings: Vec<Finding>,
    /// What keeps a pack, or a part of it, from being imported in both states.
    pub lost_pack_parts: Vec<String>,
    /// How many new findings a baseline took out.
    pub accepted: usize,
    /// The later state, or the only one that has the folder.
    pub server: Server,
    /// Kept so that a run that ends here need not spend time on freeing it.
    _earlier: Option<Server>,
}

/// What is found, before it is put in order.
#[derive(Default)]
struct Differences {
    changes: Vec<Change>,
    not_compared: Vec<NotCompared>,
    findings: FindingDiff,
}

impl Comparison {
    /// Compares two sides. `least` is the lowest level of finding that is wanted.
    pub(super) fn of(
        sides: Sides<'_>,
        history: Option<&dyn History>,
        baseline: Option<Baseline>,
        least: Severity,
    ) -> Option<Comparison> {
        let (folder, found, earlier, server) = match (sides.old, sides.new) {
            (Some(mut old), Some(mut new)) => {
                let [before, after] = load_alike(&mut old, &mut new);
                let found = differences([&old, &new], [&before, &after], history, least);
                (new.folder().to_owned(), found, Some(before), after)
            }
            (old, new) => {
                let is_there = [old.is_some(), new.is_some()];
                let project = old.or(new)?;
                let server = project.load();
                let found = folder_comes_or_goes(&project, &server, is_there);
                (project.folder().to_owned(), found, None, server)
            }
        };
        let Differences { mut changes, mut not_compared, mut findings } = found;
        put_in_order(&mut changes);
        not_compared.sort_by(|first, second| first.site.inner.cmp(&second.site.inner));
        not_compared.dedup_by(|first, second| first.site.inner == second.site.inner);

        let lost_pack_parts = pack::lost_parts(&findings.kept);
        let mut accepted = 0;
        if let Some(mut baseline) = baseline {
            // The findings that were there before use up their entries first.
            baseline.filter(&mut findings.kept);
            accepted = baseline.filter(&mut findings.new);
        }
        for findings in [&mut findings.new, &mut findings.resolved] {
            findings.retain(|finding| finding.severity >= least);
            say_once(findings);
        }
        findings.new.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
        Some(Comparison {
            folder,
            changes,
            not_compared,
            new_findings: findings.new,
            mended_findings: findings.resolved,
            lost_pack_parts,
            accepted,
            server,
            _earlier: earlier,
        })
    }

    /// How many of the later state's files were compared.
    pub fn file_count(&self) -> usize {
        let left_out: FxHashSet<&str> =
            self.not_compared.iter().map(|gap| &*gap.site.inner).collect();
        let places = self.server.selected().map(|file| &file.place);
        places.filter(|place| !place.is_folder && !left_out.contains(&*place.inner)).count()
    }
}

/// Loads both by the later configuration and, unless their files prove otherwise, on one release.
fn load_alike<'a>(old: &mut Project<'a>, new: &mut Project<'a>) -> [Server; 2] {
    let version = old.options.version.take();
    old.options = Options { version, ..new.options.clone() };
    let base = std::mem::replace(&mut old.config.levels, new.config.levels.clone()).base;
    if !base.folder.as_os_str().is_empty() {
        old.config.levels.base = base;
    }
    new.config.apply_exclusions(&mut old.listing);
    old.listing.models_plugin = new.listing.models_plugin;
    let (before, after) = rayon::join(|| old.load(), || new.load());
    let [earlier, later] = [&before.setup, &after.setup];
    let is_assumed = [earlier, later].map(|setup| setup.version_source.is_assumed());
    let is_proved_other = is_assumed == [false; 2] && !earlier.releases.overlaps(later.releases);
    if (earlier.releases, earlier.version) == (later.releases, later.version) || is_proved_other {
        return [before, after];
    }
    let known = if is_assumed == [false, true] { earlier } else { later };
    let release = Some((known.version, known.version_source.clone()));
    drop((before, after));
    [old, new].map(|project| {
        project.options.version.clone_from(&release);
        project.load()
    })
}

fn folder_comes_or_goes(
    project: &Project<'_>,
    server: &Server,
    is_there: [bool; 2],
) -> Differences {
    let site = States { servers: [server; 2], folder: project.folder() }.site_at("");
    let mut found = Differences::default();
    let values = is_there.map(|is_there| is_there.then_some(true));
    found.changes.push(Change::new(&site, Subject::Folder, values));
    if is_there[1] {
        found.findings.new = project.check(server);
    }
    found
}

fn differences(
    projects: [&Project<'_>; 2],
    servers: [&Server; 2],
    history: Option<&dyn History>,
    least: Severity,
) -> Differences {
    let [old, new] = projects;
    let unread = Unread::in_both(projects, servers);
    // A file that was not read would look lost to all that names it, so the other side's stands in.
    let mended = [0, 1].map(|side| {
        let stand_ins = &unread[side].stand_ins;
        (!stand_ins.is_empty()).then(|| projects[side].load_edited(stand_ins))
    });
    let states = States {
        servers: [0, 1].map(|side| mended[side].as_ref().unwrap_or(servers[side])),
        folder: new.folder(),
    };
    let check = || {
        let before = old.check_offering(states.servers[0], None);
        let mut after = new.check_offering(servers[1], Some(least));
        // What a pack overwrites is the very thing that is being compared.
        after.retain(|finding| {
            finding.rule.name != crate::lint::rules::PACK_OVERWRITES.name
                || finding.file.is_pack_part()
        });
        FindingDiff::between(before, after)
    };
    let (mut changes, mut findings) = rayon::join(|| changes_between(states), check);
    let is_read = |side: usize, inner: &str| !unread[side].files.contains_key(inner);
    changes.retain(|change| is_read(0, &change.site.inner) && is_read(1, &change.site.inner));
    findings.resolved.retain(|finding| is_read(1, &finding.file.place.inner));

    let (of_assets, mut not_compared) = states.compare_assets(projects, history);
    changes.extend(of_assets);
    for side in unread.into_iter().rev() {
        not_compared.extend(side.files.into_values());
    }
    if let Some(history) = history {
        not_compared.extend(new.unknown_to(history));
        not_compared.extend(old.unknown_to(history));
        not_compared.extend(new.missing_submodules(history));
    }
    Differences { changes, not_compared, findings }
}

/// Compares all that the two loaded servers hold.
fn changes_between(states: States<'_>) -> Vec<Change> {
    let (servers, site) = (states.servers, states.site_at(""));
    let releases = servers.map(|server| server.setup.version.to_string());
    let pairs = states.pairs();
    let kind_of = |pair: Pair| states.place(pair).map_or(Kind::Other, |place| place.kind);
    let mut edited = pairs.clone();
    edited.retain(|pair| !states.have_same_text(*pair));
    let has_same_rules =
        releases[0] == releases[1] && edited.iter().all(|pair| kind_of(*pair).is_content());
    let (wanted, unwanted): (Vec<Pair>, Vec<Pair>) =
        pairs.into_iter().partition(|pair| states.is_wanted(*pair));
    edited.retain(|pair| states.is_wanted(*pair));

    let mut changes = Vec::new();
    changes.extend(Change::between(&site, Subject::Starts, servers.map(|server| server.starts)));
    changes.extend(Change::between(
        &site,
        Subject::Release,
        releases.each_ref().map(String::as_str),
    ));
    changes.extend(states.item_changes(has_same_rules));
    changes.extend(states.income_changes(&wanted));
    changes.extend(states.loot_changes(wanted));
    changes.extend(map_files(edited, |pair| states.file_changes(pair)).into_iter().flatten());
    states.translate(&mut changes);
    if unwanted.iter().all(|pair| kind_of(*pair) != Kind::SpecialItems) {
        changes.extend(states.odds_changes());
        changes.extend(states.special_loot_changes());
    }
    changes
}

/// Sorts by topic, and within one the largest first, with the changes to one file together.
fn put_in_order(changes: &mut [Change]) {
    changes.sort_by(|a, b| a.topic().cmp(&b.topic()).then(b.size.total_cmp(&a.size)));
    let group = |change: &Change| (change.topic(), change.site.inner.clone());
    let mut ranks = FxHashMap::default();
    for change in changes.iter() {
        let next = ranks.len();
        ranks.entry(group(change)).or_insert(next);
    }
    changes.sort_by_cached_key(|change| ranks.get(&group(change)).copied());
}
