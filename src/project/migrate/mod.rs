//! Converts items to the format of 10.9, and works out what else the upgrade does to a server.

mod convert;
mod remark;

use std::collections::BTreeMap;
use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

pub use convert::Tally;
use remark::LineMoves;
pub use remark::Remark;

use super::Project;
use crate::files::{Change, Changes, Overlay, display_path};
use crate::game::{Era, PluginVersion};
use crate::lint::fix::verify;
use crate::lint::wording::code;
use crate::lint::{Finding, Severity};
use crate::server::fact::DefinitionFault;
use crate::server::item::{Item, Role, Status};
use crate::server::loot::Reading;
use crate::server::translations;
use crate::server::{Fact, File, Server, Setup};
use crate::yaml::{self, Span};

#[derive(Default)]
pub struct Migration {
    pub changes: Changes,
    pub item_files: usize,
    pub tally: Tally,
    pub removed_entries: Vec<Remark>,
    /// Levels that today's server reads as 1, and that are converted as they were typed.
    pub raised_levels: Vec<Remark>,
    /// Translations in YAML, which 10.9 does not read.
    pub unread_translations: Vec<String>,
    pub needs_a_person: Vec<Remark>,
    /// Files under `enchantments/` that 10.9 neither archives nor accepts.
    pub must_delete: Vec<String>,
    pub resets: Vec<Remark>,
    /// Loot entries that work today and that the strict parser drops.
    pub dropped_loot: Vec<Remark>,
    /// Unique items that a `dropWeight` no longer puts among the random drops.
    pub stop_dropping: Vec<Remark>,
    /// The further errors and warnings that only 10.9 brings, by rule.
    pub new_findings: BTreeMap<&'static str, usize>,
    line_moves: FxHashMap<PathBuf, LineMoves>,
}

impl Migration {
    /// Adds one folder. Nothing is written.
    pub fn add(&mut self, project: &Project<'_>) {
        let Project { files, listing, options, .. } = project;
        let older = Server::load(*files, listing, &options.on(PluginVersion::LAST_WITH_MARKERS));
        let newer_options = options.on(PluginVersion::CURRENT);
        let newer_setup = Server::load(*files, listing, &newer_options).setup;
        let mut asked = FxHashSet::default();
        for file in older
            .selected()
            .filter(|file| file.item().is_some() && file.place.is_read_in(Era::Consumables))
        {
            let open_questions = self.needs_a_person.len();
            self.item_files += 1;
            self.convert(file, &older.setup, &newer_setup);
            asked.extend((self.needs_a_person.len() > open_questions).then_some(&file.place.path));
        }
        self.unread_translations.extend(unread_translation(project, &older));
        let newer =
            Server::load(&Overlay::with_changes(*files, &self.changes), listing, &newer_options);
        let (before, after) = (project.linter(&older), project.linter(&newer));
        for (old, new) in
            older.files.iter().zip(&newer.files).filter(|(old, _)| !asked.contains(&old.place.path))
        {
            let serious = |finding: &Finding| finding.severity > Severity::Note;
            let findings: Vec<Finding> = after.check(new).into_iter().filter(serious).collect();
            if !self.note_consequences(old, new, &findings) {
                let known: Vec<Finding> = before.check(old).into_iter().filter(serious).collect();
                for finding in findings
                    .iter()
                    .filter(|own| known.iter().all(|old| old.rule.name != own.rule.name))
                {
                    *self.new_findings.entry(finding.rule.name).or_default() += 1;
                }
            }
        }
    }

    /// Makes the remarks' lines count in the files as they are now. Call it after any writing.
    pub fn renumber(&mut self, is_written: bool) {
        for remark in self
            .needs_a_person
            .iter_mut()
            .chain(&mut self.stop_dropping)
            .chain(&mut self.raised_levels)
        {
            if let Some(moves) = self.line_moves.get(&remark.path) {
                remark.renumber(moves, is_written && self.changes.contains_key(&remark.path));
            }
        }
    }

