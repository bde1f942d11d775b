//! The four item services of one server, side by side.

use serde_json::json;

use crate::engine::ScrapTier;
use crate::game::built_in::{LUCKY_TICKET, UNBIND_SCROLL};
use crate::lint::count_of;
use crate::report::Page;
use crate::report::numbers::percent;
use crate::report::table::{Cell, Table};
use crate::server::Server;
use crate::server::item::Role;

struct Service {
    name: &'static str,
    takes: &'static str,
    costs: String,
    does: &'static str,
    chance: String,
    conditions: String,
    /// What keeps it from working, in whole or in part.
    problems: Vec<String>,
    /// Said in place of "yes".
    status: String,
}

fn scrapping(server: &Server) -> Service {
    let mut service = Service {
        name: "scrap",
        takes: "elite items",
        costs: "no coins".to_owned(),
        does: "turns each into at most one scrap, of a tier by its level",
        chance: format!("{} for each item", percent(server.setup.settings.scrapper().chance())),
        conditions: format!(
            "every item is used up; {}",
            if server.checks_soulbind() {
                "it must not be soulbound to someone else"
            } else {
                "soulbinding is off, so anyone's item is taken"
            }
        ),
        problems: Vec::new(),
        status: "yes".to_owned(),
    };
    if !server.era().has_scrap() {
        service.problems.push("scrap is retired, and the scrapper opens the sell menu".to_owned());
        (service.does, service.chance, service.conditions) =
            ("nothing", "none".to_owned(), "held scrap is exchanged for coins".to_owned());
    }
    let problem = |tier: ScrapTier| {
        Some(format!(
            "levels {} cannot be scrapped: {} {}",
            tier.levels(),
            tier.file_name(),
            server.scrapper_trouble(tier)?
        ))
    };
    service.problems.extend(ScrapTier::ALL.into_iter().filter_map(problem));
    service
}

fn repairing(server: &Server) -> Service {
    let kinds = server.count_items(|item| matches!(item.role, Some(Role::Scrap(_))));
    let with_scrap = Service {
        name: "repair",
        takes: "an item and one scrap of any tier",
        costs: "no coins".to_owned(),
        does: "restores 100 durability for each tier",
        chance: "certain".to_owned(),
        conditions: "the scrap is used even on an undamaged item, and any surplus is lost"
            .to_owned(),
        problems: Vec::from_iter((kinds == 0).then(|| "no item file is working scrap".to_owned())),
        status: format!("yes, with {} of scrap", count_of(kinds, "kind")),
    };
    if server.era().has_scrap() {
        return with_scrap;
    }
    let rate = server.setup.settings.repair_cost_per_level();
    Service {
        takes: "an item",
        costs: if rate > 0.0 {
            format!("{rate} x level x share worn, rounded up")
        } else {
            "no coins".to_owned()
        },
        does: "repairs it completely",
        conditions: "an undamaged item is not charged for".to_owned(),
        problems: Vec::new(),
        status: "yes".to_owned(),
        ..with_scrap
    }
}

/// Why players have no item of a role, if no file gives one.
fn missing_role(server: &Server, role: Role, own_file: &str) -> Option<String> {
    let trouble = server
        .trouble_with(own_file)
        .filter(|_| server.count_items(|item| item.role == Some(role)) == 0)?;
    Some(format!("there is no {role}: {own_file} {trouble}"))
}

fn unbinding(server: &Server) -> Service {
    Service {
        name: "unbind",
        takes: "an item and one unbind scroll",
        costs: "no coins".to_owned(),
        does: "removes its soulbind and prestige, so it can be sold or given away",
        chance: "certain".to_owned(),
        conditions: "the player must own the scroll, not the item; the scroll is used even on an unbound item".to_owned(),
        problems: Vec::from_iter(missing_role(server, Role::Unbind, UNBIND_SCROLL)),
        status: "yes".to_owned(),
    }
}

fn enchanting(server: &Server) -> Service {
    let enchanter = server.setup.settings.enchanter();
    let success = |weight| {
        enchanter
            .quote(weight, false)
            .map(|quote| format!("{} at weight {weight}", percent(quote.success)))
    };
    let books = server.count_items(|item| item.is_book(server.era()));
    let problems = [
        enchanter.invalid_setting().map(|refusal| refusal.to_string()),
        (books == 0 && server.era().uses_markers()).then(|| "no item file is a book".to_owned()),
        missing_role(server, Role::Ticket, LUCKY_TICKET),
    ];
    Service {
        name: "enchant",
        takes: "an elite item, a book, and optionally a lucky ticket",
        costs: "(weight + 1)^4 coins".to_owned(),
        does: "adds the book's levels, or fails, or destroys the item",
        chance: [3, 10, 20].map(success).into_iter().collect::<Result<Vec<_>, _>>().map_or("none".to_owned(), |all| all.join(", ")),
        conditions: "coins, book and ticket are always used; the result must be within the caps; anyone's item is taken".to_owned(),
        problems: problems.into_iter().flatten().collect(),
        status: format!("yes, with {}", count_of(books, "book")),
    }
}

pub fn page(server: &Server) -> Page {
    const ASPECTS: [&str; 6] = ["Takes", "Costs", "Does", "Chance", "Conditions", "Works"];
    let mut page = Page::default();
    let (mut table, mut csv) = (
        Table::new(["Service", "How it works on this server"]),
        Table::new(["Service"].into_iter().chain(ASPECTS)),
    );
    let mut rows = Vec::new();
    for mut own in [scrapping(server), unbinding(server), repairing(server), enchanting(server)] {
        own.problems.extend(
            (!server.starts)
                .then(|| "the plugin does not start; `em-items lint` says why".to_owned()),
        );
        let works = if own.problems.is_empty() {
            own.status
        } else {
            format!("NO: {}", own.problems.join("; "))
        };
        let values = [own.takes, &own.costs, own.does, &own.chance, &own.conditions, &works];
        table.row([
            Cell::text(own.name),
            Cell::lines(
                ASPECTS.iter().zip(values).map(|(aspect, value)| format!("{aspect}: {value}")),
            ),
        ]);
        csv.row(std::iter::once(own.name).chain(values).map(Cell::text));
        rows.push(json!({
            "service": own.name, "takes": own.takes, "costs": own.costs, "does": own.does, "chance": own.chance,
            "conditions": own.conditions, "works": own.problems.is_empty(), "problems": own.problems,
        }));
    }
    page.table(table);
    page.csv(csv);
    page.json(json!({"services": rows}));
    page
}
