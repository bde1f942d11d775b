//! The records in `enchantment_recovery/`: what the server could not settle with a player.

mod snapshot;
mod snbt;

use std::path::{Path, PathBuf};

use serde::Deserialize;

pub use snapshot::Snapshot;

use super::locate::read_file;
use crate::files::{Files, Form, display_path};
use crate::yaml::{self, Cause, Source};

pub const FOLDER: &str = "enchantment_recovery";

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct RawRecord {
    transaction: Option<String>,
    player: String,
    #[serde(default)]
    reason: String,
    price: u32,
    payment: String,
    owed_amount: Option<u32>,
    #[serde(default)]
    manual_payment_reconciliation_required: bool,
    #[serde(default)]
    items: Vec<RawDelivery>,
    source_snapshot: Option<serde_yaml::Value>,
    book_snapshot: Option<serde_yaml::Value>,
    ticket_snapshot: Option<serde_yaml::Value>,
    error: Option<String>,
}

#[derive(Deserialize)]
struct RawDelivery {
    status: String,
    item: serde_yaml::Value,
}

#[derive(Debug)]
pub struct Record {
    pub transaction: Option<String>,
    pub player: String,
    pub reason: String,
    pub price: u32,
    pub payment: String,
    /// Coins that are certainly owed.
    pub owed: u32,
    /// The ledger must show whether the player was charged or refunded.
    pub manual_check: bool,
    /// Never attempted, so safe to hand over.
    pub not_delivered: Vec<Snapshot>,
    /// Attempted and perhaps done.
    pub delivery_unknown: Vec<Snapshot>,
    /// The inputs before the attempt. They are evidence, and not owed.
    pub source: Option<Snapshot>,
    pub book: Option<Snapshot>,
    pub ticket: Option<Snapshot>,
    pub error: Option<String>,
}

impl Record {
    pub fn parse(source: &Source) -> Result<Record, String> {
        // Our own parser goes first, because it bounds nesting and aliases.
        yaml::parse_verbatim_keys(source).map_err(|error| match error.cause {
            Cause::Limit(_) | Cause::TooDeep => "it is too large or too deeply nested".to_owned(),
            _ => {
                format!("it is not a YAML record (line {})", source.line_number(error.span.start()))
            }
        })?;
        let raw: RawRecord =
            serde_yaml::from_str(source.text()).map_err(|error| error.to_string())?;
        let is_rejected_refund = raw.payment == "refund-rejected";
        let expected_owed = if is_rejected_refund { raw.price } else { 0 };
        // A state that we do not know, or fields that disagree, must never read as safe to pay.
        let is_certain = (is_rejected_refund
            || matches!(raw.payment.as_str(), "charged" | "refunded"))
            && !raw.manual_payment_reconciliation_required
            && raw.owed_amount.is_none_or(|owed| owed == expected_owed);
        let (safe, unknown): (Vec<_>, Vec<_>) =
            raw.items.iter().partition(|item| item.status == "not-delivered");
        let snapshots =
            |items: Vec<&RawDelivery>| items.iter().map(|own| Snapshot::read(&own.item)).collect();
        Ok(Record {
            owed: if is_certain { expected_owed } else { 0 },
            manual_check: !is_certain,
            not_delivered: snapshots(safe),
            delivery_unknown: snapshots(unknown),
            source: raw.source_snapshot.as_ref().map(Snapshot::read),
            book: raw.book_snapshot.as_ref().map(Snapshot::read),
            ticket: raw.ticket_snapshot.as_ref().map(Snapshot::read),
            transaction: raw.transaction,
            player: raw.player,
            reason: raw.reason,
            price: raw.price,
            payment: raw.payment,
            error: raw.error,
        })
    }
}

#[derive(Default)]
pub struct Records {
    pub read: Vec<(PathBuf, Record)>,
    /// With the reason.
    pub unreadable: Vec<(PathBuf, String)>,
    /// Writes that the server did not finish.
    pub unfinished: Vec<PathBuf>,
}

impl Records {
    /// Reads one record, or a folder of them. Nothing is written.
    pub fn read(files: &dyn Files, path: &Path) -> std::io::Result<Records> {
        let mut paths = vec![path.to_owned()];
        if files.entry(path)?.form == Form::Folder {
            paths = files.list(path)?.into_iter().map(|(name, _)| path.join(name)).collect();
            paths.retain(|path| path.extension().is_some_and(|own| own == "yml" || own == "tmp"));
            paths.sort();
        }
        let mut records = Records::default();
        let mut first_paths = rustc_hash::FxHashMap::default();
        for path in paths {
            if path.extension().is_some_and(|own| own == "tmp") {
                records.unfinished.push(path);
                continue;
            }
            let record = read_file(files, &path)
                .map_err(|error| error.to_string())
                .and_then(|source| Record::parse(&source));
            // A copy of a record would have its debt paid twice.
            let unless_repeated = |record: Record| {
                let Some(transaction) = record.transaction.clone() else { return Ok(record) };
                match first_paths
                    .entry((transaction, record.payment.clone()))
                    .or_insert(path.clone())
                {
                    first if *first == path => Ok(record),
                    first => Err(format!("it repeats the transaction in {}", display_path(first))),
                }
            };
            match record.and_then(unless_repeated) {
                Ok(record) => records.read.push((path, record)),
                Err(reason) => records.unreadable.push((path, reason)),
            }
        }
        Ok(records)
    }
}
