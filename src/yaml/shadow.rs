//! The copy of a file that libyaml reads, and the way back from its offsets to ours.

use std::borrow::Cow;

use super::Edit;

/// Stand-ins for characters that libyaml treats specially where SnakeYAML does not.
/// Unicode reserves them for such internal use.
pub(super) const BOM_STAND_IN: &str = "\u{FDD0}";
pub(super) const TAB_STAND_IN: &str = "\u{FDD1}";

pub(super) struct Shadow<'a> {
    pub text: Cow<'a, str>,
    /// After each patch: the offset in the shadow, and the same place in the original.
    shifts: Vec<(usize, usize)>,
    original_length: usize,
    has_stand_ins: bool,
}

impl<'a> Shadow<'a> {
    /// Applies the patches, which are in order, and adds the final newline that the server adds.
    pub fn new(original: &'a str, patches: &[Edit]) -> Shadow<'a> {
        let mut shifts = Vec::new();
        let mut text = Cow::Borrowed(original);
        let ends_in_break = original.ends_with(['\n', '\r']);
        if !patches.is_empty() || !ends_in_break {
            let mut patched = String::with_capacity(original.len() + 1);
            let mut copied = 0;
            for patch in patches.iter().filter(|patch| patch.span.end() <= original.len()) {
                patched += original.get(copied..patch.span.start()).unwrap_or("");
                patched += &patch.text;
                copied = patch.span.end();
                shifts.push((patched.len(), copied));
            }
            patched += original.get(copied..).unwrap_or("");
            if !ends_in_break {
                patched.push('\n');
            }
            text = Cow::Owned(patched);
        }
        let has_stand_ins =
            patches.iter().any(|patch| patch.text == BOM_STAND_IN || patch.text == TAB_STAND_IN);
        Shadow { text, shifts, original_length: original.len(), has_stand_ins }
    }

    pub fn original_offset(&self, offset: u64) -> usize {
        let offset = offset as usize;
        let passed = self.shifts.partition_point(|&(in_shadow, _)| in_shadow <= offset);
        let (in_shadow, in_original) = passed.checked_sub(1).map_or((0, 0), |i| self.shifts[i]);
        let limit = self.shifts.get(passed).map_or(self.original_length, |&(_, next)| next);
        (in_original + offset - in_shadow).min(limit)
    }

    /// Puts back the characters that stand-ins replaced.
    pub fn restore(&self, value: String) -> String {
        if self.has_stand_ins {
            value.replace(BOM_STAND_IN, "\u{FEFF}").replace(TAB_STAND_IN, "\t")
        } else {
            value
        }
    }
}
