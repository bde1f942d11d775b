//! The enchanter's prices and chances, and a typical upgrade.

use super::change::{Change, Measure, Purchase, Subject, differ};
use super::pairs::States;
use crate::engine::{Enchanter, Planner, Tickets};
use crate::server::Kind;

/// The typical upgrade goes from weight 0 to this, with one-level books and every challenge won.
const UPGRADE_TO: u32 = 20;
const ATTEMPT_AT: u32 = 10;

/// Each with its weight, and whether a lucky ticket is used.
const FIGURES: [(Measure, u32, bool); 10] = [
    (Measure::Survival, UPGRADE_TO, false),
    (Measure::CoinsPerFinishedItem, UPGRADE_TO, false),
    (Measure::Survival, UPGRADE_TO, true),
    (Measure::CoinsPerFinishedItem, UPGRADE_TO, true),
    (Measure::Price, ATTEMPT_AT, false),
    (Measure::Success, ATTEMPT_AT, false),
    (Measure::Critical, ATTEMPT_AT, false),
    (Measure::Challenge, ATTEMPT_AT, false),
    (Measure::Success, ATTEMPT_AT, true),
    (Measure::Critical, ATTEMPT_AT, true),
];

/// Works out one figure. `None` where the server refuses, or the upgrade never ends.
fn figure(
    enchanter: Enchanter,
    measure: Measure,
    Purchase { weight, ticket, .. }: Purchase,
) -> Option<f64> {
    let plan = || {
        let mut planner = Planner::new(enchanter);
        planner.tickets = if ticket { Tickets::Always } else { Tickets::Never };
        planner.to_weight(0, weight).ok()
    };
    let quote = || enchanter.quote(weight, ticket).ok();
    let value = match measure {
        Measure::Survival => plan()?.survival,
        Measure::CoinsPerFinishedItem => plan()?.coins_per_finished_item,
        Measure::Price => quote()?.price.into(),
        Measure::Success => quote()?.success,
        Measure::Critical => quote()?.critical,
        Measure::Challenge => quote()?.challenge,
    };
    value.is_finite().then_some(value)
}

impl States<'_> {
    pub(super) fn odds_changes(self) -> Vec<Change> {
        let [old, new] = self.servers.map(|server| server.setup.enchanters());
        let site = self.site_at(Kind::SpecialItems.path());
        let mut changes = Vec::new();
        for after in &new {
            let before = old.iter().find(|before| before.roll == after.roll).or(old.first());
            let roll = (new.len() > 1).then_some(after.roll);
            for (measure, weight, ticket) in FIGURES {
                let purchase = Purchase { weight, ticket, roll };
                let figures = [before, Some(after)].map(|side| figure(*side?, measure, purchase));
                let has_changed = match figures {
                    [Some(old), Some(new)] => differ(old, new),
                    [old, new] => old != new,
                };
                if has_changed {
                    // The order of the figures is already that of their importance.
                    let change = Change::new(&site, Subject::Odds(measure, purchase), figures);
                    changes.push(Change { size: 0.0, ..change });
                }
            }
        }
        changes
    }
}
