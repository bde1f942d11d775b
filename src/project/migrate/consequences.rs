//! What 10.9 does to a server once its items are converted.

use super::{LineRemark, Migration};
use crate::files::display_path;
use crate::lint::Finding;
use crate::project::Project;
use crate::server::fact::DefinitionFault;
use crate::server::item::{Item, Status};
use crate::server::loot::Reading;
use crate::server::{Fact, File, Server, translations};

impl Migration {
    /// Lists what 10.9 does to one file, given its errors and warnings there.
    /// Returns whether the remarks account for those findings.
    pub(super) fn note_consequences(
        &mut self,
        old: &File,
        new: &File,
        findings: &[Finding],
    ) -> bool {
        let loses_loot = self.note_dropped_loot(new);
        if self.note_enchantment_file(new) {
            return true;
        }
        let is_lost =
            old.item().is_some_and(Item::loads) && new.item().is_some_and(|item| !item.loads());
        let breaks_catalogue = new.facts.iter().any(|fact| matches!(fact, Fact::Definition(_)));
        if is_lost || new.stops_plugin || breaks_catalogue {
            self.note_failure(new, findings)
        } else {
            loses_loot
        }
    }

    /// Lists the loot entries that only the strict parser drops. Returns whether the file has any.
    fn note_dropped_loot(&mut self, file: &File) -> bool {
        let Some(content) = file.as_content().filter(|content| content.enabled) else {
            return false;
        };
        let known = self.dropped_loot.len();
        for entry in &content.loot {
            if entry.strict == Reading::Dropped && entry.lenient.roll().is_some() {
                self.dropped_loot.push(LineRemark::in_converted(
                    file,
                    entry.written.span,
                    &entry.written.text,
                ));
            }
        }
        self.dropped_loot.len() > known
    }

    /// Lists an enchantment's file that 10.9 refuses or resets. Returns whether this is one.
    fn note_enchantment_file(&mut self, file: &File) -> bool {
        for fact in &file.facts {
            match fact {
                Fact::Definition(DefinitionFault::Ancient(_)) => {
                    self.must_delete.push(file.place.display_path())
                }
                Fact::EnchantmentReset { span, changes } => {
                    self.resets.push(LineRemark::in_converted(
                        file,
                        *span,
                        format!("from {changes}"),
                    ));
                }
                _ => continue,
            }
            return true;
        }
        false
    }

    /// Says why 10.9 fails on a file, unless it is an item that this run was not asked to convert.
    /// Returns whether it did.
    fn note_failure(&mut self, file: &File, findings: &[Finding]) -> bool {
        let is_left_out = !file.place.selected
            && file
                .item()
                .is_some_and(|item| matches!(item.status, Status::Rejected | Status::Archived));
        let failure = file.item().and_then(|item| item.at.failure);
        let at_failure = findings
            .iter()
            .find(|finding| failure.is_some_and(|at| at.touches(finding.draft.span)));
        let (span, message) = match at_failure.or(findings.first()) {
            Some(_) if is_left_out => return false,
            Some(Finding { draft, .. }) => {
                (draft.span, format!("in 10.9, {}. {}", draft.message, draft.advice()))
            }
            None => (failure.unwrap_or_default(), "10.9 does not load this item".to_owned()),
        };
        self.needs_a_person.push(LineRemark::in_converted(file, span, message));
        true
    }

    /// Lists the server's language file, if it is in YAML and no CSV stands ready to replace it.
    pub(super) fn note_unread_translation(&mut self, project: &Project<'_>, server: &Server) {
        let Some((request, language)) =
            project.request.as_ref().zip(translations::language_of(server))
        else {
            return;
        };
        let folder = request.folder.path.join(translations::FOLDER);
        let [yaml, csv] = ["yml", "csv"].map(|ending| folder.join(format!("{language}.{ending}")));
        if project.files.is_file(&yaml) && !project.files.is_file(&csv) {
            self.unread_translations.push(display_path(&yaml));
        }
    }
}
