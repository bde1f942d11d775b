//! Decides which fixes are certain, and applies fixes in memory.
//!
//! A rule only proposes a fix. It is certain if its text has one reading ([`gate`]), and if it adds
//! no error or warning to its file ([`file`]) or, with all other certain fixes, to the server
//! ([`server`]). `lint` counts and `--fix` applies the same plan, so the two agree.

mod batch;
mod encoding;
mod file;
mod gate;
mod outline;
mod repair;
mod server;
mod subset;
mod trial;
pub mod verify;
mod written;

use std::fmt;
use std::sync::Arc;

use encoding_rs::Encoding;
use rustc_hash::FxHashMap;

use super::rules::FILE_ENCODING;
use super::{Finding, Linter, Severity};
use crate::server::{File, Place, map_on};
use file::FilePlan;

/// What the user allows.
#[derive(Clone, Copy)]
pub struct FixOptions {
    pub with_guesses: bool,
    /// The lowest level of finding that the user is shown. Nothing below it is fixed.
    pub least_shown: Severity,
    /// The encoding of the files that are not UTF-8.
    pub encoding: Option<&'static Encoding>,
}

impl FixOptions {
    /// What `--fix` does without further flags.
    pub const CERTAIN: FixOptions =
        FixOptions { with_guesses: false, least_shown: Severity::Warning, encoding: None };
}

pub struct FixedFile {
    pub before: Arc<File>,
    pub after: Arc<File>,
    /// The rule of each finding that was fixed.
    pub rules: Vec<&'static str>,
}

#[derive(Default)]
pub struct FixResult {
    /// In the order of their paths.
    pub files: Vec<FixedFile>,
    pub failures: Vec<(Place, FixFailure)>,
}

/// Why a file was left alone, or fixed only in part, where its findings do not say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixFailure {
    TooManyAttempts,
    MixedEncodings(&'static Encoding),
    OtherEncoding(&'static Encoding),
    UnparseableWhenConverted(&'static Encoding),
}

impl fmt::Display for FixFailure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FixFailure::TooManyAttempts => write!(
                out,
                "fixing stopped at the limit on how often a fix may be tried. Mend what is left in an editor."
            ),
            FixFailure::MixedEncodings(encoding) => write!(
                out,
                "not converted, because a part of it reads as UTF-8 and {} would garble that part. Mend it in an editor.",
                encoding.name()
            ),
            FixFailure::OtherEncoding(encoding) => {
                write!(out, "not converted, because it is not valid {}.", encoding.name())
            }
            FixFailure::UnparseableWhenConverted(encoding) => write!(
                out,
                "not converted, because read as {} it is still no YAML that the server can load.",
                encoding.name()
            ),
        }
    }
}

/// Tries the fixes that rules proposed, and leaves each finding the one that `--fix` makes: as
/// certain, as a guess, or none. Returns what applying them gives.
///
/// The findings are in the order of the linter. `options.encoding` plays no part.
pub fn plan_fixes(linter: &Linter<'_>, findings: &mut [Finding], options: FixOptions) -> FixResult {
    let by_file = findings.chunk_by_mut(|one, next| Arc::ptr_eq(&one.file, &next.file));
    let plans = by_file.filter_map(|findings| FilePlan::new(linter, findings, options.least_shown));
    let mut plans: Vec<FilePlan<'_>> = plans.collect();
    let has_threads = linter.server.is_worth_threads();
    map_on(has_threads, plans.iter_mut().collect(), FilePlan::find_certain_fixes);
    server::retract_harmful_fixes(linter, &mut plans);
    let mut result = FixResult::default();
    for (fixed, failure) in map_on(has_threads, plans, |plan| plan.finish(options.with_guesses)) {
        result.files.extend(fixed);
        result.failures.extend(failure);
    }
    result
}

/// Converts the selected files that are not UTF-8, if the options name an encoding, and fixes the
/// findings that `check` gives.
pub fn apply_fixes(
    linter: &Linter<'_>,
    options: FixOptions,
    check: impl FnOnce(&Linter<'_>) -> Vec<Finding>,
) -> FixResult {
    let Some(encoding) = options.encoding else {
        return plan_fixes(linter, &mut check(linter), options);
    };
    let mut result = FixResult::default();
    let mut conversions = FxHashMap::default();
    for file in linter
        .server
        .selected()
        .filter(|file| !file.source.is_utf8_text() && !file.place.is_script())
    {
        match encoding::convert(&file.source.bytes(), encoding) {
            Ok(source) => {
                let after = file.with_source(source, &linter.server.setup);
                let rules = vec![FILE_ENCODING.name];
                let conversion = FixedFile { before: file.clone(), after, rules };
                conversions.insert(file.place.path.clone(), conversion);
            }
            Err(failure) => result.failures.push((file.place.clone(), failure)),
        }
    }
    let server = linter.server.with_edited(conversions.values().map(|file| &file.after));
    let linter = linter.on(&server);
    let mut planned = plan_fixes(&linter, &mut check(&linter), options);
    result.failures.append(&mut planned.failures);
    for mut fixed in planned.files {
        if let Some(conversion) = conversions.remove(&fixed.before.place.path) {
            fixed.before = conversion.before;
            fixed.rules.insert(0, FILE_ENCODING.name);
        }
        result.files.push(fixed);
    }
    for conversion in conversions.into_values() {
        if conversion.after.place.is_csv() || crate::yaml::parse(&conversion.after.source).is_ok() {
            result.files.push(conversion);
        } else {
            let failure = FixFailure::UnparseableWhenConverted(encoding);
            result.failures.push((conversion.before.place.clone(), failure));
        }
    }
    result.files.sort_by(|one, other| one.before.place.path.cmp(&other.before.place.path));
    result.failures.sort_by(|(one, _), (other, _)| one.path.cmp(&other.path));
    result
}
