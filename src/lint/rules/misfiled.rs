//! The rule about a file of one kind in the folder of another.

use super::content::is_blank;
use super::prelude::*;
use crate::lint::wording::with_article;
use crate::server::Kind;
use crate::yaml::{self, Entry, Map, Span};

/// It takes this many keys of another kind. Without a telling one, it takes one more.
const FEWEST_KEYS: usize = 2;
/// They must outnumber the keys that only the folder's kind has by more than this factor.
const MAJORITY: usize = 3;

pub(super) static FILE_IN_WRONG_FOLDER: Rule = Rule {
    name: "file-in-wrong-folder",
    level: Error,
    summary: "The file has the keys of another kind than its folder holds.",
    explanation: "The server goes by the folder alone, so a boss under customitems is a wooden sword. \
        The file's keys and values are checked once it lies in the right folder.",
    example: Example {
        good_path: "custombosses/warden.yml",
        ..Example::file("customitems/warden.yml", WARDEN, WARDEN)
    },
    check: Check::File(|cx, report| {
        if let Some(draft) = in_wrong_folder(cx) {
            report(draft);
        }
    }),
};

const WARDEN: &str = "entityType: ZOMBIE\nname: Warden\nhealthMultiplier: 4";

fn in_wrong_folder(cx: &Context<'_>) -> Option<Draft> {
    let (own, place) = (cx.kind(), &cx.file.place);
    let is_at_top = |span: Span| cx.source.before(span.start()).is_empty();
    let is_of_other_kind =
        |key: &str| Kind::folders().any(|kind| is_judged(kind) && kind.key(key).is_some());
    cx.file.facts.iter().find(|fact| match fact {
        Fact::UnknownKey { pair, .. } => is_at_top(pair.key_span) && is_of_other_kind(&pair.key),
        fact => matches!(fact, Fact::NoKnownKey(Some(_))),
    })?;
    if place.is_loose || !is_judged(own) {
        return None;
    }
    let parsed;
    let root = match cx.file.values(cx.release) {
        Some(values) => values.map,
        // An item keeps no tree.
        None => {
            parsed = yaml::parse(cx.source).ok()?;
            &parsed.root
        }
    };
    let others = Kind::folders()
        .filter(|&kind| kind != own && is_judged(kind))
        .filter_map(|kind| Some((kind, keys_that_tell(root, own, kind)?)));
    let others = Vec::from_iter(others);
    // Kinds share keys, as NPCs and bosses do, so one must fit better than all the rest.
    let (kind, keys) = others.iter().find(|(kind, keys)| {
        others.iter().all(|(rival, its_keys)| rival == kind || its_keys.len() < keys.len())
    })?;
    let kind = *kind;
    let folder = kind.paths().find(|path| kind.is_read_from(path, cx.release))?;
    let (meant, loaded) = (with_article(kind.noun()), with_article(own.noun()));
    let is_sword =
        cx.file.item().is_some_and(|item| item.loads() && item.material() == "WOODEN_SWORD");
    let effect = format!(
        "The server goes by the folder, and takes it for {loaded}{}. It makes no {} of it.",
        if is_sword { ": a wooden sword" } else { "" },
        kind.noun()
    );
    let help = match cx.server.index.find(kind, cx.file_name()) {
        Some(_) => format!(
            "There is {meant} of this name already. Delete this file if it is a copy, or move it to {} under another name.",
            code(folder)
        ),
        None => format!("Move it to {} in the EliteMobs folder.", code(folder)),
    };
    let top = place.inner.split('/').next()?;
    let message = format!("this looks like {meant}, but lies in {}", code(top));
    let draft = Draft::new(keys.first()?.key_span, message).label(format!("a key of {meant}"));
    Some(draft.effect(effect).help(help).explains_file())
}

/// Whether it has a folder, and its table holds every key that the plugin reads there.
fn is_judged(kind: Kind) -> bool {
    (kind == Kind::Item || kind.is_content()) && kind.table().has_all_keys
}

/// The keys that only `other` has, if they leave no doubt that the file is of that kind.
fn keys_that_tell(root: &Map, own: Kind, other: Kind) -> Option<Vec<&Entry>> {
    let only_of = |kind: Kind, not: Kind| {
        root.present()
            .filter(move |entry| kind.key(&entry.key).is_some() && not.key(&entry.key).is_none())
    };
    let has_telling = |kind: Kind, entries: &[&Entry]| {
        entries.iter().any(|entry| kind.table().telling_keys.contains(&entry.key.as_str()))
    };
    // At its first start, the server adds some defaults of the folder's kind.
    let is_authored = |entry: &&Entry| {
        !is_blank(entry)
            && own.key(&entry.key).is_some_and(|key| key.default != entry.node.to_text())
    };
    let ours = Vec::from_iter(only_of(own, other).filter(is_authored));
    let theirs = Vec::from_iter(only_of(other, own));
    let is_clear = theirs.len() >= FEWEST_KEYS + usize::from(!has_telling(other, &theirs))
        && theirs.len() > ours.len() * MAJORITY
        && !has_telling(own, &ours);
    is_clear.then_some(theirs)
}
