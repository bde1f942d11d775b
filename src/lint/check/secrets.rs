//! Findings in a file with secrets. The real text decides what is wrong, and the masked text
//! supplies every word, so that no rule has to take care.

use super::Drafts;
use crate::lint::{Draft, Rule};
use crate::yaml::{HIDDEN, Source};

const MASK_NOTE: &str = "The stars stand for your own text, which may be a password.";

/// `real` are the drafts for the revealed text, and `masked` those for `source`.
pub(super) fn reworded(real: Drafts, masked: &Drafts, source: &Source) -> Drafts {
    let mut drafts = Drafts::new();
    for (rule, real) in real {
        let twin = masked.iter().find(|(other, draft)| {
            other.name == rule.name && draft.span.start() == real.span.start()
        });
        let mut words = twin.map_or_else(|| in_general_words(rule), |(_, twin)| twin.clone());
        words.fix.take_if(|fix| source.edited(&fix.edits).is_none());
        if source.hides(real.span) || words.advice().contains("**") {
            let help = format!("{} {MASK_NOTE}", words.help.unwrap_or_default());
            words.help = Some(help.trim_start().to_owned().into());
        }
        if words.subject != real.subject {
            // Even the mask would tell the length.
            words.subject = HIDDEN.to_owned();
            words.secret_subject = Some(real.subject);
        }
        drafts.push((
            rule,
            Draft {
                span: real.span,
                severity: real.severity,
                is_suppressed: real.is_suppressed,
                is_said_once: real.is_said_once,
                repeated_at: real.repeated_at,
                is_despite_switch: real.is_despite_switch,
                ..words
            },
        ));
    }
    drafts
}

/// For a mistake that the mask covers up.
fn in_general_words(rule: &'static Rule) -> Draft {
    let mut message = rule.summary.trim_end_matches('.').to_owned();
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    let draft = Draft { message, ..Draft::default() };
    draft.effect(rule.explanation).help("Write a login on one line, in single quotes.")
}
