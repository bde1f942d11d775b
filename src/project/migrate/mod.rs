//! Converts items to the format of 10.9, and works out what else the upgrade does to a server.

mod consequences;
mod convert;
mod remark;
mod settings;

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Serialize, Serializer};

use convert::{Conversion, ConversionCounts};
use remark::LineMoves;
pub use remark::LineRemark;

use super::Project;
use crate::files::{Change, Changes, Overlay, display_path};
use crate::game::{Era, PluginVersion, Releases};
use crate::lint::fix::verify;
use crate::lint::wording::code;
use crate::lint::{FindingDiff, Severity};
use crate::server::item::{Enchantment, Item, Role};
use crate::server::{File, Server, Setup};
use crate::yaml::{self, Span};

/// The converted files, and all that a person must know about the upgrade.
#[derive(Default, Serialize)]
pub struct Migration {
    /// Whether the changes were written, as opposed to previewed.
    pub written: bool,
    pub item_files: usize,
    #[serde(rename = "converted", serialize_with = "paths_only")]
    pub changes: Changes,
    /// How many files could not be written. They are not among the changes.
    #[serde(skip)]
    pub failed_writes: usize,
    #[serde(skip)]
    pub counts: ConversionCounts,
    /// Entries that do nothing today, and would disable their item.
    pub removed_entries: Vec<LineRemark>,
    /// Levels that today's server reads as 1, and that are converted as they were typed.
    pub raised_levels: Vec<LineRemark>,
    /// Settings whose key is renamed to the one that replaced it.
    pub carried_settings: Vec<LineRemark>,
    /// Edited settings that 10.9 no longer reads, and that are not carried over.
    pub lost_settings: Vec<LineRemark>,
    /// Translations in YAML, which 10.9 does not read.
    pub unread_translations: Vec<String>,
    pub needs_a_person: Vec<LineRemark>,
    /// Files under `enchantments/` that 10.9 neither archives nor accepts.
    pub must_delete: Vec<String>,
    /// Caps and switches that the first start sets back.
    pub resets: Vec<LineRemark>,
    /// Loot entries that work today and that the strict parser drops.
    pub dropped_loot: Vec<LineRemark>,
    /// Unique items that a `dropWeight` no longer puts among the random drops.
    pub stop_dropping: Vec<LineRemark>,
    /// The further errors and warnings that only 10.9 brings, by rule.
    pub new_findings: BTreeMap<&'static str, usize>,
    #[serde(skip)]
    line_moves: FxHashMap<PathBuf, LineMoves>,
}

fn paths_only<S: Serializer>(changes: &Changes, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(changes.keys().map(|path| display_path(path)))
}

/// What `migrate` is asked to convert.
pub struct MigrateRequest<'a> {
    /// As opened for [`Purpose::Changing`](super::arguments::Purpose::Changing).
    pub projects: &'a [Project<'a>],
}

impl MigrateRequest<'_> {
    /// Converts the selected items in memory. Nothing is written.
    pub fn plan(&self) -> Migration {
        let mut migration = Migration::default();
        for project in self.projects {
            migration.add_project(project);
        }
        migration
    }
}

impl Migration {
    /// Notes that of the planned changes, these were written.
    pub fn set_written(&mut self, written: Changes) {
        self.written = true;
        self.failed_writes = self.changes.len() - written.len();
        self.changes = written;
        let lists = [&mut self.needs_a_person, &mut self.stop_dropping, &mut self.raised_levels];
        for remark in lists.into_iter().flatten() {
            if self.changes.contains_key(&remark.path)
                && let Some(moves) = self.line_moves.get(&remark.path)
            {
                remark.count_in_converted(moves);
            }
        }
    }

    fn add_project(&mut self, project: &Project<'_>) {
        let Project { files, listing, options, .. } = project;
        let older = Server::load(*files, listing, &options.on(PluginVersion::LAST_WITH_MARKERS));
        let newer_options = options.on(PluginVersion::CURRENT);
        let unconverted = Server::load(*files, listing, &newer_options);
        let newer_setup = &unconverted.setup;
        let today = newer_setup.detected.release.as_ref();
        let today = today.map_or(Releases::WITH_MARKERS, |shown| shown.releases);
        for file in unconverted.selected() {
            self.carry_settings(file, today);
        }
        let mut left_for_a_person = FxHashSet::default();
        for file in older.selected() {
            if file.item().is_some() && file.place.is_read_in(Era::Consumables) {
                let open_questions = self.needs_a_person.len();
                self.item_files += 1;
                self.convert(file, &older.setup, newer_setup);
                if self.needs_a_person.len() > open_questions {
                    left_for_a_person.insert(&file.place.path);
                }
            }
        }
        self.note_unread_translation(project, &older);

        let newer =
            Server::load(&Overlay::with_changes(*files, &self.changes), listing, &newer_options);
        let (before, after) = (project.linter(&older), project.linter(&newer));
        for (old, new) in older.files.iter().zip(&newer.files) {
            if left_for_a_person.contains(&old.place.path) {
                continue;
            }
            let mut findings = after.check(new);
            findings.retain(|finding| finding.severity > Severity::Note);
            if !self.note_consequences(old, new, &findings) {
                for finding in
                    FindingDiff::across_rewrite(before.check(old), findings).new_problems()
                {
                    *self.new_findings.entry(finding.rule.name).or_default() += 1;
                }
            }
        }
        for remark in &mut self.needs_a_person {
            if let Some(moves) = self.line_moves.get(&remark.path) {
                remark.count_in_original(moves);
            }
        }
    }

