//! Loot as JSON and CSV. The names of the fields and columns are promised to users.

use serde::Serialize;

use super::CERTAINTIES;
use super::words::game_name;
use crate::project::loot::{LootReport, Source};
use crate::report::fields::csv_row;
use crate::report::table::{Cell, Table};
use crate::server::File;
use crate::server::loot::{Difficulty, Drop, Loot, Lost, NeverGiven, Reward};
use crate::server::{FileId, Server};

/// After the source's `file` and `kind`, each is a field of a drop or of what is never given.
#[rustfmt::skip]
const COLUMNS: [&str; 21] = [
    "file", "kind", "reward", "name", "wave", "difficulty", "difficulties", "permission", "chance", "amount",
    "most", "average", "tries_50", "tries_95", "class_loot_entry_chance", "early_build_chance", "reason",
    "difficulty_name", "group_loot", "min_level", "max_level",
];

#[derive(Serialize)]
pub(super) struct LootJson<'a> {
    sources: Vec<SourceJson<'a>>,
    unread: Vec<String>,
    depends_on_release: Vec<String>,
}

#[derive(Serialize)]
struct SourceJson<'a> {
    file: String,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_name: Option<String>,
    dungeon: Option<&'a str>,
    is_known: bool,
    list_from: String,
    last_phase: Option<String>,
    phase_of: Option<String>,
    mimics: Vec<MimicJson<'a>>,
    #[serde(flatten)]
    gives: Gives<'a>,
    never: Vec<LostJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Gives<'a> {
    Drops(Vec<DropJson<'a>>),
    /// What this earlier source gives.
    SameAs(String),
}

#[derive(Serialize)]
struct MimicJson<'a> {
    boss: &'a str,
    chance: f64,
    is_missing: bool,
}

#[derive(Serialize)]
struct GiftJson<'a> {
    item: Option<&'a str>,
    reward: &'static str,
    name: Option<&'a str>,
}

#[derive(Serialize)]
struct DropJson<'a> {
    #[serde(flatten)]
    loot: GiftJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_name: Option<String>,
    chance: Option<f64>,
    amount: u64,
    most: u64,
    average: Option<f64>,
    tries_50: Option<u64>,
    tries_95: Option<u64>,
    #[serde(flatten)]
    conditions: Conditions<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    class_loot_entry_chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    early_build_chance: Option<f64>,
}

#[derive(Serialize)]
struct LostJson<'a> {
    #[serde(flatten)]
    loot: GiftJson<'a>,
    reason: NeverGiven,
}

/// When and for whom a drop's figures hold.
#[derive(Serialize)]
pub(in crate::report) struct Conditions<'a> {
    wave: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty_name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulties: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    group_loot: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    min_level: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_level: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    permission: Option<&'a str>,
}

impl<'a> Conditions<'a> {
    pub fn of(drop: &'a Drop) -> Conditions<'a> {
        let key = &drop.key;
        let (difficulty, difficulties) = match &key.difficulty {
            Difficulty::Any => (None, None),
            Difficulty::Id(id) => (Some(&**id), None),
            Difficulty::Others => (None, Some("others")),
            Difficulty::OutsideDungeons => (None, Some("outside_dungeons")),
        };
        Conditions {
            wave: key.wave,
            difficulty,
            difficulty_name: drop.difficulty_name.as_deref(),
            difficulties,
            group_loot: drop.is_group_loot,
            min_level: drop.player_levels.map(|levels| levels.min),
            max_level: drop.player_levels.map(|levels| levels.max),
            permission: key.permission.as_deref(),
        }
    }
}

fn loot_json(loot: &Loot) -> GiftJson<'_> {
    let reward = match loot.reward {
        Reward::Item => "item",
        Reward::Coins => "coins",
        Reward::Material => "material",
        Reward::Command => "command",
        Reward::Upgrade => "upgrade",
    };
    GiftJson { item: loot.item(), reward, name: Some(&*loot.name).filter(|name| !name.is_empty()) }
}

