//! What the server owes players, by player.

use std::collections::BTreeMap;

use super::Page;
use super::numbers::whole;
use super::table::{Cell, Table};
use crate::game::enchantments::display_name;
use crate::lint::count_of;
use crate::project::recovery::{RecordFile, Recovery, UncountedFile};
use crate::server::recovery::{ItemSnapshot, RecoveryRecord};

/// An item in words, with all that helps to make it again.
fn describe(item: &ItemSnapshot) -> String {
    let mut details = vec![item.material.clone()];
    if let Some(level @ 1..) = item.level {
        details.push(format!("level {level}"));
    }
    for (id, level) in &item.enchantments {
        details.push(format!("{} {level}", display_name(id)));
    }
    if let Some(file) = &item.item_file {
        details.push(format!("from {file}"));
    }
    if item.weight.is_none() {
        details.push("partly unreadable".to_owned());
    }
    let amount = if item.amount == 1 { String::new() } else { format!("{} x ", item.amount) };
    format!("{amount}{} ({})", item.name.as_deref().unwrap_or("an item"), details.join(", "))
}

/// What to hand over for one record, and then what to check first.
fn debts(record: &RecoveryRecord) -> Vec<String> {
    let (mut lines, price) = (Vec::new(), whole(record.price));
    if record.owed > 0 {
        lines.push(format!(
            "Hand over: {} coins. The economy declined the refund.",
            whole(record.owed)
        ));
    }
    for item in &record.not_delivered {
        lines.push(format!("Hand over: {}.", describe(item)));
    }
    if record.manual_check {
        lines.push(match record.payment.as_str() {
            "unknown" => format!("Check first: whether {price} coins were charged. If so, give them back."),
            "refund-unknown" => format!("Check first: whether the refund of {price} coins arrived. If not, give them back."),
            other => format!("Check first: what became of {price} coins. The record says `{other}`, but its fields do not bear that out."),
        });
    }
    for item in &record.delivery_unknown {
        lines.push(format!("Check first: whether the player received {}.", describe(item)));
    }
    if lines.is_empty() { vec!["Nothing is owed.".to_owned()] } else { lines }
}

/// A row for each record, for CSV.
fn table(records: &[RecordFile]) -> Table {
    let mut table = Table::new([
        "file",
        "player",
        "payment",
        "price",
        "owed",
        "manual_check",
        "not_delivered",
        "delivery_unknown",
    ]);
    for RecordFile { file, record } in records {
        table.row([
            Cell::text(file),
            Cell::text(&record.player),
            Cell::text(&record.payment),
            Cell::whole(record.price),
            Cell::whole(record.owed),
            Cell::text(record.manual_check.to_string()),
            Cell::lines(record.not_delivered.iter().map(describe)),
            Cell::lines(record.delivery_unknown.iter().map(describe)),
        ]);
    }
    table
}

pub fn page(recovery: &Recovery) -> Page {
    let Recovery { owed_coins, records, unreadable, unfinished } = recovery;
    let mut page = Page::default();
    let mut by_player: BTreeMap<&str, Vec<&RecordFile>> = BTreeMap::new();
    let (mut safe_items, mut checks) = (0, 0);
    for entry @ RecordFile { record, .. } in records {
        by_player.entry(&record.player).or_default().push(entry);
        safe_items += record.not_delivered.len();
        checks += usize::from(record.manual_check) + record.delivery_unknown.len();
    }
    for (player, entries) in &by_player {
        page.heading(format!("Player {player}"));
        for RecordFile { file, record } in entries {
            let name = file.rsplit('/').next().unwrap_or(file);
            page.aside([format!("Record {name}: {}", record.reason)]);
            page.bullets(debts(record));
        }
    }
    if !unreadable.is_empty() {
        page.heading("Unreadable, so not counted");
        page.bullets(
            unreadable.iter().map(|UncountedFile { file, reason }| format!("{file}: {reason}")),
        );
    }
    if !unfinished.is_empty() {
        page.heading("Writes that the server did not finish; look for these records in its log");
        page.bullets(unfinished.iter().cloned());
    }
    if !records.is_empty() {
        page.text(format!(
            "{} of {}. Safe to hand over: {} coins and {}. To check first: {checks}.",
            count_of(records.len(), "record"),
            count_of(by_player.len(), "player"),
            whole(*owed_coins as f64),
            count_of(safe_items, "item")
        ));
        page.aside(["A record does not show whether it was settled, so move it out of the folder once it is."]);
    } else if unreadable.is_empty() {
        page.text("There are no recovery records, so nothing is owed.");
    } else {
        page.text("No record could be read.");
    }
    page.csv(table(records));
    page.json(recovery);
    page
}
