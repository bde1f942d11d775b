//! Picks the fixes that hold up, in a file that parses.

use std::sync::Arc;

use super::Offer;
use super::gate::{self, Trust};
use super::outline::Outline;
use super::trial::{Fixer, Trial};
use super::verify;
use crate::server::File;
use crate::yaml::{self, Document, Edit};

/// An offer, with the number that the caller knows it by.
pub(super) type Numbered<'a> = (usize, &'a Offer);

/// The offers that can be applied together, and the others.
pub(super) fn without_overlaps<'a>(
    offers: impl IntoIterator<Item = Numbered<'a>>,
) -> (Vec<Numbered<'a>>, Vec<Numbered<'a>>) {
    let mut furthest = None;
    offers.into_iter().partition(|(_, (_, fix))| {
        let is_clear = fix.edits.first().map(|first| first.span.start()) > furthest;
        if is_clear {
            furthest = fix.edits.last().map(|last| last.span.end());
        }
        is_clear || furthest.is_none()
    })
}

struct Before<'a> {
    file: &'a Arc<File>,
    document: &'a Document,
    outline: Outline<'a>,
}

impl Fixer<'_> {
    /// The file with as many of the fixes as hold up, and their numbers. `None` if none does.
    pub fn sift(
        &self,
        file: &Arc<File>,
        batch: &[Numbered<'_>],
    ) -> Option<(Arc<File>, Vec<usize>)> {
        batch.first()?;
        let document = &yaml::parse(&file.source).ok()?;
        let before = Before { file, document, outline: Outline::of(document, file.place.kind) };
        let (mut kept, mut result) = (Vec::new(), None);
        // All at once; a group that fails as a whole is halved, to find the fixes to blame.
        let mut groups = vec![batch.to_vec()];
        while let Some(mut group) = groups.pop().filter(|_| !self.is_spent()) {
            match self.attempt(&before, &[&kept[..], &group].concat()) {
                Some((after, trust)) if trust.iter().all(|&trust| trust >= self.least) => {
                    kept.append(&mut group);
                    result = Some(after);
                }
                Some((_, trust)) if trust[kept.len()..].iter().any(|&trust| trust < self.least) => {
                    let mut trust = trust[kept.len()..].iter();
                    group.retain(|_| trust.next() >= Some(&self.least));
                    groups.extend((!group.is_empty()).then_some(group));
                }
                _ if group.len() > 1 => groups.extend([group.split_off(group.len() / 2), group]),
                _ => {}
            }
        }
        Some((result?, kept.iter().map(|(number, _)| *number).collect()))
    }

    /// The result and what each fix deserves. `None` if together they do harm.
    fn attempt(
        &self,
        before: &Before<'_>,
        batch: &[Numbered<'_>],
    ) -> Option<(Arc<File>, Vec<Trust>)> {
        let fixes: Vec<&[Edit]> = batch.iter().map(|(_, (_, fix))| &fix.edits[..]).collect();
        let trial = self.apply(&Trial::of(before.file), &fixes)?;
        let document = yaml::parse(&trial.file.source).ok()?;
        let (old, new) = ((&before.file.source, before.document), (&trial.file.source, &document));
        if verify::is_worse(before.file, &trial.file)
            || document.overridden.len() > before.document.overridden.len()
            || !verify::keeps_the_rest(old, &fixes.concat(), new)
        {
            return None;
        }
        let mut trust = vec![Trust::Certain; batch.len()];
        let verdicts = gate::judge(Some(&before.outline), &trial, &document);
        for (touch, verdict) in trial.touches.iter().zip(verdicts) {
            trust[touch.fix] = trust[touch.fix].min(verdict);
        }
        Some((trial.file, trust))
    }
}
