//! Loot as JSON and CSV. The names of the fields and columns are promised to users.

use serde_json::{Value, json};

use super::CERTAINTIES;
use crate::project::loot::Source;
use crate::report::table::{Cell, Table};
use crate::server::loot::{Difficulty, Drop, DropKey, Gift, Lost, Mimic, Reward};

/// After the source's `file` and `kind`, each is a field of a drop or of what is never given.
#[rustfmt::skip]
const COLUMNS: [&str; 17] = [
    "file", "kind", "reward", "name", "wave", "difficulty", "difficulties", "permission", "chance", "amount",
    "most", "average", "tries_50", "tries_95", "class_loot_entry_chance", "early_build_chance", "reason",
];

fn gift_fields(gift: &Gift) -> Value {
    let reward = match gift.reward {
        Reward::Item => "item",
        Reward::Coins => "coins",
        Reward::Material => "material",
        Reward::Command => "command",
        Reward::Upgrade => "upgrade",
    };
    let name = Some(&gift.name).filter(|name| !name.is_empty());
    json!({"item": gift.item(), "reward": reward, "name": name})
}

/// Adds the fields for a difficulty and a permission, where the figures hold only for those.
pub(in crate::report) fn add_limits(prize: &DropKey, fields: &mut Value) {
    match &prize.difficulty {
        Difficulty::Any => {}
        Difficulty::Id(id) => fields["difficulty"] = json!(id),
        Difficulty::Others => fields["difficulties"] = json!("others"),
        Difficulty::OutsideDungeons => fields["difficulties"] = json!("outside_dungeons"),
    }
    if let Some(permission) = &prize.permission {
        fields["permission"] = json!(permission);
    }
}

fn drop_fields(drop: &Drop) -> Value {
    let mut fields = gift_fields(&drop.prize.gift);
    fields["chance"] = json!(drop.chance());
    fields["amount"] = json!(drop.amounts().0);
    fields["most"] = json!(drop.amounts().1);
    fields["average"] = json!(drop.chance().map(|_| drop.payout.average));
    for (name, certainty) in ["tries_50", "tries_95"].into_iter().zip(CERTAINTIES) {
        fields[name] = json!(drop.tries_for(certainty).map(|tries| tries as u64));
    }
    fields["wave"] = json!(drop.prize.wave);
    add_limits(&drop.prize, &mut fields);
    if drop.is_class_loot {
        fields["class_loot_entry_chance"] = json!(drop.payout.chance);
    }
    if let Some(early) = drop.on_early_builds {
        fields["early_build_chance"] = json!(early.chance);
    }
    fields
}

fn lost_fields(lost: &Lost) -> Value {
    let mut fields = gift_fields(&lost.gift);
    fields["reason"] = json!(lost.obstacle);
    fields
}

/// In brief, a list that was given above is not repeated.
pub(super) fn to_json(source: &Source<'_>, is_brief: bool) -> Value {
    let (giver, place) = (source.giver, &source.file().place);
    let path = |file: usize| source.server.files[file].place.display_path();
    let mimic =
        |own: &Mimic| json!({"boss": own.boss, "chance": own.chance, "is_missing": own.is_missing});
    let mut fields = json!({
        "file": place.display_path(),
        "kind": place.kind.table().id,
        "is_known": giver.is_known,
        "list_from": path(giver.list_file),
        "last_phase": giver.last_phase.map(path),
        "phase_of": giver.phase_of.map(path),
        "mimics": Value::from_iter(giver.mimics.iter().map(mimic)),
    });
    if let Some(first) = source.same_as.filter(|_| is_brief) {
        fields["same_as"] = json!(first.place.display_path());
        fields["never"] = source.lost_besides().map(lost_fields).collect();
        return fields;
    }
    fields["drops"] = source.drops().map(drop_fields).collect();
    fields["never"] = source.lost().map(lost_fields).collect();
    fields
}

pub(super) fn to_csv(sources: &[Source<'_>], is_brief: bool) -> Table {
    let mut table = Table::named(COLUMNS.map(|name| (name, name)));
    let cell = |value: &Value| match value.as_f64() {
        Some(number) => Cell::number(number, String::new()),
        None => value.as_str().map(Cell::text).unwrap_or_default(),
    };
    let never = |lost: &Lost| {
        let mut fields = lost_fields(lost);
        fields["chance"] = json!(0);
        fields
    };
    let mimic = |own: &Mimic| json!({"reward": "mimic", "name": own.boss, "chance": own.chance});
    for source in sources {
        let place = &source.file().place;
        let rows: Vec<Value> = match source.same_as.filter(|_| is_brief) {
            Some(first) => {
                std::iter::once(json!({"reward": "same_as", "name": first.place.display_path()}))
                    .chain(source.lost_besides().map(never))
                    .collect()
            }
            None => (source.drops().map(drop_fields))
                .chain(source.giver.mimics.iter().map(mimic))
                .chain(source.lost().map(never))
                .collect(),
        };
        for fields in rows {
            let own = [Cell::text(place.display_path()), Cell::text(place.kind.table().id)];
            table.row(own.into_iter().chain(COLUMNS[2..].iter().map(|&name| cell(&fields[name]))));
        }
    }
    table
}
