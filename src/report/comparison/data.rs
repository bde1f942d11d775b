//! A comparison as JSON and CSV. The names of fields and columns are promised to users.

use serde_json::{Value, json};

use super::Review;
use super::wording::{gift_name, row, why_not_compared};
use crate::engine::Roll;
use crate::files::display_path;
use crate::lint::Finding;
use crate::project::compare::{Asset, Effect, Measure, Subject};
use crate::report::findings::as_json;
use crate::report::table::{Cell, Table};
use crate::server::Kind;
use crate::server::loot::Difficulty;

fn kind_and_subject(effect: &Effect) -> (&'static str, &str) {
    match &effect.subject {
        Subject::Folder => ("file", "folder"),
        Subject::Starts => ("file", "plugin_starts"),
        Subject::File => ("file", "status"),
        Subject::Asset(Asset::Script) => ("file", "script"),
        Subject::Asset(Asset::Translation) => ("file", "translation"),
        Subject::Asset(Asset::Bulk) => ("file", "content"),
        Subject::SharedDrops(_) => ("shared_loot", "list"),
        Subject::Release => ("setting", "elitemobs"),
        Subject::Status => ("item", "status"),
        Subject::Obtainable => ("item", "obtainable"),
        Subject::Enchantment(id) => ("item", id),
        Subject::Weight => ("item", "weight"),
        Subject::Key(path) if effect.site.kind == Kind::Item => ("item", path),
        Subject::Key(path) => ("setting", path),
        Subject::Drop(drop) => ("loot", gift_name(&drop.prize)),
        Subject::Odds(Measure::Survival, _) => ("odds", "survival"),
        Subject::Odds(Measure::CoinsPerFinishedItem, _) => ("odds", "coins_per_finished_item"),
        Subject::Odds(Measure::Price, _) => ("odds", "price"),
        Subject::Odds(Measure::Success, _) => ("odds", "success"),
        Subject::Odds(Measure::Critical, _) => ("odds", "critical"),
        Subject::Odds(Measure::Challenge, _) => ("odds", "challenge"),
    }
}

/// What tells the changes of one file and subject apart.
fn particulars(subject: &Subject) -> Value {
    match subject {
        Subject::Drop(drop) => {
            let [before, after] =
                drop.amounts.map(|range| range.map(|(min, max)| json!({"min": min, "max": max})));
            let difficulty = match &drop.prize.difficulty {
                Difficulty::Any => None,
                Difficulty::OutsideDungeons => Some("outside_dungeons"),
                Difficulty::Others => Some("others"),
                Difficulty::Id(id) => Some(id.as_str()),
            };
            json!({
                "amount": {"before": before, "after": after},
                "wave": drop.prize.wave,
                "difficulty": difficulty,
                "permission": drop.prize.permission,
                "class_loot": drop.is_class_loot,
            })
        }
        Subject::Odds(_, purchase) => {
            let roll = purchase.roll.map(|roll| if roll == Roll::Old { "old" } else { "menu" });
            json!({"weight": purchase.weight, "ticket": purchase.ticket, "roll": roll})
        }
        Subject::SharedDrops(count) => json!({"count": count}),
        _ => Value::Null,
    }
}

fn change(effect: &Effect) -> Value {
    let (kind, subject) = kind_and_subject(effect);
    let mut change = json!({
        "kind": kind,
        "file": effect.site.shown,
        "subject": subject,
        "before": effect.before,
        "after": effect.after,
    });
    if let (Value::Object(change), Value::Object(more)) =
        (&mut change, particulars(&effect.subject))
    {
        change.extend(more);
    }
    change
}

pub(super) fn json(review: &Review<'_>) -> String {
    let changes = |may_be_default: bool| -> Vec<Value> {
        review
            .effects()
            .filter(|effect| effect.may_be_default == may_be_default)
            .map(change)
            .collect()
    };
    let folders = review.comparisons.iter().map(|comparison| {
        let version = comparison.setup().map(|setup| setup.version.to_string());
        json!({"path": display_path(&comparison.folder), "elitemobs": version, "files": comparison.file_count()})
    });
    let not_compared = review
        .not_compared()
        .map(|gap| json!({"file": gap.site.shown, "reason": why_not_compared(&gap.reason)}));
    crate::report::json::to_text(&json!({
        "old": review.old,
        "new": review.new,
        "folders": folders.collect::<Vec<_>>(),
        "changes": changes(false),
        "possible_defaults": changes(true),
        "not_compared": not_compared.collect::<Vec<_>>(),
        "new_findings": review.new_findings().map(as_json).collect::<Vec<_>>(),
        "fixed_findings": review.mended_findings().map(as_json).collect::<Vec<_>>(),
    }))
}

fn cell(value: &Value) -> Cell {
    match (value, value.as_f64()) {
        (_, Some(number)) => Cell::number(number, String::new()),
        (Value::Null, _) => Cell::default(),
        (Value::String(text), _) => Cell::text(text),
        (other, _) => Cell::text(other.to_string()),
    }
}

pub(super) fn csv(review: &Review<'_>) -> String {
    let mut table = Table::named(
        ["kind", "file", "subject", "before", "after", "detail"].map(|name| (name, name)),
    );
    for effect in review.effects() {
        let (kind, subject) = kind_and_subject(effect);
        let kind = if effect.may_be_default { "possible_default" } else { kind };
        let detail = match (&effect.subject, row(effect)) {
            (Subject::Odds(..), row) => row.heading,
            (Subject::Drop(_), row) => format!("{}: {} -> {}", row.what, row.before, row.after),
            _ => String::new(),
        };
        let start = [kind, &effect.site.shown, subject].map(Cell::text);
        table.row(start.into_iter().chain([
            cell(&effect.before),
            cell(&effect.after),
            Cell::text(detail),
        ]));
    }
    for gap in review.not_compared() {
        let why = why_not_compared(&gap.reason);
        table.row(["not_compared", &gap.site.shown, "", "", "", &why].map(Cell::text));
    }
    let mut add = |kind: &str, finding: &Finding, levels: [&str; 2]| {
        let (file, message) = (finding.file.place.display_path(), finding.message());
        table.row([kind, &file, finding.rule.name, levels[0], levels[1], &message].map(Cell::text));
    };
    review
        .new_findings()
        .for_each(|finding| add("new_finding", finding, ["", finding.severity.name()]));
    review
        .mended_findings()
        .for_each(|finding| add("fixed_finding", finding, [finding.severity.name(), ""]));
    table.to_csv()
}
