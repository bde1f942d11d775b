//! What a rule reports.

use std::borrow::Cow;
use std::sync::Arc;

use super::Rule;
use super::rule::DISABLES;
use super::wording::did_you_mean;
use crate::server::File;
use crate::server::FileId;
use crate::yaml::{Edit, Position, Span};

pub type Text = Cow<'static, str>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Harmless, or the plugin's own doing.
    Note,
    /// Very probably not what the author wants, or an error that these files cannot prove.
    Warning,
    /// The server certainly loses or replaces something, or a service stops working.
    Error,
}

impl Severity {
    pub const ALL: [Severity; 3] = [Severity::Error, Severity::Warning, Severity::Note];

    pub fn name(self) -> &'static str {
        match self {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fix {
    /// In order, without overlaps.
    pub edits: Vec<Edit>,
    /// False for a guess, which needs `--unsafe-fixes`.
    pub is_certain: bool,
}

/// What the server does about a mistake.
pub struct Effect {
    pub text: Text,
    pub stops_plugin: bool,
}

impl<T: Into<Text>> From<T> for Effect {
    fn from(text: T) -> Effect {
        Effect { text: text.into(), stops_plugin: false }
    }
}

/// A finding as a rule writes it.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub span: Span,
    /// What is wrong.
    pub message: String,
    /// What the server does.
    pub effect: Text,
    /// The whole plugin does not start, on at least one release that the server may run.
    pub(super) stops_plugin: bool,
    /// What to write instead.
    pub help: Option<Text>,
    pub label: Text,
    pub other_labels: Vec<(Span, Text)>,
    /// A place in the file with this index.
    pub related: Option<Box<(FileId, Span, Text)>>,
    pub fix: Option<Fix>,
    /// Tells findings of one rule in one file apart, whatever their line, quoting or wording.
    /// Baselines store it, so a rule must never change how it forms this.
    pub subject: String,
    /// The subject before it was hidden. Older baselines hold it; nothing may show or store it.
    pub secret_subject: Option<String>,
    /// In place of the rule's level.
    pub(super) severity: Option<Severity>,
    /// Findings of this rule with this subject are said once for the whole folder.
    pub(super) is_said_once: bool,
    /// Findings of this rule are said once for each pack, whatever their subjects.
    pub(super) is_said_once_a_pack: bool,
    /// How many other findings were merged into this one.
    pub(super) merged: usize,
    /// The further places in its file for which the same holds.
    pub(super) repeated_at: Vec<Span>,
    /// Keeps its level in a file that its author switched off, since that is the very trouble.
    pub(super) is_despite_switch: bool,
    /// Other findings here follow from this mistake, and are left out.
    pub(super) explains: Option<Span>,
    /// So do all others in the file, but for those that stop the plugin.
    pub(super) explains_file: bool,
    /// Stays although it lies in what another finding explains.
    pub(super) is_never_a_consequence: bool,
    /// A comment in the file hides it.
    pub(super) is_suppressed: bool,
    /// The name that the help offers.
    pub suggestion: Option<String>,
}

impl Draft {
    pub fn new(span: Span, message: impl Into<String>) -> Draft {
        Draft { span, message: message.into(), ..Draft::default() }
    }

    pub fn about(self, subject: impl Into<String>) -> Draft {
        Draft { subject: subject.into(), ..self }
    }

    pub fn effect(self, effect: impl Into<Effect>) -> Draft {
        let Effect { text, stops_plugin } = effect.into();
        // Rewording an effect does not take it back.
        Draft { effect: text, stops_plugin: self.stops_plugin || stops_plugin, ..self }
    }

    pub fn help(self, help: impl Into<Text>) -> Draft {
        Draft { help: Some(help.into()), suggestion: None, ..self }
    }

    pub fn label(self, label: impl Into<Text>) -> Draft {
        Draft { label: label.into(), ..self }
    }

    pub fn also(mut self, span: Span, label: impl Into<Text>) -> Draft {
        if span != self.span && span != Span::START {
            self.other_labels.push((span, label.into()));
        }
        self
    }

    pub fn related(
        self,
        file: Option<FileId>,
        span: Option<Span>,
        label: impl Into<Text>,
    ) -> Draft {
        let related = file.map(|file| Box::new((file, span.unwrap_or(Span::START), label.into())));
        Draft { related, ..self }
    }

    pub fn safe_fix(self, edits: impl IntoIterator<Item = Edit>) -> Draft {
        self.fix(true, edits)
    }

    pub fn guess(self, edits: impl IntoIterator<Item = Edit>) -> Draft {
        self.fix(false, edits)
    }

    /// No edits give no fix.
    pub fn fix(self, is_certain: bool, edits: impl IntoIterator<Item = Edit>) -> Draft {
        let edits: Vec<Edit> = edits.into_iter().collect();
        let fix = (!edits.is_empty()).then_some(Fix { edits, is_certain });
        Draft { fix, ..self }
    }

