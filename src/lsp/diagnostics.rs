//! Findings as diagnostics.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use lsp_types::notification::PublishDiagnostics;
use lsp_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString,
    PublishDiagnosticsParams, Uri,
};

use super::documents::Documents;
use super::transport::Outbox;
use crate::files::Files;
use crate::lint::{Draft, Finding, Severity};
use crate::project::config::ConfigError;
use crate::project::editing::Checked;
use crate::report::hover::explanation;
use crate::sort;

const SOURCE: &str = "em-items";

pub type ByFile = BTreeMap<PathBuf, Vec<Diagnostic>>;

pub fn of_finding(finding: &Finding, documents: &Documents) -> Diagnostic {
    let (file, draft) = (&finding.file, &finding.draft);
    let labels = draft.other_labels.iter().map(|(span, label)| (file, *span, &**label));
    let related = labels.chain(finding.related()).filter_map(|(file, span, label)| {
        Some(DiagnosticRelatedInformation {
            location: documents.location(file, span)?,
            message: label.to_owned(),
        })
    });
    Diagnostic {
        range: documents.text_of(file).range(draft.span),
        severity: Some(match finding.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            // Editors keep hints out of their list of problems, as `lint` does with notes.
            Severity::Note => DiagnosticSeverity::HINT,
        }),
        code: Some(NumberOrString::String(finding.rule.name.to_owned())),
        source: Some(SOURCE.to_owned()),
        message: explanation(&finding.message(), draft),
        related_information: Some(related.collect::<Vec<_>>())
            .filter(|related| !related.is_empty()),
        ..Diagnostic::default()
    }
}

/// The diagnostics of a folder. An open file of the server has an entry even if nothing is wrong
/// with it.
pub fn of_findings(checked: &Checked, documents: &Documents) -> ByFile {
    let open = documents.0.keys().filter(|path| checked.index_of(path).is_some());
    let mut by_file: ByFile = open.map(|path| (path.clone(), Vec::new())).collect();
    for finding in &checked.findings {
        by_file
            .entry(finding.file.place.path.clone())
            .or_default()
            .push(of_finding(finding, documents));
    }
    by_file
}

pub fn of_configuration(error: &ConfigError, files: &dyn Files, documents: &Documents) -> ByFile {
    let path = files.absolute(&error.path);
    let diagnostic = |draft: &Draft| Diagnostic {
        range: documents.text(&path, &error.source).range(draft.span),
        severity: Some(DiagnosticSeverity::ERROR),
        source: Some(SOURCE.to_owned()),
        message: explanation(&draft.message, draft),
        ..Diagnostic::default()
    };
    let diagnostics = error.mistakes.iter().map(diagnostic).collect();
    ByFile::from([(path, diagnostics)])
}

/// What the editor shows, by EliteMobs folder, and for which version of each open document.
#[derive(Default)]
pub struct Published {
    by_folder: BTreeMap<PathBuf, ByFile>,
    versions: BTreeMap<PathBuf, i32>,
    /// How each file that has diagnostics was last spelled. Some editors compare addresses as text.
    addresses: BTreeMap<PathBuf, Uri>,
}

impl Published {
    /// Replaces a folder's diagnostics. Only what differs is sent, open documents first.
    pub fn replace(&mut self, folder: &Path, now: ByFile, documents: &Documents, outbox: &Outbox) {
        let before = self.by_folder.remove(folder).unwrap_or_default();
        self.versions.retain(|path, _| documents.get(path).is_some());
        let mut paths = Vec::from_iter(BTreeSet::from_iter(before.keys().chain(now.keys())));
        sort::by_key(&mut paths, |path| documents.get(path).is_none());
        for path in paths {
            let version = documents.get(path).map(|document| document.version);
            let is_new_version =
                version.is_some_and(|new| self.versions.insert(path.clone(), new) != Some(new));
            if is_new_version || before.get(path) != now.get(path) {
                self.publish(path, now.get(path).cloned().unwrap_or_default(), documents, outbox);
            }
        }
        if !now.is_empty() {
            self.by_folder.insert(folder.to_owned(), now);
        }
    }

    fn publish(
        &mut self,
        path: &Path,
        diagnostics: Vec<Diagnostic>,
        documents: &Documents,
        outbox: &Outbox,
    ) {
        let (document, earlier) = (documents.get(path), self.addresses.remove(path));
        let kept = earlier.clone().filter(|_| document.is_none());
        let Some(uri) = kept.or_else(|| documents.uri(path)) else { return };
        if let Some(earlier) = earlier.filter(|earlier| earlier.as_str() != uri.as_str()) {
            outbox.notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(
                earlier,
                Vec::new(),
                None,
            ));
        }
        if !diagnostics.is_empty() {
            self.addresses.insert(path.to_owned(), uri.clone());
        }
        let version = document.map(|document| document.version);
        outbox.notify::<PublishDiagnostics>(PublishDiagnosticsParams { uri, diagnostics, version });
    }
}
