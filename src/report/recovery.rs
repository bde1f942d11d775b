//! What the server owes players, by player.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Page;
use super::numbers::whole;
use super::table::{Cell, Table};
use crate::files::display_path;
use crate::game::enchantments::display_name;
use crate::lint::count_of;
use crate::server::recovery::{Record, Records, Snapshot};

fn describe(item: &Snapshot) -> String {
    let mut details = vec![item.material.clone()];
    details.extend(item.level.filter(|level| *level > 0).map(|level| format!("level {level}")));
    details.extend(
        item.enchantments.iter().map(|(id, level)| format!("{} {level}", display_name(id))),
    );
    details.extend(item.item_file.iter().map(|file| format!("from {file}")));
    details.extend((!item.is_complete).then(|| "partly unreadable".to_owned()));
    let amount = if item.amount == 1 { String::new() } else { format!("{} x ", item.amount) };
    format!("{amount}{} ({})", item.name.as_deref().unwrap_or("an item"), details.join(", "))
}

fn item_json(item: &Snapshot) -> Value {
    json!({
        "material": item.material, "amount": item.amount, "name": item.name, "level": item.level,
        "item_file": item.item_file, "enchantments": item.enchantments, "weight": item.weight(),
    })
}

fn record_json(file: &str, record: &Record) -> Value {
    let items = |items: &[Snapshot]| items.iter().map(item_json).collect::<Vec<_>>();
    json!({
        "file": file,
        "player": record.player,
        "payment": record.payment,
        "owed": record.owed,
        "manual_check": record.manual_check,
        "transaction": record.transaction,
        "price": record.price,
        "reason": record.reason,
        "error": record.error,
        "not_delivered": items(&record.not_delivered),
        "delivery_unknown": items(&record.delivery_unknown),
        "snapshot_form": record.source.as_ref().map(|item| item.form),
        "source": record.source.as_ref().map(item_json),
        "book": record.book.as_ref().map(item_json),
        "ticket": record.ticket.as_ref().map(item_json),
    })
}

fn debts(record: &Record) -> Vec<String> {
    let price = whole(record.price);
    let coins = (record.owed > 0).then(|| {
        format!("Hand over: {} coins. The economy declined the refund.", whole(record.owed))
    });
    let ledger = record.manual_check.then(|| match record.payment.as_str() {
        "unknown" => format!("Check first: whether {price} coins were charged. If so, give them back."),
        "refund-unknown" => format!("Check first: whether the refund of {price} coins arrived. If not, give them back."),
        other => format!("Check first: what became of {price} coins. The record says `{other}`, but its fields do not bear that out."),
    });
    let safe = record.not_delivered.iter().map(|item| format!("Hand over: {}.", describe(item)));
    let unsure = record
        .delivery_unknown
        .iter()
        .map(|item| format!("Check first: whether the player received {}.", describe(item)));
    let lines: Vec<String> = coins.into_iter().chain(safe).chain(ledger).chain(unsure).collect();
    if lines.is_empty() { vec!["Nothing is owed.".to_owned()] } else { lines }
}

pub fn page(records: &Records) -> Page {
    let mut page = Page::default();
    let mut table = Table::named([
        ("file", "File"),
        ("player", "Player"),
        ("payment", "Payment"),
        ("price", "Price"),
        ("owed", "Owed"),
        ("manual_check", "Manual check"),
        ("not_delivered", "Not delivered"),
        ("delivery_unknown", "Delivery unknown"),
    ]);
    let mut by_player: BTreeMap<&str, Vec<(String, &Record)>> = BTreeMap::new();
    for (path, record) in &records.read {
        by_player
            .entry(&record.player)
            .or_default()
            .push((display_path(path.file_name().map_or(path, AsRef::as_ref)), record));
        let texts = [&display_path(path), &record.player, &record.payment].map(Cell::text);
        let items = [&record.not_delivered, &record.delivery_unknown]
            .map(|items| Cell::lines(items.iter().map(describe)));
        let money = [
            Cell::whole(record.price),
            Cell::whole(record.owed),
            Cell::text(record.manual_check.to_string()),
        ];
        table.row(texts.into_iter().chain(money).chain(items));
    }
    for (player, own) in &by_player {
        page.heading(format!("Player {player}"));
        for (file, record) in own {
            page.aside([format!("Record {file}: {}", record.reason)]);
            page.bullets(debts(record));
        }
    }
    if !records.unreadable.is_empty() {
        page.heading("Unreadable, so not counted");
        page.bullets(
            records.unreadable.iter().map(|(path, why)| format!("{}: {why}", display_path(path))),
        );
    }
    if !records.unfinished.is_empty() {
        page.heading("Writes that the server did not finish; look for these records in its log");
        page.bullets(records.unfinished.iter().map(|path| display_path(path)));
    }
    let all = || records.read.iter().map(|(_, record)| record);
    let owed: u64 = all().map(|record| u64::from(record.owed)).sum();
    let safe_items = all().map(|record| record.not_delivered.len()).sum();
    let checks: usize =
        all().map(|record| usize::from(record.manual_check) + record.delivery_unknown.len()).sum();
    if records.read.is_empty() {
        page.text(if records.unreadable.is_empty() {
            "There are no recovery records, so nothing is owed."
        } else {
            "No record could be read."
        });
    } else {
        let counts = format!(
            "{} of {}",
            count_of(records.read.len(), "record"),
            count_of(by_player.len(), "player")
        );
        page.text(format!(
            "{counts}. Safe to hand over: {} coins and {}. To check first: {checks}.",
            whole(owed as f64),
            count_of(safe_items, "item")
        ));
        page.aside(["A record does not show whether it was settled, so move it out of the folder once it is."]);
    }
    page.csv(table);
    page.json(json!({
        "owed_coins": owed,
        "records": records.read.iter().map(|(path, record)| record_json(&display_path(path), record)).collect::<Vec<_>>(),
        "unreadable": records.unreadable.iter().map(|(path, why)| json!({"file": display_path(path), "reason": why})).collect::<Vec<_>>(),
        "unfinished": records.unfinished.iter().map(|path| display_path(path)).collect::<Vec<_>>(),
    }));
    page
}
