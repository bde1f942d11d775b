//! What other files say about quests.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{FileId, Kind, Server};
use crate::game::kinds::Relation;
use crate::game::kinds::quest::BUILT_IN_MARKERS;
use crate::game::shipped_faults::is_offered_by_built_in;

/// The quests that NPCs with a mistake in them may have been meant to offer.
#[derive(Default)]
pub struct FailedOffers {
    /// Every word in those files, in lower case.
    words: FxHashSet<String>,
    /// Some NPC file could not be read at all.
    has_unreadable: bool,
    /// The entries of `questFileName` that lead nowhere.
    pub unknown_names: Vec<String>,
}

impl FailedOffers {
    fn new(server: &Server) -> FailedOffers {
        let mut failed = FailedOffers::default();
        for (id, npc) in server.each_file().filter(|(_, file)| file.place.kind == Kind::Npc) {
            let has_heirs =
                server.uses_of(id).iter().any(|&at| server.reference(at).is(Relation::Parent));
            if npc.is_switched_off() && !has_heirs {
                continue;
            }
            let mut is_sound = npc.facts.is_empty() && !has_heirs;
            for offer in npc.references.iter().filter(|named| named.is(Relation::OfferedQuest)) {
                let is_known = server.index.resolve(offer).is_some();
                is_sound &= is_known && offer.is_followed;
                if !is_known && !is_offered_by_built_in(offer.name.text()) {
                    failed.unknown_names.push(offer.name.text().to_owned());
                }
            }
            failed.has_unreadable |= npc.unreadable().is_some();
            if !is_sound {
                failed.words.extend(words(npc.source.text()));
            }
        }
        failed
    }

    pub fn may_be_for(&self, file_name: &str) -> bool {
        let stem = file_name.strip_suffix(".yml").unwrap_or(file_name);
        self.has_unreadable || words(stem).all(|word| self.words.contains(&word))
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_lowercase)
}

impl Server {
    pub fn failed_offers(&self) -> &FailedOffers {
        self.index.failed_offers.get_or_init(|| FailedOffers::new(self))
    }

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

    /// The first NPC that lists this quest, and is switched on or passes its list on to one that is.
    pub fn quest_giver(&self, quest: FileId) -> Option<FileId> {
        let release = self.setup.release();
        let offer = self.followed_uses(quest, Relation::OfferedQuest).find(|&at| {
            let (npc, named) = (&self.files[at.file], self.reference(at));
            !npc.is_switched_off() || self.passes_on(npc, named.name.value.span.start(), &release)
        });
        Some(offer?.file)
    }

    /// An NPC that lists or inherits this quest and has a location, so that players can meet it.
    pub fn standing_quest_giver(&self, quest: FileId) -> Option<FileId> {
        let givers = self.index.standing_givers.get_or_init(|| {
            let (release, mut givers) = (self.setup.release(), FxHashMap::default());
            for (id, npc) in self.each_file().filter(|(_, file)| file.place.kind == Kind::Npc) {
                if !npc.is_switched_off() && self.location_count(id) > 0 {
                    let list = self.inherits_from(npc, "questFileName", &release).unwrap_or(id);
                    givers.entry(list).or_insert(id);
                }
            }
            givers
        });
        self.followed_uses(quest, Relation::OfferedQuest)
            .find_map(|at| givers.get(&at.file).copied())
    }
}
