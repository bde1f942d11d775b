//! The files that `em` subcommands name.

use rustc_hash::FxHashSet;

use super::{Command, CommandFault, is_em};
use crate::game::commands::{ANY_CASE_SUBCOMMANDS, PLAYER_NAMES, SUBCOMMANDS, Subcommand};
use crate::server::Part;
use crate::server::fields::MOST_FIELDS;
use crate::server::loot::key_of;
use crate::server::reader::Reader;
use crate::yaml::{Map, Scalar, Span, Value};

type Form = &'static Subcommand;

#[derive(Clone, Copy, Debug)]
pub enum SubcommandFault {
    /// Only other releases have this form.
    OtherRelease(Form),
    /// The file is not where this form has it. Other releases may have it there.
    WordOrder {
        form: Form,
        other: Option<Form>,
    },
    WordCount(Form),
    LetterCase(Form),
    NeedsPlayer(Form),
}

fn is_file_name(word: &str) -> bool {
    word.ends_with(".yml")
}

fn has_placeholder(word: &str) -> bool {
    word.contains(['$', '%', '<', '{'])
}

/// The forms of any release whose fixed words these begin with, in any case.
fn forms_of(words: &[&str]) -> Vec<Form> {
    SUBCOMMANDS.iter().filter(|form| form.begins(words, true)).collect()
}

/// False where the word for the file is a player, or another word is more like a file.
fn has_file_in_place(form: Form, words: &[&str]) -> bool {
    words.get(form.file_word).is_some_and(|word| {
        let is_player = PLAYER_NAMES.contains(word) || word.starts_with('@');
        is_file_name(word) || (!is_player && !words.iter().any(|word| is_file_name(word)))
    })
}

/// The words that a form takes for files.
fn files<'a>(form: Form, words: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let count = if *form.word_count.end() == usize::MAX { usize::MAX } else { 1 };
    words.iter().copied().skip(form.file_word).take(count).filter(|word| !has_placeholder(word))
}

