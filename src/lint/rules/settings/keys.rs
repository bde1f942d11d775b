//! What `unknown-key` and `retired-key` say in settings files.

use super::mistake;
use crate::game::kinds::settings::ALL_KEYS_LISTED;
use crate::game::kinds::{Kind, Setting};
use crate::lint::nearest;
use crate::lint::rules::prelude::*;
use crate::lint::suggest::Suggestion;
use crate::server::settings::{SettingsMistake, Superseded, Unlisted};
use crate::yaml::{Edit, is_false_space};

/// The one other settings file that reads a top-level key of this name.
fn home_of(cx: &Context<'_>, name: &str) -> Option<&'static str> {
    let is_read = |setting: &Setting| cx.setup.releases.any(setting.key.read);
    let has_it = |kind: &&Kind| {
        let table = kind.table().settings().filter(|_| kind.is_settings());
        table.and_then(|table| table.find(name)).is_some_and(is_read)
    };
    let mut homes = Kind::ALL.iter().filter(has_it);
    homes.next().filter(|_| homes.next().is_none()).map(|kind| kind.path())
}

pub(in crate::lint::rules) fn unknown_setting(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let SettingsMistake::Unlisted(Unlisted { pair, section, siblings, is_proved }) = mistake(fact)?
    else {
        return None;
    };
    if pair.key.starts_with(is_false_space) && *is_proved {
        return None;
    }
    let near = nearest(&pair.key, siblings.iter().map(|(name, _)| *name));
    // A key that we do not know may be a new neighbour of one that is there.
    let is_misspelt =
        near.as_ref().is_some_and(|near| near.is_only && siblings.contains(&(&near.name, false)));
    // Of later releases we do not know whether they moved a key.
    let may_be_misplaced =
        section.is_empty() && !is_misspelt && cx.setup.releases.any(ALL_KEYS_LISTED);
    let home = may_be_misplaced.then(|| home_of(cx, &pair.key)).flatten();
    if !is_proved && !is_misspelt && home.is_none() {
        return None;
    }
    let message = format!("the server does not read the key {}", code(&pair.key));
    let draft = Draft::new(pair.key_span, message)
        .about(format!("{section}{}", pair.key))
        .label("unknown key");
    if pair.key == "announceImportantEnchantments" {
        let draft =
            draft.effect("This key never existed, and the server deletes it from the file.");
        return Some(
            draft.level(Warning).help("`successAnnouncement: false` switches announcements off."),
        );
    }
    let draft = draft.effect(match section.is_empty() && cx.kind().deletes_unknown_keys() {
        true => "The server deletes it from the file, and the setting keeps its default.",
        false => "It is ignored without a message.",
    });
    if let Some(home) = home {
        let draft = draft.label("not read in this file").level_if(!is_proved, Warning);
        // The server has written the key there, so a moved line would be a second one.
        return Some(draft.help(format!("Remove it here, and set its value in {home}.")));
    }
    let is_plain = cx.source.slice(pair.key_span) == pair.key;
    let draft = draft.level_if(near.is_none(), Warning).help("Remove it, or put `#` before it.");
    let near = near.map(|near| Suggestion { is_only: near.is_only && is_plain, ..near });
    Some(draft.suggest(&pair.key, near, |name| Edit::replace(pair.key_span, name)))
}

pub(in crate::lint::rules) fn retired_setting(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let SettingsMistake::Superseded(superseded) = mistake(fact)? else { return None };
    let Superseded { pair, setting, is_edited, free_successor } = superseded;
    let (key, carried_over) = (setting.key, superseded.carried_over());
    // The plugin wrote the line itself, and nothing is lost with it.
    if *is_edited != Some(true) && carried_over.is_none() {
        return None;
    }
    let fate = match cx.kind().deletes_unknown_keys() {
        true => "The server deletes it from the file",
        false => "The server ignores it",
    };
    let effect = match (key.replaced_by, is_edited) {
        (None, _) => format!("{fate}."),
        (Some(newer), Some(_)) => format!("{fate}, and {} has its default.", code(newer)),
        (Some(_), None) => format!("{fate}, so a text of your own is lost."),
    };
    let help = match (key.replaced_by, free_successor) {
        (_, Some(newer)) => format!("Rename it to {}.", code(newer)),
        (Some(newer), None) => format!("Give its value to {}, and remove it.", code(newer)),
        (None, None) => format!("{} Remove it.", key.meaning).trim_start().to_owned(),
    };
    let level = match is_edited {
        Some(_) if free_successor.is_some() => Error,
        Some(_) => Warning,
        None => Note,
    };
    let draft = Draft::new(pair.key_span, format!("{} is no longer read", code(&pair.key)));
    let draft = draft.about(&pair.key).label("retired").level(level);
    Some(draft.effect(effect).help(help).safe_fix(carried_over))
}
