//! The settings that count today, and that a later release no longer reads.

use crate::game::Releases;
use crate::server::Server;

/// An edited value that the move would lose.
pub struct LostSetting {
    /// From the EliteMobs folder.
    pub file: String,
    pub line: usize,
    pub key: String,
    /// The key that a fix carries it over to.
    pub newer_key: Option<&'static str>,
}

#[derive(Default)]
pub struct LostSettings {
    pub edited: Vec<LostSetting>,
    /// Texts and buttons, of which we cannot tell whether they were edited: those that a fix carries
    /// over, and the others.
    pub carried_texts: usize,
    pub other_texts: usize,
}

/// What `server`, which is loaded for the later release, no longer reads of what `today`'s do.
pub(super) fn lost(server: &Server, today: Releases) -> LostSettings {
    let mut lost = LostSettings::default();
    for file in server.selected() {
        for old in file.superseded().filter(|old| today.any(old.setting.key.read)) {
            match (old.is_edited, old.free_successor) {
                (Some(true), newer_key) => lost.edited.push(LostSetting {
                    file: file.place.inner.clone(),
                    line: file.source.line_number(old.pair.key_span.start()),
                    key: old.pair.key.clone(),
                    newer_key,
                }),
                (Some(false), _) => {}
                (None, Some(_)) => lost.carried_texts += 1,
                (None, None) => lost.other_texts += 1,
            }
        }
    }
    lost
}