impl Reader<'_> {
    /// The forms that the range may run these words as.
    fn fitting(&self, forms: &[Form], words: &[&str]) -> Vec<Form> {
        let fits = |form: &Form| {
            self.release.may(form.releases)
                && form.word_count.contains(&words.len())
                && form.begins(words, self.release.may(ANY_CASE_SUBCOMMANDS))
        };
        forms.iter().copied().filter(fits).collect()
    }

    /// Reads the words after `em`. `is_judged` is false where a placeholder is the likelier mistake.
    pub(super) fn subcommand(&mut self, command: &Command<'_>, words: &[&str], is_judged: bool) {
        let forms = forms_of(words);
        let mut running = self.fitting(&forms, words);
        running.retain(|form| has_file_in_place(form, words));
        let fault = match running.last() {
            None => self.why_not_run(&forms, words),
            Some(form) => (command.key.is_run_by_console
                && running.iter().all(|form| form.needs_player))
            .then_some(SubcommandFault::NeedsPlayer(form)),
        };
        match fault {
            None if !running.is_empty() => {
                self.refer_by_forms(&command.text.value, &running, words)
            }
            _ => self.refer_in_vain(&command.text.value, &forms, words),
        }
        if let (Some(fault), Some(first), Some(last)) =
            (fault.filter(|_| is_judged), words.first(), words.last())
        {
            let range = command.part(first).range.start..command.part(last).range.end;
            let words = Part { value: command.text.value.clone(), range };
            self.note_command(CommandFault::Subcommand { words, fault });
        }
    }

    fn why_not_run(&self, forms: &[Form], words: &[&str]) -> Option<SubcommandFault> {
        if let Some(&form) = self.fitting(forms, words).last() {
            let other = forms.iter().copied().find(|other| has_file_in_place(other, words));
            return Some(SubcommandFault::WordOrder { form, other });
        }
        let Some(&form) = forms.iter().rfind(|form| self.release.may(form.releases)) else {
            return forms.last().copied().map(SubcommandFault::OtherRelease);
        };
        if form.word_count.contains(&words.len()) {
            return Some(SubcommandFault::LetterCase(form));
        }
        // With fewer words and no file, it may be a subcommand that names none.
        (words.len() > *form.word_count.end() || words.iter().any(|word| is_file_name(word)))
            .then_some(SubcommandFault::WordCount(form))
    }

    /// Notes the files of the forms that run. `words` are slices of the value's text.
    fn refer_by_forms(&mut self, value: &Scalar, running: &[Form], words: &[&str]) {
        for (index, form) in running.iter().enumerate() {
            let has_same_kind = |other: &&Form| other.link.to == form.link.to;
            if running[index + 1..].iter().any(|later| has_same_kind(&later)) {
                continue;
            }
            // The releases of a range may disagree about which word is the file.
            let is_sure =
                running.iter().filter(has_same_kind).all(|other| other.file_word == form.file_word);
            for word in files(form, words) {
                self.refer_if(is_sure, form.link, Part::within(value, &value.text, word));
            }
        }
    }

    /// Notes the files that were meant in words which the server does not run, for a rename to follow.
    fn refer_in_vain(&mut self, value: &Scalar, forms: &[Form], words: &[&str]) {
        let mut meant: Vec<(Form, &str)> = Vec::new();
        for &form in forms.iter().rev().filter(|form| has_file_in_place(form, words)) {
            if meant.iter().all(|(other, _)| other.link.to != form.link.to) {
                meant.extend(files(form, words).map(|word| (form, word)));
            }
        }
        if meant.is_empty() {
            let first =
                words.iter().copied().find(|word| is_file_name(word) && !has_placeholder(word));
            meant.extend(forms.last().copied().zip(first));
        }
        for (form, word) in meant {
            self.refer_if(false, form.link, Part::within(value, &value.text, word));
        }
    }

    /// Reads an `em` that another command passes on. Only `execute ... run` is known to run it.
    pub(super) fn subcommands_within(&mut self, command: &Command<'_>, words: &[&str]) {
        let value = &command.text.value;
        let passed_on = words.windows(2).position(|pair| pair[0] == "run" && is_em(pair[1]));
        if let Some(at) = passed_on {
            let words = &words[at + 2..];
            let mut running = self.fitting(&forms_of(words), words);
            running.retain(|form| has_file_in_place(form, words));
            if !running.is_empty() {
                return self.refer_by_forms(value, &running, words);
            }
        }
        self.mentions_in(value);
    }

    /// Notes the files in any other text that spells out a subcommand, such as a message to players.
    pub(super) fn read_mentions(&mut self, root: &Map, commands: &FxHashSet<Span>) {
        let source = self.source;
        if !may_mention(source.text()) {
            return;
        }
        for entry in &root.entries {
            entry.node.walk(&mut |node| match &node.value {
                Value::Text(text) if may_mention(text) && !commands.contains(&node.span) => {
                    self.mentions_in(&node.scalar());
                }
                // A colon may have made a key of a command.
                Value::Map(map) => {
                    for pair in map.entries.iter().filter(|pair| may_mention(&pair.key)) {
                        self.mentions_in(&key_of(pair, source));
                    }
                }
                _ => {}
            });
        }
    }

    pub(super) fn mentions_in(&mut self, value: &Scalar) {
        let text = value.text.as_str();
        let labels = ["em ", "elitemobs "].into_iter().flat_map(|label| text.match_indices(label));
        let whole = labels.filter(|&(at, _)| !text[..at].ends_with(char::is_alphanumeric));
        let most_references = self.references.len() + MOST_FIELDS;
        for (at, label) in whole.take(MOST_FIELDS) {
            if self.references.len() >= most_references {
                break;
            }
            // In a loot entry a colon ends the command, and in JSON a quote.
            let rest = text[at + label.len()..].split([':', '"']).next().unwrap_or("");
            let mut words: Vec<&str> = rest.split_whitespace().take(MOST_FIELDS).collect();
            let forms = forms_of(&words);
            // The sentence may go on.
            words.truncate(forms.iter().map(|form| *form.word_count.end()).max().unwrap_or(0));
            self.refer_in_vain(value, &forms, &words);
        }
    }
}

fn may_mention(text: &str) -> bool {
    text.contains("em ") || text.contains("elitemobs ")
}
