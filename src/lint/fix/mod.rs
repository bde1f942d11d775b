//! Applies fixes in memory, again and again until none is left.
//!
//! A rule only proposes. Every result goes through [`gate`], and `lint` asks the same code which
//! findings it may call fixable.

mod encoding;
mod gate;
mod outline;
mod repair;
mod sift;
mod sweep;
mod tabs;
mod trial;
pub mod verify;
mod written;

use std::fmt;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::rules::FILE_ENCODING;
use super::{Finding, Fix, Linter};
use crate::server::File;
use crate::yaml::{self, Source};
use gate::Trust;
pub(super) use outline::row_anywhere;
pub(super) use tabs::usual_spaces;
use trial::Fixer;

/// Each thousand findings take a pass over the file, so this keeps the time linear.
const MOST_FIXES: usize = 5000;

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

/// Why a file was left alone, or mended only in part, where its findings do not say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    TooManyFixes,
    TooManyAttempts,
    MixedEncodings(&'static Encoding),
    OtherEncoding(&'static Encoding),
    UnparseableWhenConverted(&'static Encoding),
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Obstacle::TooManyFixes => write!(
                out,
                "fixing stopped at the limit of {MOST_FIXES} fixes in one file. Run it again for the rest."
            ),
            Obstacle::TooManyAttempts => write!(
                out,
                "fixing stopped at the limit on how often one file is read again. Mend what is left in an editor."
            ),
            Obstacle::MixedEncodings(encoding) => write!(
                out,
                "not converted, because a part of it reads as UTF-8 and {} would garble that part. Mend it in an editor.",
                encoding.name()
            ),
            Obstacle::OtherEncoding(encoding) => {
                write!(out, "not converted, because it is not valid {}.", encoding.name())
            }
            Obstacle::UnparseableWhenConverted(encoding) => write!(
                out,
                "not converted, because read as {} it is still no YAML that the server can load.",
                encoding.name()
            ),
        }
    }
}

#[derive(Default)]
pub struct Outcome {
    /// `None` if nothing was fixed.
    pub mended: Option<Mended>,
    pub obstacle: Option<Obstacle>,
}

/// A fix, with the name of its rule.
type Offer = (&'static str, Fix);

fn least_trust(with_guesses: bool) -> Trust {
    if with_guesses { Trust::Guess } else { Trust::Certain }
}

/// Like [`fix_file`], but a file that is not UTF-8 is converted first, if it then parses.
pub fn convert_and_fix(linter: &Linter<'_>, file: &Arc<File>, fixing: Fixing) -> Outcome {
    let least = least_trust(fixing.with_guesses);
    let Some(encoding) = fixing.encoding.filter(|_| !file.source.is_utf8_text()) else {
        return mend(linter, file, least);
    };
    let refused = |obstacle| Outcome { mended: None, obstacle: Some(obstacle) };
    let converted = match encoding::convert(&file.source.bytes(), encoding) {
        Ok(source) => file.with_source(source, &linter.server.setup),
        Err(obstacle) => return refused(obstacle),
    };
    let Outcome { mended, obstacle } = mend(linter, &converted, least);
    let mut mended =
        mended.unwrap_or_else(|| Mended { source: converted.source.clone(), rules: Vec::new() });
    if yaml::parse(&mended.source).is_err() {
        return refused(Obstacle::UnparseableWhenConverted(encoding));
    }
    mended.rules.insert(0, FILE_ENCODING.name);
    Outcome { mended: Some(mended), obstacle }
}

/// `None` if nothing was fixed.
pub fn fix_file(linter: &Linter<'_>, original: &Arc<File>, with_guesses: bool) -> Option<Mended> {
    mend(linter, original, least_trust(with_guesses)).mended
}

fn mend(linter: &Linter<'_>, original: &Arc<File>, least: Trust) -> Outcome {
    let fixer = Fixer::new(linter, original, least);
    let (mut file, mut rules) = (original.clone(), Vec::new());
    if let Some(repaired) = fixer.repair(original) {
        (file, rules) = (repaired.trial.file, repaired.rules);
    }
    let mut obstacle = None;
    while file.syntax_error().is_none() {
        let offers = fixer.offers(&file);
        let (batch, _) = sift::without_overlaps(offers.iter().enumerate());
        if rules.len() >= MOST_FIXES && !batch.is_empty() {
            obstacle = Some(Obstacle::TooManyFixes);
            break;
        }
        let Some((next, kept)) = fixer.sift(&file, &batch) else { break };
        rules.extend(kept.iter().map(|&index| offers[index].0));
        file = next;
    }
    Outcome {
        mended: (!rules.is_empty()).then(|| Mended { source: file.source.clone(), rules }),
        obstacle: obstacle.or(fixer.is_spent().then_some(Obstacle::TooManyAttempts)),
    }
}

/// Leaves each finding the fix that `--fix` makes: as certain, as a guess, or not at all.
/// The findings are those of one file.
pub fn retract_unsound(linter: &Linter<'_>, findings: &mut [Finding]) {
    let Some(fixable) = findings.iter().find(|finding| finding.draft.fix.is_some()) else { return };
    let file = fixable.file.clone();
    let take = |(index, finding): (usize, &mut Finding)| {
        Some((index, (finding.rule.name, finding.draft.fix.take()?)))
    };
    let mut pending: Vec<(usize, Offer)> =
        findings.iter_mut().enumerate().filter_map(take).collect();
    for least in [Trust::Certain, Trust::Guess] {
        let (fixer, is_certain) = (Fixer::new(linter, &file, least), least == Trust::Certain);
        if file.syntax_error().is_some() {
            if let Some(((index, _), repaired)) = pending.first().zip(fixer.repair(&file)) {
                findings[*index].draft.fix = Some(Fix { edits: repaired.first_edits, is_certain });
                return;
            }
            continue;
        }
        let allowed = pending.iter().filter(|(_, (_, fix))| fixer.allows(fix));
        for (index, (_, fix)) in allowed_that_hold(&fixer, &file, allowed) {
            findings[index].draft.fix = Some(Fix { edits: fix.edits.clone(), is_certain });
        }
        pending.retain(|(index, _)| findings[*index].draft.fix.is_none());
    }
}

/// Fixes that overlap are tried in turn, since `--fix` comes to them in a later pass.
fn allowed_that_hold<'a>(
    fixer: &Fixer<'_>,
    file: &Arc<File>,
    allowed: impl Iterator<Item = &'a (usize, Offer)>,
) -> Vec<(usize, &'a Offer)> {
    let mut waiting: Vec<(usize, &Offer)> = allowed.map(|(index, offer)| (*index, offer)).collect();
    let mut holding = Vec::new();
    while !waiting.is_empty() {
        let batch;
        (batch, waiting) = sift::without_overlaps(waiting);
        let kept = fixer.sift(file, &batch).map_or(Vec::new(), |(_, kept)| kept);
        holding.extend(batch.into_iter().filter(|(index, _)| kept.binary_search(index).is_ok()));
    }
    holding
}
