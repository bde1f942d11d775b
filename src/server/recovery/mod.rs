//! The records in `enchantment_recovery/`: what the server could not settle with a player.

mod snapshot;
mod snbt;

use serde::{Deserialize, Serialize};

pub use snapshot::ItemSnapshot;

use crate::yaml::{self, Cause, Source};

pub const FOLDER: &str = "enchantment_recovery";

/// A record as the server writes it.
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

/// One purchase at the enchanter that the server could not finish.
#[derive(Debug, Serialize)]
pub struct RecoveryRecord {
    pub player: String,
    /// The server's word for what became of the coins, such as `charged`.
    pub payment: String,
    /// Coins that are certainly owed.
    pub owed: u32,
    /// The ledger must show whether the player was charged or refunded.
    pub manual_check: bool,
    pub transaction: Option<String>,
    pub price: u32,
    pub reason: String,
    pub error: Option<String>,
    /// Never attempted, so safe to hand over.
    pub not_delivered: Vec<ItemSnapshot>,
    /// Attempted and perhaps done.
    pub delivery_unknown: Vec<ItemSnapshot>,
    /// How the server stored the items: `meta` or `component`.
    pub snapshot_form: Option<&'static str>,
    /// The inputs before the attempt. They are evidence, and not owed.
    pub source: Option<ItemSnapshot>,
    pub book: Option<ItemSnapshot>,
    pub ticket: Option<ItemSnapshot>,
}

impl RecoveryRecord {
    /// Reads a record's file, or says why it is none.
    pub fn parse(source: &Source) -> Result<RecoveryRecord, String> {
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
        let (mut not_delivered, mut delivery_unknown) = (Vec::new(), Vec::new());
        for RawDelivery { status, item } in &raw.items {
            let list =
                if status == "not-delivered" { &mut not_delivered } else { &mut delivery_unknown };
            list.push(ItemSnapshot::read(item));
        }
        let source = raw.source_snapshot.as_ref().map(ItemSnapshot::read);
        Ok(RecoveryRecord {
            owed: if is_certain { expected_owed } else { 0 },
            manual_check: !is_certain,
            not_delivered,
            delivery_unknown,
            snapshot_form: source.as_ref().map(|item| item.form),
            source,
            book: raw.book_snapshot.as_ref().map(ItemSnapshot::read),
            ticket: raw.ticket_snapshot.as_ref().map(ItemSnapshot::read),
            transaction: raw.transaction,
            player: raw.player,
            reason: raw.reason,
            price: raw.price,
            payment: raw.payment,
            error: raw.error,
        })
    }
}
