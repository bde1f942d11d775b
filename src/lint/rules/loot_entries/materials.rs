//! The vanilla items of loot lists.

use super::{DROPPED, draft, has_lenient_parser, offer, with_effect};
use crate::game::materials;
use crate::lint::meaning::Meant;
use crate::lint::rules::items::advise_on_material;
use crate::lint::rules::prelude::*;
use crate::server::Part;
use crate::server::loot::{Flaw, LootEntry};

pub(super) static UNKNOWN_MATERIAL: Rule = Rule {
    name: "loot-material-unknown",
    level: Error,
    summary: "A loot entry's material is no Minecraft item.",
    explanation: "The entry is lost. Use the game's name with underscores and without minecraft: in \
        front. On one line it must be in capitals, up to early 10.9. It is a warning on a Minecraft \
        version newer than the tables of em-items.",
    example: Example::boss(
        "uniqueLootList:\n- material=REDSTONE_DUST:chance=0.5",
        "uniqueLootList:\n- material=REDSTONE:chance=0.5",
    ),
    check: Check::Loot(unusable),
};

fn unusable(cx: &Context<'_>, entry: &LootEntry) -> Option<Draft> {
    let written = entry.material.as_deref().filter(|written| !written.text().is_empty())?;
    let name = written.text().to_uppercase();
    if !cx.setup.has_loot_material(&name) {
        return Some(unknown(cx, entry, written, &name).about(name));
    }
    let is_lost = matches!(entry.flaw, Some(Flaw::LowerCaseMaterial)) && has_lenient_parser(cx);
    is_lost.then(|| {
        let draft =
            draft(entry, written.span(cx.source), "on one line, a material must be in capitals");
        let draft = with_effect(cx, entry, draft.about(&name), DROPPED, Error);
        offer(draft, entry, written, Some(Meant { value: name, is_certain: true }))
    })
}

fn unknown(cx: &Context<'_>, entry: &LootEntry, written: &Part, name: &str) -> Draft {
    let (minecraft, text) = (cx.setup.minecraft, written.text());
    let lost = |message: String| draft(entry, written.span(cx.source), message).effect(DROPPED);
    if materials::find(name, minecraft).is_some() {
        return lost(format!("{} is a block without an item", code(text)))
            .effect("It cannot be given.")
            .help("Name something that a player can hold.");
    }
    // `material=minecraft:bread` is cut at its colon.
    let after_colon = written.value.text[written.range.end..].strip_prefix(':');
    if let Some(rest) = after_colon.filter(|_| name == "MINECRAFT") {
        let meant = rest.split(':').next().unwrap_or("").to_uppercase();
        return lost("a material takes no `minecraft:` in front".to_owned())
            .did_you_mean(&meant)
            .explains(entry.written.span);
    }
    let draft = lost(format!("no material is called {}", code(text)));
    let draft = advise_on_material(cx, draft, written, "GOLD_INGOT");
    cx.for_each_minecraft(draft, |minecraft| materials::find(name, minecraft).is_none())
}
