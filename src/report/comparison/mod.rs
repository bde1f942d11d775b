//! The result of `diff`, in each format.

mod data;
mod markdown;
mod text;
mod wording;

use super::{Format, Terminal, version_line};
use crate::files::display_path;
use crate::lint::{Finding, Severity, count_of};
use crate::project::compare::{Comparison, Effect, NotCompared, Topic};

/// Everything that one run of `diff` has to say.
pub struct Review<'a> {
    /// What is compared with what, as the user named them.
    pub old: String,
    pub new: String,
    pub comparisons: &'a [Comparison],
    /// Shows every row of a long section in the terminal.
    pub shows_all: bool,
}

/// The effects on one topic.
struct Section<'a> {
    title: &'static str,
    effects: Vec<&'a Effect>,
}

impl Review<'_> {
    pub fn render(&self, format: Format, terminal: Terminal) -> String {
        match format {
            Format::Human => text::render(self, terminal),
            Format::Markdown => markdown::render(self),
            Format::Json => data::json(self),
            Format::Csv => data::csv(self),
        }
    }

    fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.comparisons.iter().flat_map(|comparison| &comparison.effects)
    }

    fn not_compared(&self) -> impl Iterator<Item = &NotCompared> {
        self.comparisons.iter().flat_map(|comparison| &comparison.not_compared)
    }

    fn new_findings(&self) -> impl Iterator<Item = &Finding> {
        self.comparisons.iter().flat_map(|comparison| &comparison.new_findings)
    }

    fn mended_findings(&self) -> impl Iterator<Item = &Finding> {
        self.comparisons.iter().flat_map(|comparison| &comparison.mended_findings)
    }

    fn headline(&self) -> String {
        let files = count_of(self.comparisons.iter().map(Comparison::file_count).sum(), "file");
        let changes = self.effects().filter(|effect| !effect.may_be_default).count();
        let left_out = self.not_compared().count();
        let mut counts = vec![match changes {
            0 if left_out > 0 => "0 changes seen".to_owned(),
            0 if self.effects().next().is_some() => "no certain change in the game".to_owned(),
            0 => "no change in the game".to_owned(),
            _ => format!("{} in the game", count_of(changes, "change")),
        }];
        if left_out > 0 {
            counts.push(format!("{} not compared", count_of(left_out, "other file")));
        }
        for severity in Severity::ALL {
            let count = self.new_findings().filter(|finding| finding.severity == severity).count();
            counts
                .extend((count > 0).then(|| count_of(count, &format!("new {}", severity.name()))));
        }
        let mended = self.mended_findings().count();
        counts.extend((mended > 0).then(|| count_of(mended, "mended finding")));
        format!("Compared {files}: {}.", counts.join(", "))
    }

    /// What the result rests on.
    fn footnotes(&self) -> Vec<String> {
        let mut lines = vec![format!("From {} to {}.", self.old, self.new)];
        for comparison in self.comparisons {
            lines.extend(comparison.setup().map(|setup| match self.comparisons.len() {
                1 => format!("{}.", version_line(setup)),
                _ => format!("{}: {}.", display_path(&comparison.folder), version_line(setup)),
            }));
        }
        let accepted = self.comparisons.iter().map(|comparison| comparison.accepted).sum();
        lines
            .extend((accepted > 0).then(|| {
                format!("The baseline leaves out {}.", count_of(accepted, "new finding"))
            }));
        lines
    }
}

fn title(effect: &Effect) -> &'static str {
    match effect.topic() {
        _ if effect.may_be_default => "What may be only the server's own defaults",
        Topic::Server => "Server",
        Topic::Availability => "Items",
        Topic::Drops => "Drops",
        Topic::Enchantments => "Enchantments and weight",
        Topic::Odds => "Odds and prices",
        Topic::Values => "Settings and other values",
        Topic::Files => "Files",
    }
}

fn sections(comparison: &Comparison) -> Vec<Section<'_>> {
    let mut effects: Vec<&Effect> = comparison.effects.iter().collect();
    effects.sort_by_key(|effect| effect.may_be_default);
    let groups = effects.chunk_by(|first, second| title(first) == title(second));
    groups.map(|effects| Section { title: title(effects[0]), effects: effects.to_vec() }).collect()
}

fn has_news(comparison: &Comparison) -> bool {
    !comparison.effects.is_empty()
        || !comparison.not_compared.is_empty()
        || !comparison.new_findings.is_empty()
        || !comparison.mended_findings.is_empty()
}
