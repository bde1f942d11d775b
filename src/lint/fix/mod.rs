//! Applies fixes in memory, again and again until none is left, checking each result.

pub(super) mod verify;

use std::collections::BTreeMap;
use std::path::PathBuf;

use encoding_rs::Encoding;

use super::{Config, Finding, Fix, Linter};
use crate::server::locate::Listing;
use crate::server::{File, Options, Server, map_files};
use crate::yaml::{Edit, Source};

/// Only the first syntax error of a file is known at a time, so each takes a pass.
const MOST_LOADS: usize = 2000;
const MOST_BYTES_LOADED: usize = 3 << 20;
/// A fix to one file can change how others load.
const MOST_ROUNDS: usize = 4;

/// A file's new content, which is not on disk yet.
pub struct Rewrite {
    pub before: Source,
    pub after: Source,
    /// How many things were mended.
    pub count: usize,
}

pub type Rewrites = BTreeMap<PathBuf, Rewrite>;

/// The server as it would be with the rewrites.
pub fn load_rewritten(listing: &Listing, options: &Options, rewrites: &Rewrites) -> Server {
    Server::load_with(listing, options, |place| {
        rewrites.get(&place.path).map_or_else(|| place.read(), |rewrite| Ok(rewrite.after.clone()))
    })
}

/// What the user allows.
#[derive(Clone, Copy, Default)]
pub struct Fixing {
    pub with_guesses: bool,
    /// The encoding of the files that are not UTF-8.
    pub encoding: Option<&'static Encoding>,
}

/// Mends the selected files.
pub fn fix_all(listing: &Listing, options: &Options, config: &Config, fixing: Fixing) -> Rewrites {
    let mut rewrites = Rewrites::new();
    for _ in 0..MOST_ROUNDS {
        let server = load_rewritten(listing, options, &rewrites);
        let linter = Linter::new(&server, config);
        let results = map_files(server.selected().collect(), |file| {
            Some((file, convert_and_fix(&linter, file, fixing)?))
        });
        let mut has_changed = false;
        for (file, (after, count)) in results.into_iter().flatten() {
            let first = || Rewrite { before: file.source.clone(), after: after.clone(), count: 0 };
            let rewrite = rewrites.entry(file.place.path.clone()).or_insert_with(first);
            (rewrite.after, rewrite.count) = (after, rewrite.count + count);
            has_changed = true;
        }
        if !has_changed {
            break;
        }
    }
    rewrites
}

/// Like [`fix_file`], but a file that is not UTF-8 is converted first, if it then parses.
pub fn convert_and_fix(
    linter: &Linter<'_>,
    file: &File,
    fixing: Fixing,
) -> Option<(Source, usize)> {
    if file.source.is_utf8_text() {
        return fix_file(linter, file, fixing.with_guesses);
    }
    let bytes = file.source.bytes();
    let (text, _, has_errors) = fixing.encoding?.decode(&bytes);
    let converted =
        File::load(file.place.clone(), Ok(Source::from_text(&text)), &linter.server.setup);
    let (source, count) =
        fix_file(linter, &converted, fixing.with_guesses).unwrap_or((converted.source, 0));
    (!has_errors && crate::yaml::parse(&source).is_ok()).then_some((source, count + 1))
}

/// The mended file and the number of fixes, if there was any.
pub fn fix_file(
    linter: &Linter<'_>,
    original: &File,
    with_guesses: bool,
) -> Option<(Source, usize)> {
    let mut loads_left =
        (MOST_BYTES_LOADED / original.source.text().len().max(1)).clamp(1, MOST_LOADS);
    let (mut mended, mut count): (Option<File>, usize) = (None, 0);
    loop {
        let file = mended.as_ref().unwrap_or(original);
        let fixes = linter.check(file).into_iter().filter_map(|finding| finding.draft.fix);
        let fixes: Vec<Fix> = fixes.filter(|fix| fix.is_certain || with_guesses).collect();
        // All at once, or else the first that holds up alone.
        let batch = without_overlaps(&fixes);
        let singles = fixes.iter().map(|fix| vec![fix]).filter(|_| fixes.len() > 1);
        let mut attempts = std::iter::once(batch)
            .chain(singles)
            .filter(|batch| !batch.is_empty())
            .take_while(|_| loads_left.checked_sub(1).map(|left| loads_left = left).is_some());
        let Some((next, applied)) =
            attempts.find_map(|batch| Some((attempt(linter, file, &batch)?, batch.len())))
        else {
            return mended.map(|file| (file.source, count));
        };
        (mended, count) = (Some(next), count + applied);
    }
}

/// Takes back the fixes that `--fix` would drop, so that the summary promises only what it keeps.
/// Each check loads a file again, so past a budget the remaining fixes are taken on trust.
pub fn retract_unsound(linter: &Linter<'_>, findings: &mut [Finding<'_>]) {
    const BYTES_TO_LOAD: usize = 256 << 10;
    let mut loaded = 0;
    for finding in findings.iter_mut().filter(|finding| finding.draft.fix.is_some()) {
        loaded += finding.file.source.text().len().max(1000);
        if loaded > BYTES_TO_LOAD {
            return;
        }
        finding.draft.fix.take_if(|fix| attempt(linter, finding.file, &[fix]).is_none());
    }
}

fn without_overlaps(fixes: &[Fix]) -> Vec<&Fix> {
    let (mut batch, mut furthest) = (Vec::new(), None);
    for fix in fixes {
        let edits = &fix.edits;
        if edits.first().is_some_and(|first| Some(first.span.start()) > furthest) {
            furthest = edits.last().map(|last| last.span.end());
            batch.push(fix);
        }
    }
    batch
}

fn attempt(linter: &Linter<'_>, file: &File, batch: &[&Fix]) -> Option<File> {
    let edits: Vec<Edit> = batch.iter().flat_map(|fix| fix.edits.clone()).collect();
    let after =
        File::load(file.place.clone(), Ok(file.source.edited(&edits)?), &linter.server.setup);
    let is_sound = verify::changes_only_its_target(&file.source, &edits, &after.source);
    (is_sound && !verify::is_worse(file, &after)).then_some(after)
}