    /// Converts one item file, given how each version would load it.
    pub fn convert(&mut self, file: &File, older: &Setup, newer: &Setup) {
        if let Err((span, why)) = self.try_to_convert(file, older, newer) {
            self.needs_a_person.push(LineRemark::new(file, span, why));
        }
    }

    /// An error is the place and the reason that keep the file as it is.
    fn try_to_convert(
        &mut self,
        file: &File,
        older: &Setup,
        newer: &Setup,
    ) -> Result<(), (Span, &'static str)> {
        // A copy that today's server ignores may be the one that 10.9 picks, so each is read alone.
        let alone = file.with_source(file.source.clone(), older);
        let parsed = yaml::parse(&file.source).ok().filter(|_| file.unreadable().is_none());
        let (document, item) = parsed.zip(alone.item()).ok_or((
            file.syntax_error().map_or(Span::START, |error| error.span),
            "it cannot be read, so it was not converted. `em-items lint` says why",
        ))?;
        let conversion = convert::convert(&file.source, &document.root, item);
        for (span, question) in &conversion.questions {
            self.needs_a_person.push(LineRemark::new(file, *span, question));
        }
        let stops_dropping = item.loads()
            && item.drops_at_random(Era::Markers)
            && !item.drops_at_random(Era::Consumables);
        if stops_dropping && let Some(span) = item.at.loot_weight {
            self.stop_dropping.push(LineRemark::new(file, span, file.source.slice(span)));
        }
        let Some(first_edit) = conversion.edits.first() else { return Ok(()) };
        let converted = file.source.edited(&conversion.edits).ok_or((
            file.source.first_invalid().unwrap_or_default(),
            "it is not saved as UTF-8, so it was not converted. `em-items lint` says what to do",
        ))?;
        let after = file.with_source(converted, newer);
        let is_faithful =
            verify::changes_only_its_target(&file.source, &conversion.edits, &after.source)
                && after.item().is_some_and(|new| {
                    !new.loads() || !item.loads() || is_same_item(item, new, &conversion.raised)
                });
        if !is_faithful {
            return Err((
                first_edit.span,
                "converting it would change something else, so it was left as it is",
            ));
        }
        self.accept(file, &after, &conversion);
        Ok(())
    }

    /// Adds a verified conversion to the changes, the counts and the remarks.
    fn accept(&mut self, file: &File, after: &File, conversion: &Conversion) {
        for &span in &conversion.removed {
            self.removed_entries.push(LineRemark::new(file, span, file.source.slice(span)));
        }
        for &(span, level) in &conversion.raised {
            let message = format!("{} becomes level {level}", code(file.source.slice(span)));
            self.raised_levels.push(LineRemark::new(file, span, message));
        }
        let ConversionCounts { ids, roles, books } = conversion.counts;
        self.counts.ids += ids;
        self.counts.roles += roles;
        self.counts.books += books;
        let reasons = repeat_n("enchantment-id", ids)
            .chain(repeat_n("consumable-section", roles))
            .chain(repeat_n("enchanted-book", books))
            .chain(repeat_n("entry-removed", conversion.removed.len()));
        let change = Change::edit(file.source.bytes(), after.source.bytes(), reasons.collect());
        self.line_moves
            .insert(file.place.path.clone(), LineMoves::of(&file.source, &conversion.edits));
        self.changes.insert(file.place.path.clone(), change);
    }
}

/// Whether the name, lore, role and levels are the same, apart from the levels that were raised.
/// Entries that were already in the new format may join them.
fn is_same_item(old: &Item, new: &Item, raised: &[(Span, i32)]) -> bool {
    let new_levels = new.listed();
    let is_kept = |entry: &Enchantment| {
        let typed = raised.iter().find(|(span, _)| *span == entry.span);
        let level = typed.map_or(entry.level, |(_, level)| *level);
        level < 1 || new_levels.get(&*entry.id) == Some(&level.unsigned_abs())
    };
    let has_raised_tier =
        raised.iter().any(|(_, level)| new.role.and_then(Role::tier) == Some(*level));
    (&old.name, &old.lore) == (&new.name, &new.lore)
        && old
            .role
            .is_none_or(|role| new.role == Some(role) || (role.tier().is_some() && has_raised_tier))
        && (!old.is_book(Era::Markers) || new.is_book(Era::Consumables))
        && old.real_entries().all(is_kept)
}
