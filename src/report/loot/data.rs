//! Loot as JSON and CSV. The names of the fields and columns are promised to users.

use std::collections::BTreeMap;

use serde::Serialize;

use super::CERTAINTIES;
use super::words::game_name;
use crate::engine::tries_for;
use crate::project::loot::{DungeonLoot, LootResult, Source};
use crate::report::fields::csv_row;
use crate::report::table::{Cell, Table};
use crate::server::File;
use crate::server::loot::income::{
    DifficultyIncome, Earning, Income, PlayerChoice, Repeat, SpecialChance, Try,
};
use crate::server::loot::{Difficulty, Drop, Loot, Lost, NeverGiven, Reward};
use crate::server::{FileId, Kind, Server};

/// After the source's `file` and `kind`, each is a field of a drop or of what is never given.
#[rustfmt::skip]
const COLUMNS: [&str; 31] = [
    "file", "kind", "reward", "name", "wave", "difficulty", "difficulties", "permission", "chance", "amount",
    "most", "average", "tries_50", "tries_95", "class_loot_entry_chance", "early_build_chance", "reason",
    "difficulty_name", "group_loot", "min_level", "max_level",
    "special_loot", "dungeon", "per", "player_level", "income_coins", "income_books", "income_tickets",
    "repeat_kind", "repeat_minutes", "repeat_locations",
];

#[derive(Serialize)]
pub(super) struct LootJson<'a> {
    player: PlayerChoice,
    sources: Vec<SourceJson<'a>>,
    dungeons: Vec<DungeonJson<'a>>,
    /// Of the first server.
    special_loot_shares: Option<&'a BTreeMap<String, f64>>,
    unread: Vec<String>,
    depends_on_release: Vec<String>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct DungeonJson<'a> {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_name: Option<String>,
    #[serde(flatten)]
    earning: Option<&'a Earning>,
}

#[derive(Serialize)]
struct SourceJson<'a> {
    file: String,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    game_name: Option<String>,
    dungeon: Option<&'a str>,
    #[serde(flatten)]
    earning: &'a Earning,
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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    special_loot: bool,
}

#[derive(Serialize)]
struct LostJson<'a> {
    #[serde(flatten)]
    loot: GiftJson<'a>,
    reason: NeverGiven,
}

/// When and for whom a drop's figures hold.
#[derive(Default, Serialize)]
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
        special_loot: false,
    }
}

fn special_json<'a>(server: &Server, &(item, special): &(&'a str, SpecialChance)) -> DropJson<'a> {
    let [tries_50, tries_95] = CERTAINTIES.map(|it| Some(tries_for(special.chance, it) as u64));
    DropJson {
        loot: GiftJson { item: Some(item), reward: "item", name: Some(item) },
        game_name: server.plain_name_of(Kind::Item, item),
        chance: Some(special.chance),
        amount: 1,
        most: special.most.into(),
        average: Some(special.average),
        tries_50,
        tries_95,
        conditions: Conditions::default(),
        class_loot_entry_chance: None,
        early_build_chance: None,
        special_loot: true,
    }
}

fn lost_json(lost: &Lost) -> LostJson<'_> {
    LostJson { loot: loot_json(&lost.loot), reason: lost.obstacle }
}

/// In brief, a list that was given above is not repeated.
fn source_json<'a>(source: &'a Source<'_>, is_brief: bool) -> SourceJson<'a> {
    let (loot, place) = (source.giver, &source.file().place);
    let path = |file: FileId| source.server.files[file].place.display_path();
    let special = source.special.iter().map(|special| special_json(source.server, special));
    let (gives, never) = match source.same_as.filter(|_| is_brief && source.special.is_empty()) {
        Some(first) => (
            Gives::SameAs(first.place.display_path()),
            source.lost_besides().map(lost_json).collect(),
        ),
        None => (
            Gives::Drops(
                source.drops().map(|drop| drop_json(source.server, drop)).chain(special).collect(),
            ),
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
        earning: &source.earning,
        is_known: loot.is_known,
        list_from: path(loot.list_file),
        last_phase: loot.last_phase.map(path),
        phase_of: loot.phase_of.map(path),
        mimics: mimics.collect(),
        gives,
        never,
    }
}

pub(super) fn to_json<'a>(report: &'a LootResult<'_>) -> LootJson<'a> {
    let is_brief = report.has_too_many_copies();
    let paths = |files: &[&File]| files.iter().map(|file| file.place.display_path()).collect();
    let dungeon_json = |place: &'a DungeonLoot<'_>| {
        let (server, package) = (place.earnings.server, place.dungeon.package);
        DungeonJson {
            file: server.files[package].place.display_path(),
            game_name: server.plain_name(&server.files[package]),
            earning: place.earnings.of(package),
        }
    };
    LootJson {
        player: report.player,
        dungeons: report.dungeons.iter().map(dungeon_json).collect(),
        special_loot_shares: report.servers.first().map(|it| &it.special_loot_bosses().shares),
        warnings: super::doubts(report).collect(),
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
    Income {
        reward: &'static str,
        dungeon: Option<&'a str>,
        difficulty: Option<&'a str>,
        difficulty_name: Option<&'a str>,
        per: Try,
        player_level: Option<i32>,
        income: Income,
        repeat: Repeat,
    },
}

/// One row for each difficulty where they differ, and else one.
fn income_rows<'a>(earning: &'a Earning, dungeon: Option<&'a str>) -> Vec<CsvRow<'a>> {
    let Earning { per, player_level, repeat, .. } = *earning;
    let row = |income, on: Option<&'a DifficultyIncome>| CsvRow::Income {
        reward: "income",
        dungeon,
        difficulty: on.and_then(|difficulty| difficulty.id.as_deref()),
        difficulty_name: on.map(|difficulty| difficulty.name.as_str()),
        per,
        player_level,
        income,
        repeat,
    };
    match &earning.by_difficulty[..] {
        [] => vec![row(earning.income, None)],
        all => all.iter().map(|difficulty| row(difficulty.income, Some(difficulty))).collect(),
    }
}

pub(super) fn to_csv(report: &LootResult<'_>) -> Table {
    let mut table = Table::named(COLUMNS.map(|name| (name, name)));
    let json = to_json(report);
    for source in &json.sources {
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
        for row in income_rows(source.earning, source.dungeon) {
            add(row);
        }
    }
    for dungeon in &json.dungeons {
        for row in dungeon.earning.iter().flat_map(|run| income_rows(run, None)) {
            let place = [Cell::text(&dungeon.file), Cell::text("dungeon")];
            table.row(place.into_iter().chain(csv_row(&COLUMNS[2..], &row)));
        }
    }
    table
}
