//! The names and lore that players see, where a translation has a say in them.

use std::collections::BTreeSet;

use super::change::{Change, Subject};
use super::pairs::{Pair, States};
use crate::server::translations::{lore_key, name_key};
use crate::server::{Effective, Kind, Server};

fn shown(server: &Server, kind: Kind, file_name: &str, key: &str) -> Effective {
    if name_key(kind) == Some(key) {
        return server.game_name_of(kind, file_name).as_deref().into();
    }
    let lines =
        |lore: Vec<String>| Effective::List(lore.into_iter().map(Effective::Text).collect());
    server.game_lore_of(kind, file_name).map_or(Effective::Empty, lines)
}

fn file_name_of(change: &Change) -> &str {
    change.site.inner.rsplit('/').next().unwrap_or_default()
}

impl States<'_> {
    /// Puts the changes to translated names and lore in place of those to the files' own, which
    /// players do not see. Every change gets its file's translated name.
    pub(super) fn translate(self, changes: &mut Vec<Change>) {
        let releases = self.servers.map(|server| server.setup.release());
        if (0..2).all(|side| self.servers[side].translation(&releases[side]).is_none()) {
            return;
        }
        let is_translated = |file_name: &str, key: &str| {
            (0..2).any(|side| {
                self.servers[side].translated(file_name, key, &releases[side]).is_some()
            })
        };
        changes.retain(|change| {
            let (kind, Subject::Key(key)) = (change.site.kind, &change.subject) else {
                return true;
            };
            let is_compared_here = [name_key(kind), lore_key(kind)].contains(&Some(key));
            !is_compared_here || !is_translated(file_name_of(change), key)
        });
        for &kind in Kind::ALL.iter().filter(|kind| name_key(**kind).is_some()) {
            for file_name in BTreeSet::from_iter(self.servers[1].index.names(kind)) {
                for key in [name_key(kind), lore_key(kind)].into_iter().flatten() {
                    if is_translated(file_name, key) {
                        changes.extend(self.translated_change(kind, file_name, key));
                    }
                }
            }
        }
        for change in changes {
            let (kind, file_name) = (change.site.kind, file_name_of(change));
            if name_key(kind).is_some_and(|key| is_translated(file_name, key)) {
                change.translated_name = self.servers[1].plain_name_of(kind, file_name);
            }
        }
    }

    fn translated_change(self, kind: Kind, file_name: &str, key: &'static str) -> Option<Change> {
        let [old, new] = self.servers.map(|server| server.index.find(kind, file_name));
        let pair: Pair = [old?.file(), new?.file()];
        let is_translation_wanted = self.servers.iter().any(|server| {
            let id = server.translation_file(&server.setup.release());
            id.is_some_and(|id| server.files[id].place.selected)
        });
        let is_file_wanted = self.files(pair).iter().flatten().any(|file| file.place.selected);
        if !is_translation_wanted && !is_file_wanted {
            return None;
        }
        let site = match pair {
            [None, None] => self.site_at(&format!("{}/{file_name}", kind.path())),
            _ => self.site(pair),
        };
        let values = self.servers.map(|server| shown(server, kind, file_name, key));
        // The server copies a text that we do not hold into the translation.
        let may_be_default = values[0] == Effective::Empty;
        Some(Change { may_be_default, ..Change::between(&site, Subject::Translated(key), values)? })
    }
}
