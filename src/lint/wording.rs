//! Pieces that messages are made of.

use super::finding::Text;
use crate::game::kinds::Loss;

/// A user's text inside a message, cut short if it is long.
pub fn code(text: &str) -> String {
    const LONGEST: usize = 72;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None if text.is_empty() => "nothing".to_owned(),
        None => format!("`{text}`"),
    }
}

/// `1 file`, `2 files`.
pub fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a boss`, `an item`, `an NPC`.
pub fn with_article(noun: &str) -> String {
    // NPC is spoken with a vowel first.
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u', 'N']) { "an" } else { "a" })
}

/// The first `most` texts, and then `and 3 more` for the others.
pub fn at_most(most: usize, texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut texts = texts.into_iter();
    let mut kept = Vec::from_iter(texts.by_ref().take(most));
    let more = texts.count();
    if more > 0 {
        kept.push(format!("and {more} more"));
    }
    kept
}

/// `a, b and 3 more`: [`at_most`] within a sentence.
pub fn listed(most: usize, names: impl IntoIterator<Item = String>) -> String {
    let names = at_most(most, names);
    match names.get(most) {
        Some(more) => format!("{} {more}", names[..most].join(", ")),
        None => names.join(", "),
    }
}

/// `a, b or c`.
pub fn one_of<S: AsRef<str>>(choices: &[S]) -> String {
    let choices: Vec<&str> = choices.iter().map(AsRef::as_ref).collect();
    match choices.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => choices.concat(),
    }
}

pub fn did_you_mean(name: &str) -> String {
    format!("Did you mean {}?", code(name))
}

/// A loss as the effect of a finding.
impl From<Loss> for Text {
    fn from(loss: Loss) -> Text {
        Text::Borrowed(match loss {
            Loss::EmptyList => "The server reads this as an empty list, without a message.",
            Loss::EmptyListLogged => "The server logs it, and uses an empty list.",
            Loss::ActionFails => "The action fails each time that it runs.",
            Loss::ScriptsLost => "Every script of this file is lost.",
            Loss::BossFails => "Creating the boss fails, so it never spawns.",
            Loss::EntrySkippedLogged => "The server logs it, and skips this entry.",
            Loss::ZoneEmpty => "The zone is empty, so nothing in it is hit.",
            Loss::FileLost => "The server cannot load this file.",
            Loss::DefaultUsed => "The server logs it, and uses the default.",
            Loss::Ignored => "The server ignores it.",
            Loss::TestSkipped => "The server skips this test.",
            Loss::SlotEmpty => "The boss wears nothing in this slot.",
            Loss::NoLocation => "The server has no location for this.",
            Loss::NoArena => "The arena does not exist.",
            Loss::NoPatrol => "The server logs it, and there is no patrol.",
            Loss::RouteDisabled => "The server logs it, and disables this route.",
            Loss::NoBurst => "The firework does not burst.",
            Loss::FailsIfUsed => "The server logs it, and an action that uses this key fails.",
            Loss::ObjectiveDropped => "The server drops this objective.",
            Loss::AsksForOne => "The server asks for 1.",
            Loss::EntrySkipped => "The server skips this entry.",
            Loss::Other(sentence) => sentence,
        })
    }
}