    /// Converts one item file, given how each version would load it.
    pub fn convert(&mut self, file: &File, older: &Setup, newer: &Setup) {
        // A copy that today's server ignores may be the one that 10.9 picks, so each is read alone.
        let alone = file.with_source(file.source.clone(), older);
        let parsed = yaml::parse(&file.source).ok().filter(|_| file.unreadable().is_none());
        let Some((document, item)) = parsed.zip(alone.item()) else {
            let at = file.syntax_error().map_or(Span::START, |error| error.span);
            return self.needs_a_person.push(Remark::new(
                file,
                at,
                "it cannot be read, so it was not converted. `em-items lint` says why",
            ));
        };
        let conversion = convert::convert(&file.source, &document.root, item);
        self.needs_a_person
            .extend(conversion.questions.iter().map(|(at, text)| Remark::new(file, *at, text)));
        let stops_dropping =
            item.drops_at_random(Era::Markers) && !item.drops_at_random(Era::Consumables);
        let weight = item.at.loot_weight.filter(|_| stops_dropping && item.loads());
        self.stop_dropping.extend(weight.map(|at| Remark::new(file, at, file.source.slice(at))));
        if conversion.edits.is_empty() {
            return;
        }
        let Some(converted) = file.source.edited(&conversion.edits) else {
            let why = "it is not saved as UTF-8, so it was not converted. `em-items lint` says what to do";
            let at = file.source.first_invalid().unwrap_or_default();
            return self.needs_a_person.push(Remark::new(file, at, why));
        };
        let after = file.with_source(converted, newer);
        let is_faithful =
            verify::changes_only_its_target(&file.source, &conversion.edits, &after.source)
                && after.item().is_some_and(|new| {
                    !new.loads() || !item.loads() || is_same_item(item, new, &conversion.raised)
                });
        if !is_faithful {
            let at = conversion.edits[0].span;
            return self.needs_a_person.push(Remark::new(
                file,
                at,
                "converting it would change something else, so it was left as it is",
            ));
        }
        self.removed_entries.extend(
            conversion.removed.iter().map(|&at| Remark::new(file, at, file.source.slice(at))),
        );
        for &(at, level) in &conversion.raised {
            let text = format!("{} becomes level {level}", code(file.source.slice(at)));
            self.raised_levels.push(Remark::new(file, at, text));
        }
        self.tally.ids += conversion.tally.ids;
        self.tally.roles += conversion.tally.roles;
        self.tally.books += conversion.tally.books;
        let Tally { ids, roles, books } = conversion.tally;
        let counted = [
            ("enchantment-id", ids),
            ("consumable-section", roles),
            ("enchanted-book", books),
            ("entry-removed", conversion.removed.len()),
        ];
        let reasons =
            counted.into_iter().flat_map(|(reason, count)| std::iter::repeat_n(reason, count));
        let change = Change::edit(file.source.bytes(), after.source.bytes(), reasons.collect());
        let moves = LineMoves::of(&file.source, &conversion.edits);
        self.line_moves.insert(file.place.path.clone(), moves);
        self.changes.insert(file.place.path.clone(), change);
    }

    /// Returns whether the file's findings under 10.9 are now accounted for.
    fn note_consequences(&mut self, old: &File, new: &File, findings: &[Finding]) -> bool {
        let loot = new
            .as_content()
            .filter(|content| content.enabled)
            .map_or(&[][..], |content| &content.loot);
        let dropped = loot
            .iter()
            .filter(|entry| entry.strict == Reading::Dropped && entry.lenient.roll().is_some());
        let known = self.dropped_loot.len();
        self.dropped_loot.extend(
            dropped.map(|entry| Remark::in_converted(new, entry.written.span, &entry.written.text)),
        );
        for fact in &new.facts {
            match fact {
                Fact::Definition(DefinitionFault::Ancient(_)) => {
                    self.must_delete.push(new.place.display_path())
                }
                Fact::EnchantmentReset { span, changes } => {
                    self.resets.push(Remark::in_converted(new, *span, format!("from {changes}")))
                }
                _ => continue,
            }
            return true;
        }
        let is_lost =
            old.item().is_some_and(Item::loads) && new.item().is_some_and(|item| !item.loads());
        let breaks_catalogue = new.facts.iter().any(|fact| matches!(fact, Fact::Definition(_)));
        if !(is_lost || new.stops_plugin || breaks_catalogue) {
            return self.dropped_loot.len() > known;
        }
        // Files outside the paths that were named are not this run's to convert.
        let is_left_out = !new.place.selected
            && new
                .item()
                .is_some_and(|item| matches!(item.status, Status::Rejected | Status::Archived));
        let failure = new.item().and_then(|item| item.at.failure);
        let cause = findings
            .iter()
            .find(|own| failure.is_some_and(|at| at.touches(own.draft.span)))
            .or(findings.first());
        match cause {
            Some(_) if is_left_out => return false,
            Some(own) => self.needs_a_person.push(Remark::in_converted(
                new,
                own.draft.span,
                format!("in 10.9, {}. {}", own.draft.message, own.draft.advice()),
            )),
            None => self.needs_a_person.push(Remark::in_converted(
                new,
                failure.unwrap_or_default(),
                "10.9 does not load this item",
            )),
        }
        true
    }
}

/// The server's language file, if it is in YAML and no CSV stands ready to replace it.
fn unread_translation(project: &Project<'_>, server: &Server) -> Option<String> {
    let folder = project.request.as_ref()?.folder.path.join(translations::FOLDER);
    let language = translations::language_of(server)?;
    let [yaml, csv] = ["yml", "csv"].map(|ending| folder.join(format!("{language}.{ending}")));
    (project.files.is_file(&yaml) && !project.files.is_file(&csv)).then(|| display_path(&yaml))
}

/// Whether the name, lore, role and levels are the same, apart from the levels that were raised.
/// Entries that were already in the new format may join them.
fn is_same_item(old: &Item, new: &Item, raised: &[(Span, i32)]) -> bool {
    let new_levels = new.listed();
    let is_kept = |entry: &crate::server::item::Enchantment| {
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
