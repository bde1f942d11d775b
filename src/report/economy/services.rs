//! The four item services of one server, side by side.

use serde::Serialize;

use super::{csv, roll};
use crate::engine::{Enchanter, Roll};
use crate::game::behaviour::ENCHANTMENT_CAPS;
use crate::lint::count_of;
use crate::project::calculator::systems::Services;
use crate::report::Page;
use crate::report::numbers::percent;
use crate::report::table::{Cell, Table};
use crate::server::Setup;
use crate::server::services::{Problem, Service};

/// How a service works, in words.
#[derive(Serialize)]
struct Description {
    service: &'static str,
    takes: &'static str,
    costs: String,
    does: &'static str,
    chance: String,
    conditions: &'static str,
    /// What is said if nothing keeps it from working.
    #[serde(skip)]
    works: String,
}

#[derive(Serialize)]
struct ServiceJson {
    #[serde(flatten)]
    description: Description,
    works: bool,
    problems: Vec<String>,
    lacks_supply: bool,
}

#[derive(Serialize)]
struct ServicesJson {
    services: Vec<ServiceJson>,
    roll: Option<&'static str>,
}

const NO_COINS: &str = "no coins";

fn scrapping(services: &Services, setup: &Setup) -> Description {
    let working = Description {
        service: "scrap",
        takes: "elite items",
        costs: NO_COINS.to_owned(),
        does: "turns each into at most one scrap, of a tier by its level",
        chance: format!("{} for each item", percent(setup.settings.scrapper().chance())),
        conditions: match services.checks_soulbind {
            true => "every item is used up; it must not be soulbound to someone else",
            false => "every item is used up; soulbinding is off, so anyone's item is taken",
        },
        works: "yes".to_owned(),
    };
    if setup.era().has_scrap() {
        return working;
    }
    let conditions = "held scrap is exchanged for coins";
    Description { does: "nothing", chance: "none".to_owned(), conditions, ..working }
}

fn repairing(services: &Services, setup: &Setup) -> Description {
    let with_scrap = Description {
        service: "repair",
        takes: "an item and one scrap of any tier",
        costs: NO_COINS.to_owned(),
        does: "restores 100 durability for each tier",
        chance: "certain".to_owned(),
        conditions: "the scrap is used even on an undamaged item, and any surplus is lost",
        works: format!("yes, with {} of scrap", count_of(services.kinds_of_scrap, "kind")),
    };
    if setup.era().has_scrap() {
        return with_scrap;
    }
    let rate = setup.settings.repair_cost_per_level();
    Description {
        takes: "an item",
        costs: match rate > 0.0 {
            true => format!("{rate} x level x share worn, rounded up"),
            false => NO_COINS.to_owned(),
        },
        does: "repairs it completely",
        conditions: "an undamaged item is not charged for",
        works: "yes".to_owned(),
        ..with_scrap
    }
}

fn unbinding() -> Description {
    Description {
        service: "unbind",
        takes: "an item and one unbind scroll",
        costs: NO_COINS.to_owned(),
        does: "removes its soulbind and prestige, so it can be sold or given away",
        chance: "certain".to_owned(),
        conditions: "the player must own the scroll, not the item; the scroll is used even on an unbound item",
        works: "yes".to_owned(),
    }
}

/// The chance of success at a few weights. `None` if the server gives no quote.
fn success_chances(enchanter: &Enchanter) -> Option<String> {
    let at_weight = |weight| {
        let quote = enchanter.quote(weight, false).ok()?;
        let success = quote.success;
        Some(match success == quote.menu.success {
            true => format!("{} at weight {weight}", percent(success)),
            false => format!(
                "{} (menu: {}) at weight {weight}",
                percent(success),
                percent(quote.menu.success)
            ),
        })
    };
    Some([3, 10, 20].into_iter().map(at_weight).collect::<Option<Vec<_>>>()?.join(", "))
}

