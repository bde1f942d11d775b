//! What changes in the game between two states of a server.

mod assets;
mod coverage;
mod effect;
mod files;
mod findings;
mod history;
mod items;
mod keys;
mod loot;
mod odds;
mod pairs;
pub mod sides;
mod values;

use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};

pub use assets::Asset;
pub use coverage::{NotCompared, Reason};
pub use effect::{DropChange, Effect, Measure, Purchase, Subject, Topic};
pub use history::{Base, History};
pub use sides::Sides;

use super::Project;
use super::baseline::Baseline;
use crate::lint::{Finding, Severity, say_once};
use crate::server::{Kind, Server, Setup, map_files};
use findings::Sorted;
use pairs::{Pair, States};

/// Everything that differs for one EliteMobs folder.
pub struct Comparison {
    /// As reached from the user's argument; the later state's, if that has the folder.
    pub folder: PathBuf,
    /// By topic, and within one the largest first.
    pub effects: Vec<Effect>,
    pub new_findings: Vec<Finding>,
    pub mended_findings: Vec<Finding>,
    /// How many new findings a baseline took out.
    pub accepted: usize,
    /// In the order of paths.
    pub not_compared: Vec<NotCompared>,
    /// Before and after, or the one state that has the folder.
    servers: Vec<Server>,
}

impl Comparison {
    /// The later state's.
    pub fn setup(&self) -> Option<&Setup> {
        self.servers.last().map(|server| &server.setup)
    }

    pub fn looks_migrated(&self) -> bool {
        self.servers.last().is_some_and(Server::looks_migrated)
    }

    /// How many of the later state's files were compared.
    pub fn file_count(&self) -> usize {
        let left_out: FxHashSet<&str> =
            self.not_compared.iter().map(|gap| &*gap.site.inner).collect();
        let files = self.servers.last().into_iter().flat_map(Server::selected);
        let places =
            files.map(|file| &file.place).filter(|place| !left_out.contains(&*place.inner));
        places.filter(|place| !place.is_folder && !place.is_only_remarked()).count()
    }
}

impl Sides<'_> {
    pub fn configured_baseline(&self) -> Option<&std::path::Path> {
        self.new.as_ref()?.config.baseline.as_deref()
    }

    /// The folder, if git holds an earlier version of none of its files.
    pub fn folder_unknown_to(&self, history: &dyn History) -> Option<String> {
        let project = self.new.as_ref()?;
        let is_unknown = project.places_in(history).all(|(_, reason)| reason.is_some());
        is_unknown.then(|| crate::files::display_path(project.folder()))
    }

    /// `least` is the lowest level of finding that is wanted.
    pub fn compare(
        self,
        history: Option<&dyn History>,
        baseline: Option<Baseline>,
        least: Severity,
    ) -> Option<Comparison> {
        let mut not_compared = Vec::new();
        let (folder, mut effects, mut findings, servers) = match (self.old, self.new) {
            (Some(mut old), Some(mut new)) => {
                let servers = load_alike(&mut old, &mut new);
                let check = || {
                    Sorted::of(
                        old.check_offering(&servers[0], None),
                        new.check_offering(&servers[1], Some(least)),
                    )
                };
                let states = States { servers: servers.each_ref(), folder: new.folder() };
                let (mut effects, mut findings) = rayon::join(|| effects_between(states), check);

                // What was not read would look like a file that is gone.
                let [before, after] = coverage::unread_files([&old, &new], states.servers);
                let [in_old, in_new] = [&before, &after]
                    .map(|unread| FxHashSet::from_iter(unread.iter().map(|gap| &gap.site.inner)));
                effects.retain(|effect| {
                    !in_old.contains(&effect.site.inner) && !in_new.contains(&effect.site.inner)
                });
                findings.new.retain(|finding| !in_old.contains(&finding.file.place.inner));
                findings.mended.retain(|finding| !in_new.contains(&finding.file.place.inner));

                let (of_assets, unread_assets) = states.compare_assets([&old, &new], history);
                effects.extend(of_assets);
                not_compared = [after, before, unread_assets].concat();
                if let Some(history) = history {
                    not_compared.extend(new.unknown_to(history));
                    not_compared.extend(old.unknown_to(history));
                    not_compared.extend(new.missing_submodules(history));
                }
                (new.folder().to_owned(), effects, findings, Vec::from(servers))
            }
            (old, new) => {
                let is_there = [old.is_some(), new.is_some()];
                let project = old.or(new)?;
                let (folder, server) = (project.folder(), project.load());
                let site = States { servers: [&server; 2], folder }.site_at("");
                let values = is_there.map(|is_there| json!(is_there.then_some(true)));
                let new = if is_there[1] { project.check(&server) } else { Vec::new() };
                let effects = vec![Effect::new(site, Subject::Folder, values)];
                (folder.to_owned(), effects, Sorted { new, ..Sorted::default() }, vec![server])
            }
        };
        put_in_order(&mut effects);
        let accepted = baseline.map_or(0, |mut baseline| {
            // The findings that were there before use up their entries first.
            baseline.filter(&mut findings.kept);
            baseline.filter(&mut findings.new)
        });
        let Sorted { new: mut new_findings, mended: mut mended_findings, .. } = findings;
        new_findings.retain(|finding| finding.severity >= least);
        mended_findings.retain(|finding| finding.severity >= least);
        say_once(&mut new_findings);
        say_once(&mut mended_findings);
        new_findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
        not_compared.sort_by(|first, second| first.site.inner.cmp(&second.site.inner));
        not_compared.dedup_by(|first, second| first.site.inner == second.site.inner);
        Some(Comparison {
            folder,
            effects,
            new_findings,
            mended_findings,
            accepted,
            not_compared,
            servers,
        })
    }
}

