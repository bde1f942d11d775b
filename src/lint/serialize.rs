//! A finding as data. The field names are promised to users.

use std::borrow::Cow;

use serde::Serialize;

use super::Finding;
use crate::yaml::Position;

#[derive(Serialize)]
struct FindingJson<'a> {
    rule: &'a str,
    severity: &'a str,
    file: String,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    message: Cow<'a, str>,
    effect: &'a str,
    help: Option<&'a str>,
    /// `safe`, `unsafe` or null.
    fix: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related: Vec<RelatedJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also_in: Vec<String>,
    /// How many findings it stands for, if more than one.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
}

#[derive(Serialize)]
struct RelatedJson<'a> {
    file: String,
    line: usize,
    column: usize,
    label: &'a str,
}

impl FindingJson<'_> {
    fn of(finding: &Finding) -> FindingJson<'_> {
        let (start, end, draft) = (finding.start(), finding.end(), &finding.draft);
        let related = finding.related_places().map(|(file, span, label)| {
            let Position { line, column } = file.source.position(span.start());
            RelatedJson { file: file.place.display_path(), line, column, label }
        });
        FindingJson {
            rule: finding.rule.name,
            severity: finding.severity.name(),
            file: finding.file.place.display_path(),
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            message: finding.message(),
            effect: &draft.effect,
            help: draft.help.as_deref(),
            fix: (finding.fixes().map(|fix| fix.is_certain).max())
                .map(|is_certain| if is_certain { "safe" } else { "unsafe" }),
            related: related.collect(),
            also_in: finding.also_in.iter().map(|file| file.place.display_path()).collect(),
            count: Some(finding.count()).filter(|count| *count > 1),
        }
    }
}

impl Serialize for Finding {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        FindingJson::of(self).serialize(serializer)
    }
}
