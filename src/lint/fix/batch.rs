//! Applies many fixes in one pass over a file that parses.

use std::sync::Arc;

use super::gate;
use super::outline::TextIndex;
use super::subset::{Rejection, accept_passing};
use super::trial::{Fixer, Trial};
use super::verify;
use crate::lint::Fix;
use crate::server::File;
use crate::yaml::{self, Edit};

/// The edits of each fix that starts after the one before it has ended.
fn without_overlaps<'a>(fixes: impl IntoIterator<Item = &'a Fix>) -> Vec<&'a [Edit]> {
    let mut batch: Vec<&[Edit]> = Vec::new();
    for fix in fixes {
        let end = batch.last().and_then(|edits| edits.last()).map(|edit| edit.span.end());
        if fix.edits.first().map(|edit| edit.span.start()) > end {
            batch.push(&fix.edits);
        }
    }
    batch
}

impl Fixer<'_> {
    /// The file with those fixes applied that pass the gate and change nothing but their target.
    /// `None` if no fix does.
    pub fn apply_batch<'f>(
        &self,
        file: &Arc<File>,
        fixes: impl IntoIterator<Item = &'f Fix>,
    ) -> Option<Arc<File>> {
        let batch = without_overlaps(fixes);
        if batch.is_empty() {
            return None;
        }
        let before = yaml::parse(&file.source).ok()?;
        let texts = TextIndex::of(&before, file.place.kind);
        accept_passing(&mut Vec::new(), (0..batch.len()).collect(), |numbers| {
            let fixes: Vec<&[Edit]> = numbers.iter().map(|&number| batch[number]).collect();
            let trial = self.apply(&Trial::of(file), &fixes).ok_or_else(|| self.rejection())?;
            let after = yaml::parse(&trial.file.source).map_err(|_| self.rejection())?;
            let (old, new) = ((&file.source, &before), (&trial.file.source, &after));
            if after.overridden.len() > before.overridden.len()
                || !verify::keeps_the_rest(old, &fixes.concat(), new)
            {
                return Err(self.rejection());
            }
            let mut culprits = Vec::new();
            let verdicts = gate::judge(Some(&texts), &trial, &after);
            for (edit, applicability) in trial.edits.iter().zip(verdicts) {
                if applicability < self.required {
                    culprits.push(numbers[edit.fix]);
                }
            }
            if culprits.is_empty() { Ok(trial.file) } else { Err(Rejection::Culprits(culprits)) }
        })
    }
}