fn drop_json<'a>(server: &Server, drop: &'a Drop) -> DropJson<'a> {
    let (amount, most) = drop.amounts();
    let [tries_50, tries_95] = CERTAINTIES.map(|certainty| Some(drop.tries_for(certainty)? as u64));
    DropJson {
        loot: loot_json(&drop.key.loot),
        game_name: game_name(server, &drop.key.loot),
        chance: drop.chance(),
        amount,
        most,
        average: drop.chance().map(|_| drop.payout.average),
        tries_50,
        tries_95,
        conditions: Conditions::of(drop),
        class_loot_entry_chance: drop.is_class_loot.then_some(drop.payout.chance),
        early_build_chance: drop.on_early_builds.map(|early| early.chance),
    }
}

fn lost_json(lost: &Lost) -> LostJson<'_> {
    LostJson { loot: loot_json(&lost.loot), reason: lost.obstacle }
}

/// In brief, a list that was given above is not repeated.
fn source_json<'a>(source: &Source<'a>, is_brief: bool) -> SourceJson<'a> {
    let (loot, place) = (source.giver, &source.file().place);
    let path = |file: FileId| source.server.files[file].place.display_path();
    let (gives, never) = match source.same_as.filter(|_| is_brief) {
        Some(first) => (
            Gives::SameAs(first.place.display_path()),
            source.lost_besides().map(lost_json).collect(),
        ),
        None => (
            Gives::Drops(source.drops().map(|drop| drop_json(source.server, drop)).collect()),
            source.lost().map(lost_json).collect(),
        ),
    };
    let mimics = loot.mimics.iter().map(|mimic| MimicJson {
        boss: &mimic.boss,
        chance: mimic.chance,
        is_missing: mimic.is_missing,
    });
    SourceJson {
        file: place.display_path(),
        kind: place.kind.table().id,
        game_name: source.server.plain_name(source.file()),
        dungeon: source
            .server
            .dungeon_of(loot.file)
            .map(|dungeon| source.server.files[dungeon.package].place.file_name()),
        is_known: loot.is_known,
        list_from: path(loot.list_file),
        last_phase: loot.last_phase.map(path),
        phase_of: loot.phase_of.map(path),
        mimics: mimics.collect(),
        gives,
        never,
    }
}

pub(super) fn to_json<'a>(report: &LootReport<'a>) -> LootJson<'a> {
    let is_brief = report.has_too_many_copies();
    let paths = |files: &[&File]| files.iter().map(|file| file.place.display_path()).collect();
    LootJson {
        sources: report.sources.iter().map(|source| source_json(source, is_brief)).collect(),
        unread: paths(&report.unread),
        depends_on_release: paths(&report.depends_on_release),
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum CsvRow<'a> {
    Drop(&'a DropJson<'a>),
    Never {
        #[serde(flatten)]
        lost: &'a LostJson<'a>,
        chance: f64,
    },
    Other {
        reward: &'static str,
        name: &'a str,
        chance: Option<f64>,
    },
}

pub(super) fn to_csv(report: &LootReport<'_>) -> Table {
    let mut table = Table::named(COLUMNS.map(|name| (name, name)));
    for source in to_json(report).sources {
        let mut add = |row: CsvRow<'_>| {
            let place = [Cell::text(&source.file), Cell::text(source.kind)];
            table.row(place.into_iter().chain(csv_row(&COLUMNS[2..], &row)));
        };
        match &source.gives {
            Gives::SameAs(name) => add(CsvRow::Other { reward: "same_as", name, chance: None }),
            Gives::Drops(drops) => {
                for drop in drops {
                    add(CsvRow::Drop(drop));
                }
                for &MimicJson { boss, chance, .. } in &source.mimics {
                    add(CsvRow::Other { reward: "mimic", name: boss, chance: Some(chance) });
                }
            }
        }
        for lost in &source.never {
            add(CsvRow::Never { lost, chance: 0.0 });
        }
    }
    table
}
