//! The difficulties of instanced dungeons, and which of them a `difficultyID` means.

use super::reach::Reach;
use super::{Dungeon, Dungeons, ReachId};
use crate::game::{Behaviour, formatting};
use crate::server::{Server, Values};
use crate::yaml::{Map, Node, Scalar};

/// Ids ignore case, words such as `hard` stand for numbers, and an id that is left out follows the name.
pub(super) const DIFFICULTY_WORDS: Behaviour = Behaviour::since(10, 9, 0);
/// No menu has more slots.
const MOST_DIFFICULTIES: usize = 54;

/// An entry of a package's `difficulties`.
#[derive(Clone, Debug)]
pub struct DungeonDifficulty {
    /// As players see it, without colours.
    pub name: String,
    /// What `difficultyID` is compared with. Without one, every loot entry rolls.
    pub id: Option<String>,
    /// As written.
    pub level_sync: Option<String>,
    pub written_name: Scalar,
    /// The earlier entry with the same name, which the plugin takes in its place.
    pub hidden_by: Option<usize>,
    /// Its name or id is `easy` or `medium`.
    is_easier: bool,
}

/// The id that a word stands for. `hard` is the third where the dungeon has an easy or medium one.
fn id_of_word(written: &str, has_easier: bool) -> String {
    let word = written.to_lowercase();
    match word.as_str() {
        "normal" | "easy" => "0",
        "medium" => "1",
        "hard" if !has_easier => "1",
        "hard" | "mythic" => "2",
        _ => return word,
    }
    .to_owned()
}

fn is_easier_word(text: &str) -> bool {
    ["easy", "medium"].iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// The difficulties that a package lists, without those that have no name.
pub fn difficulties_of(package: Values<'_>) -> Vec<DungeonDifficulty> {
    let text = |entry: &Map, key| Some(entry.get(key)?.node.to_text().into_owned());
    let listed = package.list("difficulties").iter().take(MOST_DIFFICULTIES);
    let mut difficulties: Vec<DungeonDifficulty> = Vec::new();
    for entry in listed.filter_map(Node::as_map) {
        let Some(written_name) = entry.get("name").map(|name| name.node.scalar()) else { continue };
        let (name, id) = (formatting::strip(&written_name.text), text(entry, "id"));
        difficulties.push(DungeonDifficulty {
            is_easier: is_easier_word(&name) || id.as_deref().is_some_and(is_easier_word),
            name,
            id,
            level_sync: text(entry, "levelSync"),
            hidden_by: difficulties.iter().position(|it| it.written_name.text == written_name.text),
            written_name,
        });
    }
    if !difficulties.is_empty() && package.release.does(DIFFICULTY_WORDS) {
        let has_easier = has_easier(&difficulties);
        for difficulty in &mut difficulties {
            let written = difficulty.id.as_ref().unwrap_or(&difficulty.name);
            difficulty.id = Some(id_of_word(written, has_easier));
        }
    }
    difficulties
}

fn has_easier(difficulties: &[DungeonDifficulty]) -> bool {
    difficulties.iter().any(|difficulty| difficulty.is_easier)
}

/// The runs of instanced dungeons in which players meet some boss or chest.
#[derive(Clone, Copy)]
pub struct Runs<'a> {
    map: &'a Dungeons,
    reach: &'a Reach,
}

impl Server {
    pub fn runs(&self, reach: ReachId) -> Runs<'_> {
        let map = self.dungeon_map();
        Runs { map, reach: map.reaches.get(reach) }
    }
}

impl<'a> Runs<'a> {
    pub fn dungeons(self) -> impl Iterator<Item = &'a Dungeon> {
        self.reach.dungeons.iter().map(move |&index| &self.map.all[index])
    }

    /// Those that players can pick, in all the dungeons.
    pub fn difficulties(self) -> impl Iterator<Item = &'a DungeonDifficulty> {
        let all = self.dungeons().flat_map(|dungeon| &dungeon.difficulties);
        all.filter(|difficulty| difficulty.hidden_by.is_none())
    }

    /// Whether it is met in runs and nowhere else, and we know all their difficulties.
    pub fn is_confined(self) -> bool {
        !self.reach.is_elsewhere
            && self.dungeons().any(|dungeon| dungeon.is_enabled)
            && self.dungeons().all(|dungeon| !dungeon.difficulties.is_empty())
    }

    fn id_in(self, dungeon: Option<&Dungeon>, written: &str) -> String {
        match self.map.knows_words {
            true => id_of_word(written, dungeon.is_some_and(|it| has_easier(&it.difficulties))),
            false => written.to_owned(),
        }
    }

    /// The id that a `difficultyID` stands for.
    pub fn id_of(self, written: &str) -> String {
        let is_its_dungeon = |dungeon: &&Dungeon| self.matches_in(dungeon, written);
        match self.dungeons().find(is_its_dungeon).or(self.dungeons().next()) {
            // What `hard` means depends on the dungeon.
            None if written.eq_ignore_ascii_case("hard") => written.to_owned(),
            dungeon => self.id_in(dungeon, written),
        }
    }

    /// A hidden difficulty counts too: its name is the mistake, and not the entries for it.
    fn matches_in(self, dungeon: &Dungeon, written: &str) -> bool {
        let id = Some(self.id_in(Some(dungeon), written));
        dungeon.difficulties.iter().any(|difficulty| difficulty.id == id)
    }

    /// Whether some difficulty has this `difficultyID`.
    pub fn has(self, written: &str) -> bool {
        self.dungeons().any(|dungeon| self.matches_in(dungeon, written))
    }

    /// Whether a loot entry with this `difficultyID` is certainly never rolled.
    pub fn never_rolls(self, written: &str) -> bool {
        self.is_confined()
            && self.difficulties().all(|difficulty| difficulty.id.is_some())
            && !self.has(written)
    }

    /// What players call the difficulties with this id, or those without one: `hard or deadly`.
    pub fn name_of(self, id: Option<&str>) -> Option<String> {
        let mut names: Vec<&str> = Vec::new();
        for difficulty in self.difficulties().filter(|difficulty| difficulty.id.as_deref() == id) {
            if !names.contains(&difficulty.name.as_str()) {
                names.push(&difficulty.name);
            }
        }
        (!names.is_empty()).then(|| names.join(" or "))
    }
}
