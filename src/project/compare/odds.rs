//! The enchanter's prices and chances, and a typical upgrade.

use serde_json::json;

use super::effect::{Effect, Measure, Purchase, Subject, differ};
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

/// `None` where the server refuses, or the upgrade never ends.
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
    pub(super) fn odds_effects(self) -> Vec<Effect> {
        let [old, new] = self.servers.map(|server| server.setup.enchanters());
        let mut effects = Vec::new();
        for after in &new {
            let before = old.iter().find(|before| before.roll == after.roll).or(old.first());
            let roll = (new.len() > 1).then_some(after.roll);
            effects.extend(FIGURES.into_iter().filter_map(|(measure, weight, ticket)| {
                self.odds_effect([before, Some(after)], measure, Purchase { weight, ticket, roll })
            }));
        }
        effects
    }

    fn odds_effect(
        self,
        enchanters: [Option<&Enchanter>; 2],
        measure: Measure,
        purchase: Purchase,
    ) -> Option<Effect> {
        let figures = enchanters.map(|enchanter| figure(*enchanter?, measure, purchase));
        if matches!(figures, [Some(old), Some(new)] if !differ(old, new)) {
            return None;
        }
        let site = || self.site_at(Kind::SpecialItems.path());
        let effect = Effect::between(
            site,
            || Subject::Odds(measure, purchase),
            figures.map(|figure| json!(figure)),
        );
        // The order of the figures is already that of their importance.
        Some(effect?.of_size(0.0))
    }
}
