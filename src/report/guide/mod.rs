//! The players' guide as one web page.

mod calculator;
mod entries;
mod income;
mod upgrades;
mod words;

use maud::{Markup, html};

use super::html::Document;
use super::setup_lines;
use crate::game::language::Language;
use crate::lint::wording::{count_of, listed};
use crate::project::guide::{EntryKind, Guide};
use words::Words;

/// The lists of the guide in their order, each with the key of its title.
const LISTS: [(EntryKind, &str); 6] = [
    (EntryKind::Dungeon, "dungeons"),
    (EntryKind::Boss, "bosses"),
    (EntryKind::Chest, "chests"),
    (EntryKind::Arena, "arenas"),
    (EntryKind::Quest, "quests"),
    (EntryKind::Item, "items"),
];

/// `title` replaces the language's own.
pub fn html(guide: &Guide, language: &Language, title: Option<&str>) -> String {
    let words = Words::new(guide, language);
    let sections = sections(&words);
    let mut lead = words.text("lead").to_owned();
    if let Some(name) = words.plain(guide.coin_name.as_deref()) {
        lead = format!("{lead} {}", words.fill("lead.coins", &[&name]));
    }
    let document = Document {
        language: language.code,
        title: title.unwrap_or(words.text("title")),
        lead: &lead,
        skip_link: Some(words.text("skip")),
        navigation: html! {
            nav.bar aria-label=(words.text("contents")) {
                div {
                    ul { @for (key, _) in &sections { li { a href={ "#" (key) } { (words.text(key)) } } } }
                    @let label = words.text("search.label");
                    input #search type="search" hidden aria-label=(label) placeholder=(label);
                }
            }
        },
        content: html! {
            p #found role="status" data-found=(words.text("search.found"))
                data-none=(words.text("search.none")) {}
            @for (key, content) in &sections { section id=(key) { h2 { (words.text(key)) } (content) } }
        },
        footer: words.text("footer"),
        script: include_str!("guide.js"),
    };
    document.render()
}

/// The sections that have something to say, each with the key of its title.
fn sections(words: &Words<'_>) -> Vec<(&'static str, Markup)> {
    let (guide, mut sections) = (words.guide, Vec::new());
    match &guide.upgrades {
        None => sections.push(("upgrades", html! { p { (words.text("upgrades.none")) } })),
        Some(upgrades) => {
            sections.push(("upgrades", upgrades::cards(words, upgrades)));
            if !upgrades.quotes.is_empty() {
                sections.push(("calculator", calculator::calculator(words, upgrades)));
            }
        }
    }
    if !guide.best_for_coins.is_empty() || !guide.best_for_books.is_empty() {
        sections.push(("farming", income::farming(words)));
    }
    for (kind, key) in LISTS {
        if guide.count(kind) > 0 {
            sections.push((key, entries::list(words, kind)));
        }
    }
    sections
}

/// Tells the admin what the guide holds, and what it rests on.
pub fn summary(guide: &Guide) -> String {
    let counts = LISTS.map(|(kind, plural)| match guide.count(kind) {
        1 => format!("1 {}", kind.key()),
        count => format!("{count} {plural}"),
    });
    format!("The guide has {}. {}", counts.join(", "), setup_lines(&guide.setup).join(" "))
}

/// What the admin must know, and players must not.
pub fn warnings(guide: &Guide) -> Vec<String> {
    const MOST_NAMED: usize = 20;
    let mut warnings = Vec::new();
    if !guide.left_out.is_empty() {
        warnings.push(format!(
            "left out {} that the server does not load; `em-items lint` says why: {}",
            count_of(guide.left_out.len(), "file"),
            listed(MOST_NAMED, guide.left_out.iter().cloned())
        ));
    }
    if guide.upgrades.as_ref().is_some_and(|upgrades| upgrades.may_have_older_roll) {
        warnings.push(
            "the chances changed with EliteMobs 10.6.0, and the guide gives the later ones; name this server's release with --elitemobs"
                .to_owned(),
        );
    }
    warnings
}
