//! Applies fixes in memory, again and again until none is left, checking each result.

pub mod verify;

use std::sync::Arc;

use encoding_rs::Encoding;

use super::rules::FILE_ENCODING;
use super::{Finding, Fix, Linter};
use crate::server::File;
use crate::yaml::{self, Edit, Source};

/// Only the first syntax error of a file is known at a time, so each takes a pass.
const MOST_LOADS: usize = 2000;
const MOST_BYTES_LOADED: usize = 3 << 20;

/// What the user allows.
#[derive(Clone, Copy, Default)]
pub struct Fixing {
    pub with_guesses: bool,
    /// The encoding of the files that are not UTF-8.
    pub encoding: Option<&'static Encoding>,
}

pub struct Mended {
    pub source: Source,
    /// The rule of each fix.
    pub rules: Vec<&'static str>,
}

/// A fix, with the name of its rule.
type Offer = (&'static str, Fix);

/// Like [`fix_file`], but a file that is not UTF-8 is converted first, if it then parses.
pub fn convert_and_fix(linter: &Linter<'_>, file: &Arc<File>, fixing: Fixing) -> Option<Mended> {
    if file.source.is_utf8_text() {
        return fix_file(linter, file, fixing.with_guesses);
    }
    let bytes = file.source.bytes();
    let (text, _, has_errors) = fixing.encoding?.decode(&bytes);
    let converted = file.with_source(Source::from_text(&text), &linter.server.setup);
    let mut mended = fix_file(linter, &converted, fixing.with_guesses)
        .unwrap_or_else(|| Mended { source: converted.source.clone(), rules: Vec::new() });
    mended.rules.insert(0, FILE_ENCODING.name);
    (!has_errors && yaml::parse(&mended.source).is_ok()).then_some(mended)
}

/// `None` if nothing was fixed.
pub fn fix_file(linter: &Linter<'_>, original: &Arc<File>, with_guesses: bool) -> Option<Mended> {
    let mut loads_left =
        (MOST_BYTES_LOADED / original.source.text().len().max(1)).clamp(1, MOST_LOADS);
    let (mut file, mut rules) = (original.clone(), Vec::new());
    loop {
        let offers = linter
            .check(&file)
            .into_iter()
            .filter_map(|finding| Some((finding.rule.name, finding.draft.fix?)));
        let offers: Vec<Offer> = offers.filter(|(_, fix)| fix.is_certain || with_guesses).collect();
        // All at once, or else the first that holds up alone.
        let batch = without_overlaps(&offers);
        let singles = offers.iter().map(|offer| vec![offer]).filter(|_| offers.len() > 1);
        let mut attempts = std::iter::once(batch)
            .chain(singles)
            .filter(|batch| !batch.is_empty())
            .take_while(|_| loads_left.checked_sub(1).map(|left| loads_left = left).is_some());
        let apply = |batch: &[&Offer]| attempt(linter, &file, batch.iter().map(|(_, fix)| fix));
        let Some((next, applied)) = attempts.find_map(|batch| Some((apply(&batch)?, batch))) else {
            return (!rules.is_empty()).then(|| Mended { source: file.source.clone(), rules });
        };
        rules.extend(applied.iter().map(|(rule, _)| rule));
        file = next;
    }
}

/// Takes back the fixes that `--fix` would drop, so that the summary promises only what it keeps.
/// Each check loads a file again, so past a budget the remaining fixes are taken on trust.
pub fn retract_unsound(linter: &Linter<'_>, findings: &mut [Finding]) {
    const BYTES_TO_LOAD: usize = 256 << 10;
    let mut loaded = 0;
    for finding in findings.iter_mut().filter(|finding| finding.draft.fix.is_some()) {
        loaded += finding.file.source.text().len().max(1000);
        if loaded > BYTES_TO_LOAD {
            return;
        }
        finding.draft.fix.take_if(|fix| attempt(linter, &finding.file, [&*fix]).is_none());
    }
}

fn without_overlaps(offers: &[Offer]) -> Vec<&Offer> {
    let (mut batch, mut furthest) = (Vec::new(), None);
    for offer @ (_, Fix { edits, .. }) in offers {
        if edits.first().is_some_and(|first| Some(first.span.start()) > furthest) {
            furthest = edits.last().map(|last| last.span.end());
            batch.push(offer);
        }
    }
    batch
}

fn attempt<'a>(
    linter: &Linter<'_>,
    file: &File,
    batch: impl IntoIterator<Item = &'a Fix>,
) -> Option<Arc<File>> {
    let edits: Vec<Edit> = batch.into_iter().flat_map(|fix| fix.edits.clone()).collect();
    let after = file.with_source(file.source.edited(&edits)?, &linter.server.setup);
    let is_sound = verify::changes_only_its_target(&file.source, &edits, &after.source);
    (is_sound && !verify::is_worse(file, &after)).then_some(after)
}
