//! The figures of the upgrade system, for every choice that the guide's calculator offers.

use crate::engine::{
    Enchanter, Enchantments, Planner, Quote, ScrapTier, Tickets, Totals, repair_price,
};
use crate::game::behaviour::ENCHANTMENT_CAPS;
use crate::game::enchantments::is_marker;
use crate::server::Server;
use crate::server::services::{Problem, Service};

/// From the next weight on, the price no longer fits the plugin's numbers.
const HEAVIEST_QUOTED: u32 = 214;
/// The table of plans grows with its square. An attempt here already costs over six million coins.
pub const HEAVIEST_GOAL: u32 = 50;
/// For an enchantment without a cap.
const HIGHEST_LEVEL: u32 = 100;

pub struct Upgrades {
    /// Under the newest roll that the server may have.
    pub enchanter: Enchanter,
    pub may_have_older_roll: bool,
    /// `None` where the folder cannot tell.
    pub installed_challenges: Option<usize>,
    pub has_caps: bool,
    /// By weight, without and with a ticket. Empty if the enchanter refuses everything.
    pub quotes: Vec<[Quote; 2]>,
    /// By the starting weight, without and with tickets: a step for each level gained.
    pub plans: Vec<[Vec<PlanStep>; 2]>,
    pub enchantments: Vec<EnchantmentWeights>,
    /// The services that do not work at all.
    pub broken: Vec<Service>,
    /// `None` where scrap is retired.
    pub scrapping: Option<Scrapping>,
    /// For a half-worn item of level 100, where repairs cost coins.
    pub repair_price: Option<u32>,
}

/// The expectations for an upgrade that ends with this step.
pub struct PlanStep {
    pub survival: f64,
    pub survival_if_challenges_are_lost: f64,
    pub totals: Totals,
}

pub struct EnchantmentWeights {
    pub id: String,
    /// What it adds to an item's weight, from level 1 up.
    pub by_level: Vec<u32>,
}

pub struct Scrapping {
    pub chance: f64,
    pub checks_soulbind: bool,
    /// The tiers whose items the scrapper does not take.
    pub refused: Vec<ScrapTier>,
}

impl Upgrades {
    /// `None` for a release from before the enchanter.
    pub(super) fn of(server: &Server, installed_challenges: Option<usize>) -> Option<Upgrades> {
        let setup = &server.setup;
        let enchanters = setup.enchanters();
        let enchanter = *enchanters.first()?;
        let both = |weight| {
            Some([enchanter.quote(weight, false).ok()?, enchanter.quote(weight, true).ok()?])
        };
        let plans_from =
            |from| [Tickets::Never, Tickets::Always].map(|tickets| steps(enchanter, tickets, from));
        let has_scrap = server.era().has_scrap();
        let is_refused = |tier: &ScrapTier| server.scrapper_trouble(*tier).is_some();
        Some(Upgrades {
            enchanter,
            may_have_older_roll: enchanters.len() > 1,
            installed_challenges,
            has_caps: setup.releases.all(ENCHANTMENT_CAPS),
            quotes: (0..=HEAVIEST_QUOTED).map_while(both).collect(),
            plans: (0..HEAVIEST_GOAL).map(plans_from).collect(),
            enchantments: enchantment_weights(server),
            broken: broken_services(server),
            scrapping: has_scrap.then(|| Scrapping {
                chance: setup.settings.scrapper().chance(),
                checks_soulbind: server.checks_soulbind(),
                refused: ScrapTier::ALL.into_iter().filter(is_refused).collect(),
            }),
            repair_price: repair_price(setup.settings.repair_cost_per_level(), 100, 1, 2)
                .filter(|_| !has_scrap),
        })
    }

    pub fn may_have_challenges(&self) -> bool {
        self.installed_challenges != Some(0)
    }

    /// The lightest item that an attempt without a ticket can destroy, if only by a lost challenge.
    pub fn first_risky_weight(&self) -> Option<usize> {
        let win_rate = if self.may_have_challenges() { 0.0 } else { 1.0 };
        self.quotes
            .iter()
            .position(|[quote, _]| self.enchanter.fate(quote, win_rate).destroyed > 0.0)
    }

    /// The lightest item that it can destroy outright.
    pub fn first_critical_weight(&self) -> Option<usize> {
        self.quotes.iter().position(|[quote, _]| quote.critical > 0.0)
    }

    /// The heaviest item up to which a ticket changes no chance.
    pub fn ticket_wasted_up_to(&self) -> Option<usize> {
        let is_wasted =
            |[without, with]: &&[Quote; 2]| without.rolled_chances() == with.rolled_chances();
        self.quotes.iter().take_while(is_wasted).count().checked_sub(1)
    }
}

/// The plan to the heaviest goal that can be reached, whose steps are the plans to all lighter ones.
fn steps(enchanter: Enchanter, tickets: Tickets, from: u32) -> Vec<PlanStep> {
    let winning = Planner { tickets, ..Planner::new(enchanter) };
    let longest = |planner: Planner| {
        (from + 1..=HEAVIEST_GOAL).rev().find_map(|to| planner.to_weight(from, to).ok())
    };
    let Some(plan) = longest(winning) else { return Vec::new() };
    let losing = longest(Planner { challenge_win_rate: 0.0, ..winning });
    let mut steps = Vec::new();
    for (index, totals) in plan.running_totals().into_iter().enumerate() {
        let lost = losing.as_ref().and_then(|plan| plan.steps.get(index));
        steps.push(PlanStep {
            survival: plan.steps[index].survival,
            survival_if_challenges_are_lost: lost.map_or(0.0, |step| step.survival),
            totals,
        });
    }
    steps
}

fn enchantment_weights(server: &Server) -> Vec<EnchantmentWeights> {
    let rules = &server.setup.enchantments;
    let mut all = Vec::new();
    for id in rules.ids().filter(|id| !is_marker(id)) {
        let Some(rule) = rules.get(id).filter(|rule| rule.enabled && rule.cap > 0) else {
            continue;
        };
        let weight = |level| rules.weight(&Enchantments::from([(id.to_owned(), level)]));
        let by_level = (1..=rule.cap.min(HIGHEST_LEVEL)).map(weight).collect();
        all.push(EnchantmentWeights { id: id.to_owned(), by_level });
    }
    all
}

fn broken_services(server: &Server) -> Vec<Service> {
    let mut broken = Vec::new();
    for state in server.services() {
        let leaves_the_rest = |problem: &Problem| match problem {
            Problem::ScrapRetired | Problem::TierNotScrapped(..) => true,
            // The enchanter works without tickets.
            Problem::NoItemWithRole(..) => state.service == Service::Enchant,
            _ => false,
        };
        if !state.problems.iter().all(leaves_the_rest) {
            broken.push(state.service);
        }
    }
    broken
}