    pub fn level(self, severity: Severity) -> Draft {
        Draft { severity: Some(severity), ..self }
    }

    pub fn level_if(self, applies: bool, severity: Severity) -> Draft {
        if applies { self.level(severity) } else { self }
    }

    pub fn said_once(self) -> Draft {
        Draft { is_said_once: true, ..self }
    }

    pub fn said_once_a_pack(self) -> Draft {
        Draft { is_said_once_a_pack: true, ..self }
    }

    /// The effect, and then the help.
    pub fn advice(&self) -> String {
        let parts = [&*self.effect, self.help.as_deref().unwrap_or("")];
        parts.join(" ").trim().to_owned()
    }

    pub fn despite_switch(self) -> Draft {
        Draft { is_despite_switch: true, ..self }
    }

    pub fn never_a_consequence(self) -> Draft {
        Draft { is_never_a_consequence: true, ..self }
    }

    /// Adds to the effect that the item does not load.
    pub fn disables_item(self) -> Draft {
        let effect = format!("{} {DISABLES}", self.effect).trim_start().to_owned();
        self.effect(effect)
    }

    pub fn did_you_mean(self, name: &str) -> Draft {
        Draft { suggestion: Some(name.to_owned()), ..self.help(did_you_mean(name)) }
    }

    pub fn explains_file(self) -> Draft {
        Draft { explains_file: true, ..self }
    }

    pub fn explains(self, span: Span) -> Draft {
        Draft { explains: Some(span), ..self }
    }
}

/// What stays the same about a finding when lines move and messages are reworded.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Identity {
    pub file: String,
    pub rule: String,
    pub subject: String,
}

/// It shares its files with the server that it came from, and outlives that.
#[derive(Clone)]
pub struct Finding {
    pub rule: &'static Rule,
    pub severity: Severity,
    pub file: Arc<File>,
    pub draft: Draft,
    /// The file of the draft's related place.
    pub(super) related_file: Option<Arc<File>>,
    /// The further files for which the same holds.
    pub also_in: Vec<Arc<File>>,
    /// The fixes of the findings that were merged into this one.
    pub(super) merged_fixes: Vec<Fix>,
}

impl Finding {
    /// `file` is its file's path from wherever the caller counts.
    pub fn identity(&self, file: String) -> Identity {
        Identity { file, rule: self.rule.name.to_owned(), subject: self.draft.subject.clone() }
    }

    /// How many findings it stands for. Every count that users see adds these up, so merging changes none.
    pub fn count(&self) -> usize {
        1 + self.draft.merged
    }

    /// The count of all these findings.
    pub fn total<'a>(findings: impl IntoIterator<Item = &'a Finding>) -> usize {
        findings.into_iter().map(Finding::count).sum()
    }

    pub fn start(&self) -> Position {
        self.file.source.position(self.draft.span.start())
    }

    pub fn end(&self) -> Position {
        self.file.source.position(self.draft.span.end())
    }

    pub fn message(&self) -> Cow<'_, str> {
        const MOST_LINES_LISTED: usize = 6;
        let repeats = &self.draft.repeated_at;
        let line = |span: &Span| self.file.source.position(span.start()).line.to_string();
        let here = match repeats.len() {
            0 => None,
            1 => Some(format!("on line {}", line(&repeats[0]))),
            2..=MOST_LINES_LISTED => Some(format!(
                "on lines {}",
                repeats.iter().map(line).collect::<Vec<_>>().join(", ")
            )),
            many => Some(format!("on {many} later lines")),
        };
        let others = self.also_in.len();
        let elsewhere =
            (others > 0).then(|| format!("in {}", super::count_of(others, "other file")));
        let places: Vec<String> = here.into_iter().chain(elsewhere).collect();
        match places.is_empty() {
            true => Cow::Borrowed(&self.draft.message),
            false if self.draft.is_said_once_a_pack => {
                format!("{} (similar {} of this pack)", self.draft.message, places.join(" and "))
                    .into()
            }
            false => format!("{} (also {})", self.draft.message, places.join(" and ")).into(),
        }
    }

    pub fn related(&self) -> Option<(&Arc<File>, Span, &str)> {
        let (_, span, label) = self.draft.related.as_deref()?;
        Some((self.related_file.as_ref()?, *span, label))
    }

    /// The further labelled places, in this file and in another.
    pub fn related_places(&self) -> impl Iterator<Item = (&Arc<File>, Span, &str)> {
        let labels = self.draft.other_labels.iter();
        labels.map(|(span, label)| (&self.file, *span, &**label)).chain(self.related())
    }

    /// Its own fix, and those for the further places and files that it stands for.
    pub fn fixes(&self) -> impl Iterator<Item = &Fix> {
        self.draft.fix.iter().chain(&self.merged_fixes)
    }

    pub fn fails(&self, strict: bool) -> bool {
        self.severity >= if strict { Severity::Warning } else { Severity::Error }
    }
}
