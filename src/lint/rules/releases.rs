//! Rules about what only some releases read.

use super::prelude::*;
use crate::game::PluginVersion;

pub(super) const RULES: &[&Rule] = &[&KEY_NOT_YET_READ];

static KEY_NOT_YET_READ: Rule = Rule {
    name: "key-not-yet-read",
    level: Warning,
    summary: "Only later releases of the plugin read this key.",
    explanation: "The key is spelt right, but the release that this server runs does not know it \
        and ignores it. It takes effect after an update of the plugin.",
    example: Example::item(
        "material: IRON_CHESTPLATE\nequipmentModelID: mypack:plate",
        "material: IRON_CHESTPLATE\ncustomModelV2: mypack:plate",
    )
    .on(PluginVersion::new(9, 4, 2)),
    check: Check::Fact(key_not_yet_read),
};

fn key_not_yet_read(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fact::KeyNotYetRead(pair) = fact else { return None };
    let (key, since) = (code(&pair.key), pair.row?.read.since?);
    let message = match since {
        PluginVersion::NEXT => format!("no release of EliteMobs reads {key} yet"),
        _ => format!("{key} is read only from EliteMobs {since} on"),
    };
    let draft = Draft::new(pair.key_span, message)
        .about(format!("{} {}", cx.kind().table().id, pair.key))
        .label("not read yet")
        .effect("The server ignores it without a message.")
        .help("Update the plugin, or remove the key.");
    Some(draft.said_once())
}