/// By topic, and within one the largest first, with the effects on one file together.
fn put_in_order(effects: &mut [Effect]) {
    effects.sort_by(|a, b| a.topic().cmp(&b.topic()).then(b.size.total_cmp(&a.size)));
    let mut ranks = FxHashMap::default();
    for effect in effects.iter() {
        let next = ranks.len();
        ranks.entry((effect.topic(), effect.site.inner.clone())).or_insert(next);
    }
    effects.sort_by_cached_key(|effect| {
        ranks.get(&(effect.topic(), effect.site.inner.clone())).copied()
    });
}

/// Loads both by the later configuration and, unless their files prove otherwise, on one release.
fn load_alike<'a>(old: &mut Project<'a>, new: &mut Project<'a>) -> [Server; 2] {
    let version = old.options.version.take();
    old.options = crate::server::Options { version, ..new.options.clone() };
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

fn effects_between(states: States<'_>) -> Vec<Effect> {
    let servers = states.servers;
    let about_server = |subject: Subject, values: [Value; 2]| {
        Effect::between(|| states.site_at(""), || subject, values)
    };
    let release = about_server(
        Subject::Release,
        servers.map(|server| json!(server.setup.version.to_string())),
    );
    let starts = about_server(Subject::Starts, servers.map(|server| json!(server.starts)));
    let pairs = states.pairs();
    let kind_of = |pair: Pair| states.place(pair).map_or(Kind::Other, |place| place.kind);
    let mut edited = pairs.clone();
    edited.retain(|pair| !states.have_same_text(*pair));
    let has_same_rules = release.is_none() && edited.iter().all(|pair| kind_of(*pair).is_content());

    let mut effects = Vec::from_iter(starts.into_iter().chain(release));
    effects.extend(states.item_effects(has_same_rules));
    let wanted = |pair: &&Pair| states.is_wanted(**pair);
    effects.extend(states.loot_effects(pairs.iter().filter(wanted).copied().collect()));
    let of_files =
        map_files(edited.iter().filter(wanted).collect(), |pair| states.file_effects(*pair));
    effects.extend(of_files.into_iter().flatten());
    if pairs.iter().all(|pair| kind_of(*pair) != Kind::SpecialItems || wanted(&pair)) {
        effects.extend(states.odds_effects());
        effects.extend(states.special_loot_effects());
    }
    effects
}