fn enchanting(services: &Services, setup: &Setup) -> Description {
    let (enchanters, releases) = (setup.enchanters(), &setup.releases);
    let of_roll = |enchanter: &Enchanter| match enchanters.len() {
        1 => success_chances(enchanter),
        _ => Some(format!("{}: {}", roll::releases(enchanter.roll), success_chances(enchanter)?)),
    };
    let chances: Option<Vec<String>> = enchanters.iter().map(of_roll).collect();
    let useful_books = count_of(services.kinds_of_book - services.empty_books, "book");
    Description {
        service: "enchant",
        takes: "an elite item, a book, and optionally a lucky ticket",
        costs: "(weight + 1)^4 coins".to_owned(),
        does: "adds the book's levels, or fails, or destroys the item",
        chance: chances.map_or("none".to_owned(), |all| all.join("; ")),
        conditions: match (releases.all(ENCHANTMENT_CAPS), releases.any(ENCHANTMENT_CAPS)) {
            (true, _) => {
                "coins, book and ticket are always used; the result must be within the caps; anyone's item is taken"
            }
            (_, true) => {
                "coins, book and ticket are always used; from 8.6.0 the result must be within the caps; anyone's item is taken"
            }
            _ => {
                "coins, book and ticket are always used; this release has no caps; anyone's item is taken"
            }
        },
        works: match services.empty_books {
            0 => format!("yes, with {useful_books}"),
            empty => format!(
                "yes, with {useful_books}, besides {empty} whose enchantment is switched off"
            ),
        },
    }
}

fn supply(service: Service) -> &'static str {
    match service {
        Service::Unbind => "an unbind scroll",
        Service::Scrap | Service::Repair => "scrap",
        Service::Enchant => "a book",
    }
}

fn in_words(problem: &Problem) -> String {
    match problem {
        Problem::ScrapRetired => {
            "scrap is retired, and the scrapper opens the sell menu".to_owned()
        }
        Problem::TierNotScrapped(tier, trouble) => {
            format!("levels {} cannot be scrapped: {} {trouble}", tier.levels(), tier.file_name())
        }
        Problem::NoScrap => "no item file is working scrap".to_owned(),
        Problem::NoBook => "no item file is a book".to_owned(),
        Problem::NoItemWithRole(role, file, trouble) => {
            format!("there is no {role}: {file} {trouble}")
        }
        Problem::Refusal(refusal) => refusal.to_string(),
        Problem::PluginStopped => "the plugin does not start; `em-items lint` says why".to_owned(),
    }
}

pub fn page(services: &Services, setup: &Setup) -> Page {
    let mut table = Table::new(["Service", "How it works on this server"]);
    let mut rows = Vec::new();
    for state in &services.states {
        let description = match state.service {
            Service::Scrap => scrapping(services, setup),
            Service::Unbind => unbinding(),
            Service::Repair => repairing(services, setup),
            Service::Enchant => enchanting(services, setup),
        };
        let Description { service, takes, costs, does, chance, conditions, works } = &description;
        let problems: Vec<String> = state.problems.iter().map(in_words).collect();
        let lacks_supply = services.unsupplied.contains(&state.service);
        let works = match problems.is_empty() {
            true if lacks_supply => {
                format!(
                    "{works}, but no loot list, shop or command here gives {}",
                    supply(state.service)
                )
            }
            true => works.clone(),
            false => format!("NO: {}", problems.join("; ")),
        };
        let lines = [
            format!("Takes: {takes}"),
            format!("Costs: {costs}"),
            format!("Does: {does}"),
            format!("Chance: {chance}"),
            format!("Conditions: {conditions}"),
            format!("Works: {works}"),
        ];
        table.row([Cell::text(service), Cell::lines(lines)]);
        rows.push(ServiceJson { description, works: problems.is_empty(), problems, lacks_supply });
    }
    let mut page = Page::default();
    page.table(table);
    let rolls = Vec::from_iter(setup.enchanters().iter().map(|enchanter| enchanter.roll));
    if rolls.contains(&Roll::Old) {
        page.text(roll::WHY_OLD);
    }
    let columns = [
        "service",
        "takes",
        "costs",
        "does",
        "chance",
        "conditions",
        "works",
        "problems",
        "lacks_supply",
    ];
    page.csv(csv(&columns, &rows));
    page.json(ServicesJson { services: rows, roll: rolls.first().copied().map(roll::key) });
    page
}
