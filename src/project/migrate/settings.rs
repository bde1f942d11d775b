//! Carries edited settings over to the keys that replaced theirs.

use std::path::Path;

use super::{LineRemark, Migration};
use crate::files::Change;
use crate::game::Releases;
use crate::lint::fix::verify;
use crate::lint::wording::code;
use crate::server::File;
use crate::server::settings::Superseded;
use crate::yaml::Edit;

impl Migration {
    /// Renames the keys of a file that was loaded for the newer release, and lists the edited values
    /// that count on `today`'s releases and have no new key.
    pub(super) fn carry_settings(&mut self, file: &File, today: Releases) {
        let mut edits = Vec::from_iter(file.superseded().filter_map(Superseded::carried_over));
        edits.sort_by_key(|edit: &Edit| edit.span);
        let converted = file.source.edited(&edits).filter(|converted| {
            !edits.is_empty() && verify::changes_only_its_target(&file.source, &edits, converted)
        });
        for old in file.superseded() {
            let (span, name) = (old.pair.key_span, code(&old.pair.key));
            match old.carried_over().filter(|_| converted.is_some()) {
                Some(edit) => {
                    let message = format!("{name} becomes {}", code(&edit.text));
                    self.carried_settings.push(LineRemark::new(file, span, message));
                }
                None if old.is_edited == Some(true) && today.any(old.setting.key.read) => {
                    self.lost_settings.push(LineRemark::new(file, span, name));
                }
                None => {}
            }
        }
        if let Some(converted) = converted {
            let reasons = vec!["setting-renamed"; edits.len()];
            let change = Change::edit(file.source.bytes(), converted.bytes(), reasons);
            self.changes.insert(file.place.path.clone(), change);
        }
    }

    /// How many of the changed files are items.
    pub fn converted_items(&self) -> usize {
        let is_settings =
            |path: &Path| self.carried_settings.iter().any(|remark| remark.path == path);
        self.changes.keys().filter(|path| !is_settings(path)).count()
    }
}
