//! Everything about one item.

use super::{role, sources, status, weight};
use crate::engine::{Quote, Roll};
use crate::game::enchantments::is_marker;
use crate::game::formatting::Rgb;
use crate::lint::wording::at_most;
use crate::lint::{Finding, Severity};
use crate::project::calculator::odds::{Attempt, Odds};
use crate::project::items::ItemEntry;
use crate::report::economy::roll;
use crate::report::numbers::percent;
use crate::report::{Page, findings, loot};
use crate::server::FileId;
use crate::server::Server;
use crate::server::item::Enchantment;

const NAME_COLOUR: Rgb = [0xFF, 0xFF, 0xFF];
const LORE_COLOUR: Rgb = [0xAA, 0x00, 0xAA];
const MOST_FINDINGS: usize = 10;
/// `em-items loot` has them all.
const MOST_SOURCES: usize = 30;

/// The card of an item, by the index of its file. `None` for a file that is no item.
pub fn card(server: &Server, file: FileId) -> Option<Page> {
    let mut page = Page::default();
    write(&ItemEntry::of(server, &server.files[file])?, &[], &mut page);
    Some(page)
}

pub(super) fn write(entry: &ItemEntry<'_>, found: &[Finding], page: &mut Page) {
    page.heading(entry.path());
    let unwritten =
        if entry.file.is_none() { " (built in; the server writes its file)" } else { "" };
    let mut lists = vec![("Status", vec![status(entry) + unwritten])];
    let odds = entry.first_attempt();
    if entry.exists() {
        let name = entry.name().unwrap_or_else(|| "(the built-in item's name)".to_owned());
        let lore = entry.lore().into_iter().flatten().map(|line| (line, LORE_COLOUR));
        page.in_game(std::iter::once((name, NAME_COLOUR)).chain(lore).collect());
        lists.extend(properties(entry));
        lists.push(("Comes from", sources::or_nowhere(sources::lines(entry, MOST_SOURCES))));
        lists.push(("Never from", at_most(MOST_SOURCES, dead_ends(entry))));
        lists.push(("Enchanting", odds.iter().flat_map(attempts).collect()));
    }
    page.lists(lists);
    let mut by_roll = odds.iter().flat_map(|odds| &odds.by_roll);
    if by_roll.any(|attempts| attempts.enchanter.roll == Roll::Old && attempts.differs_from_menu())
    {
        page.text(roll::WHY_OLD);
    }
    let serious = Vec::from_iter(found.iter().filter(|finding| finding.severity > Severity::Note));
    if !serious.is_empty() {
        let line = |finding: &Finding| {
            format!("{}: {}", finding.severity.name(), findings::one_line(finding))
        };
        page.heading("Problems");
        page.bullets(at_most(MOST_FINDINGS, serious.into_iter().map(line)));
    }
}

fn properties(entry: &ItemEntry<'_>) -> [(&'static str, Vec<String>); 8] {
    let item = entry.item;
    let enchantment = |listed: &Enchantment| {
        let is_off = entry.server.setup.enchantments.leaves_off(&listed.id);
        let remark = if is_off { " (switched off)" } else { "" };
        format!("{} {}{remark}", entry.server.enchantment_name(&listed.id), listed.level)
    };
    let filled = |text: &str| Vec::from_iter((!text.is_empty()).then(|| text.to_owned()));
    let binding = if item.soulbound { "soulbound" } else { "tradable" };
    let kind = item
        .material
        .as_ref()
        .map(|_| format!("{}, {}, {binding}", item.item_type, item.scalability));
    let reasons = weight_reasons(entry).join("; ");
    let reasons = if reasons.is_empty() { reasons } else { format!(" ({reasons})") };
    [
        ("Material", filled(item.material())),
        ("Role", Vec::from_iter(role(entry))),
        ("Enchantments", item.real_entries().map(enchantment).collect()),
        ("Effects", item.effects.iter().map(ToString::to_string).collect()),
        ("Type", Vec::from_iter(kind)),
        ("Level", Vec::from_iter((item.level != 0).then(|| item.level.to_string()))),
        ("Permission", filled(&item.permission)),
        ("Weight", vec![weight(entry) + &reasons]),
    ]
}

/// Why the weight is not the sum of the levels that the card shows.
fn weight_reasons(entry: &ItemEntry<'_>) -> Vec<String> {
    let (rules, listed) = (&entry.server.setup.enchantments, entry.item.listed());
    let mut reasons = Vec::new();
    if entry.is_halved() {
        reasons.push("a drop has half of the Minecraft levels".to_owned());
    }
    if entry.weight().is_none() {
        return reasons;
    }
    for (id, level) in listed.iter().filter(|(id, _)| is_marker(id)) {
        let written = id.rsplit(':').next().unwrap_or(id).to_uppercase();
        reasons.push(format!("the marker {written} adds {level}"));
    }
    if listed.keys().any(|id| rules.leaves_off(id)) {
        reasons.push("what is switched off counts 0".to_owned());
    }
    let counted = listed.iter().filter(|(id, _)| !rules.leaves_off(id));
    if u64::from(rules.weight(&listed)) > counted.map(|(_, &level)| u64::from(level)).sum() {
        reasons.push("each level above Minecraft's maximum adds 1 more".to_owned());
    }
    reasons
}

fn dead_ends(entry: &ItemEntry<'_>) -> Vec<String> {
    let line = |(file, obstacle): (FileId, _)| {
        let place = &entry.server.files[file].place;
        format!("{} {}. {}", place.kind.noun(), place.file_name(), loot::why_never(obstacle))
    };
    entry.dead_ends().into_iter().map(line).collect()
}

/// The first attempt on the lightest and on the heaviest drop, under each roll.
fn attempts(odds: &Odds) -> Vec<String> {
    if let (None, Some(Attempt { quote: Err(refused), .. })) =
        (odds.newest().quoted().next(), odds.newest().rows.first())
    {
        return vec![format!("refused: {refused}")];
    }
    let mut lines = Vec::new();
    for attempts in &odds.by_roll {
        let mut quoted = attempts.quoted();
        for (row, quote) in [quoted.next(), quoted.next_back()].into_iter().flatten() {
            let mut line = attempt(quote);
            if attempts.rows.len() > 1 {
                line += &format!(" at weight {}", row.weight);
            }
            if odds.by_roll.len() > 1 {
                line = format!("{}: {line}", roll::releases(attempts.enchanter.roll));
            }
            lines.push(line);
        }
    }
    let some_refused = odds.ingredients.partial_refusal();
    lines.extend(some_refused.map(|refused| format!("some drops are refused: {refused}")));
    lines
}

fn attempt(quote: &Quote) -> String {
    let (rolled, menu) = (quote.success, quote.menu.success);
    let mut text = format!("{} success", percent(rolled));
    if rolled != menu {
        text += &format!(" (the menu shows {})", percent(menu));
    }
    format!("{text} for {}", loot::counted(quote.price.into(), "coin"))
}
