//! What other files say about quests.

use rustc_hash::FxHashSet;

use super::{FileId, Kind, Server};
use crate::game::kinds::Relation;
use crate::game::kinds::quest::BUILT_IN_MARKERS;

impl Server {
    /// The permissions that finishing some quest gives.
    pub fn quest_markers(&self) -> &FxHashSet<String> {
        self.index.quest_markers.get_or_init(|| {
            let release = self.setup.release();
            let mut markers = FxHashSet::from_iter(BUILT_IN_MARKERS.map(str::to_owned));
            for quest in self.files.iter().filter(|file| file.place.kind == Kind::Quest) {
                if let Some(values) = quest.values(&release) {
                    markers.extend(values.text("questLockoutPermission").map(Into::into));
                }
            }
            markers
        })
    }

    /// The first NPC that is switched on and offers this quest.
    pub fn quest_giver(&self, quest: FileId) -> Option<FileId> {
        let offer = self.uses_of(quest).iter().find(|&&at| {
            let named = self.reference(at);
            named.is_followed
                && named.is(Relation::OfferedQuest)
                && !self.files[at.file].is_switched_off()
        });
        Some(offer?.file)
    }
}
