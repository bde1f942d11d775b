//! The guide's account of enchanting, scrapping, repairing and unbinding.

use maud::{Markup, html};

use super::words::Words;
use crate::engine::ScrapTier;
use crate::game::built_in::{LUCKY_TICKET, UNBIND_SCROLL};
use crate::project::guide::{Scrapping, Upgrades};
use crate::server::services::Service;

/// The weight that the examples use.
pub(super) const EXAMPLE_WEIGHT: usize = 10;

pub(super) fn cards(words: &Words<'_>, upgrades: &Upgrades) -> Markup {
    let card = |title: &str, service: Service, content: Markup| {
        html! {
            div.card {
                h3 { (words.text(title)) }
                @if upgrades.broken.contains(&service) {
                    p.callout { (words.text("service.broken")) }
                }
                (content)
            }
        }
    };
    let repair = match upgrades.repair_price {
        Some(price) => words.fill("repair.coins", &[&words.whole(price)]),
        None => words.text("repair.scrap").to_owned(),
    };
    html! {
        div.cards {
            (card("enchant", Service::Enchant, enchanting(words, upgrades)))
            @if !upgrades.quotes.is_empty() { div.card { (risk(words, upgrades)) (tickets(words, upgrades)) } }
            (card("scrap", Service::Scrap, scrapping(words, upgrades.scrapping.as_ref())))
            div.stack {
                (card("repair", Service::Repair, html! { p { (repair) } }))
                (card("unbind", Service::Unbind, html! {
                    p { (words.text("unbind.how")) } (item_link(words, UNBIND_SCROLL))
                }))
            }
        }
    }
}

fn item_link(words: &Words<'_>, file_name: &str) -> Markup {
    html! { @if let Some(id) = words.guide.item(file_name) { p { (words.link(id)) } } }
}

fn enchanting(words: &Words<'_>, upgrades: &Upgrades) -> Markup {
    let from_example = upgrades.quotes.iter().enumerate().skip(EXAMPLE_WEIGHT);
    let misleading =
        from_example.take(1).find(|(_, [quote, _])| quote.menu.success != quote.success);
    html! {
        p { (words.text("enchant.how")) }
        p { (words.text("enchant.weight")) }
        @if upgrades.has_caps { p { (words.text("enchant.caps")) } }
        @if let Some((weight, [quote, _])) = misleading {
            @let [shown, rolled] = [quote.menu.success, quote.success].map(|one| words.percent(one));
            p.callout { (words.fill("enchant.menu", &[&weight.to_string(), &shown, &rolled])) }
        }
        @if upgrades.may_have_older_roll { p.callout { (words.text("enchant.uncertain")) } }
    }
}

fn risk(words: &Words<'_>, upgrades: &Upgrades) -> Markup {
    let has_challenges = upgrades.quotes.iter().any(|[quote, _]| quote.challenge > 0.0);
    html! {
        h3 { (words.text("risk")) }
        p {
            @let risky = upgrades.first_risky_weight();
            @if let Some(weight) = risky { (words.fill("risk.from", &[&weight.to_string()])) " " }
            @match upgrades.first_critical_weight() {
                critical if critical.is_some() && critical == risky => {},
                Some(weight) => (words.fill("risk.outright", &[&weight.to_string()])),
                None => (words.text("risk.never")),
            }
            " "
            @if has_challenges && upgrades.may_have_challenges() {
                (words.fill("risk.challenge", &[&words.percent(upgrades.enchanter.loss_after_challenge())]))
                @if upgrades.installed_challenges.is_none() { " " (words.text("risk.maybe_challenge")) }
            } @else if has_challenges {
                (words.text("risk.no_challenge"))
            }
        }
    }
}

fn tickets(words: &Words<'_>, upgrades: &Upgrades) -> Markup {
    html! {
        h3 { (words.text("ticket")) }
        p {
            @if let Some(quotes) = upgrades.quotes.get(EXAMPLE_WEIGHT) {
                @let [without, with] = quotes.map(|quote| words.percent(quote.success));
                (words.fill("ticket.how", &[&EXAMPLE_WEIGHT.to_string(), &without, &with])) " "
            }
            @if let Some(weight) = upgrades.ticket_wasted_up_to() {
                (words.fill("ticket.wasted", &[&weight.to_string()]))
            }
        }
        (item_link(words, LUCKY_TICKET))
    }
}

fn scrapping(words: &Words<'_>, scrapping: Option<&Scrapping>) -> Markup {
    let Some(scrapping) = scrapping else { return html! { p { (words.text("scrap.retired")) } } };
    html! {
        p {
            (words.fill("scrap.how", &[&words.percent(scrapping.chance)]))
            @if scrapping.checks_soulbind { " " (words.text("scrap.soulbind")) }
        }
        table {
            thead { tr {
                th { (words.text("scrap.levels")) }
                th { (words.text("scrap.gives")) }
                th.number { (words.text("scrap.restores")) }
            } }
            tbody {
                @for tier in ScrapTier::ALL {
                    tr {
                        th scope="row" {
                            @match tier.level_range() {
                                (first, Some(last)) => (words.range(first.into(), last.into())),
                                (first, None) => (words.fill("scrap.from_level", &[&first.to_string()])),
                            }
                        }
                        td {
                            @match words.guide.item(tier.file_name()) {
                                _ if scrapping.refused.contains(&tier) => (words.text("scrap.refused")),
                                Some(id) => (words.link(id)),
                                None => (words.fill("item.scrap", &[&tier.number().to_string()])),
                            }
                        }
                        td.number { (tier.restores()) }
                    }
                }
            }
        }
    }
}
