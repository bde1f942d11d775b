//! "Did you mean", in time that does not grow with the number of names.

/// Up to this many names are all compared; beyond, only the alphabetical neighbours are.
const COMPARE_ALL_UP_TO: usize = 2048;
const NEIGHBOURS: usize = 4;
const LONGEST_COMPARED: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub name: String,
    /// No other name is as near, so it may serve as a fix.
    pub is_only: bool,
}

struct Name {
    spelling: String,
    letters: String,
    signature: u128,
    is_preferred: bool,
}

pub struct Names {
    /// Sorted by their letters.
    names: Vec<Name>,
    /// Indices, sorted by the letters read backwards. Empty for a short list.
    by_ending: Vec<u32>,
}

/// Lower-case letters and digits, without any namespace or extension.
fn letters(name: &str) -> String {
    let name = name.rsplit([':', '/', '\\']).next().unwrap_or(name);
    let kept = name.chars().filter(|c| c.is_alphanumeric()).take(LONGEST_COMPARED);
    let mut letters: String = kept.flat_map(char::to_lowercase).collect();
    let extension =
        [".yml", ".yaml"].into_iter().find(|own| name.to_ascii_lowercase().ends_with(own));
    if let Some(stem) = extension.and_then(|extension| letters.strip_suffix(&extension[1..])) {
        letters.truncate(stem.len());
    }
    letters
}

/// Up to three bits for each letter's count. One edit changes at most two bits.
fn signature(letters: &str) -> u128 {
    letters.chars().fold(0, |bits, c| {
        let slot = c.to_digit(36).unwrap_or(36 + u32::from(c) % 6) * 3;
        bits | (((bits >> slot) << 1 | 1) & 0b111) << slot
    })
}

fn distance(first: &str, second: &str) -> usize {
    let common = |a: &mut dyn Iterator<Item = char>, b: &mut dyn Iterator<Item = char>| -> usize {
        a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    };
    let start = common(&mut first.chars(), &mut second.chars());
    let (first, second) = (&first[start..], &second[start..]);
    let end = common(&mut first.chars().rev(), &mut second.chars().rev());
    strsim::osa_distance(&first[..first.len() - end], &second[..second.len() - end])
}

impl Names {
    pub fn new<S: Into<String>>(names: impl IntoIterator<Item = S>) -> Names {
        Names::preferring(names.into_iter().map(|name| (name.into(), false)))
    }

    /// A preferred name wins among those that are as near.
    pub fn preferring(names: impl IntoIterator<Item = (String, bool)>) -> Names {
        let name = |(spelling, is_preferred): (String, bool)| {
            let letters = letters(&spelling);
            Name { signature: signature(&letters), letters, spelling, is_preferred }
        };
        let mut names: Vec<Name> = names.into_iter().map(name).collect();
        names.sort_unstable_by(|a, b| (&a.letters, &a.spelling).cmp(&(&b.letters, &b.spelling)));
        let mut by_ending: Vec<u32> = Vec::new();
        if names.len() > COMPARE_ALL_UP_TO {
            by_ending.extend(0..names.len() as u32);
            by_ending.sort_by_cached_key(|&at| {
                names[at as usize].letters.bytes().rev().collect::<Vec<_>>()
            });
        }
        Names { names, by_ending }
    }

    /// A typo spoils the start or the end of a name, but seldom both.
    fn candidates(&self, letters: &str) -> Vec<&Name> {
        let around =
            |at: usize| at.saturating_sub(NEIGHBOURS)..(at + NEIGHBOURS).min(self.names.len());
        let by_start = self.names.partition_point(|name| name.letters.as_str() < letters);
        let ends_before =
            |&at: &u32| self.names[at as usize].letters.bytes().rev().lt(letters.bytes().rev());
        let by_end = around(self.by_ending.partition_point(ends_before))
            .map(|at| self.by_ending[at] as usize);
        let by_end = by_end.filter(|at| !around(by_start).contains(at));
        around(by_start).chain(by_end).map(|at| &self.names[at]).collect()
    }

    /// The spelling of a name that differs from this one at most in case.
    pub fn exact(&self, written: &str) -> Option<&str> {
        let letters = letters(written);
        let first = self.names.partition_point(|name| name.letters < letters);
        let same = self.names[first..].iter().take_while(|name| name.letters == letters);
        same.map(|name| name.spelling.as_str())
            .find(|spelling| spelling.eq_ignore_ascii_case(written))
    }

    pub fn nearest<'a>(&'a self, written: &str) -> Option<Suggestion> {
        let letters = letters(written);
        let signature = signature(&letters);
        let mut reach = match letters.chars().count() {
            0..=2 => 0,
            3..=5 => 1,
            6..=11 => 2,
            _ => 3,
        };
        let mut best: Vec<&Name> = Vec::new();
        let mut consider = |name: &'a Name| {
            if (name.signature ^ signature).count_ones() as usize > 2 * reach {
                return;
            }
            let distance = distance(&name.letters, &letters);
            if distance < reach {
                best.clear();
                reach = distance;
            }
            if distance == reach {
                best.push(name);
            }
        };
        if self.by_ending.is_empty() {
            self.names.iter().for_each(&mut consider);
        } else {
            self.candidates(&letters).into_iter().for_each(consider);
        }
        if best.iter().any(|name| name.is_preferred) {
            best.retain(|name| name.is_preferred);
        }
        best.first()
            .map(|name| Suggestion { name: name.spelling.clone(), is_only: best.len() == 1 })
    }
}

/// The nearest of a few names.
pub fn nearest<S: Into<String>>(
    written: &str,
    names: impl IntoIterator<Item = S>,
) -> Option<Suggestion> {
    Names::new(names).nearest(written)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typos_are_found_among_many_names() {
        let names = Names::new((0..5000).map(|number| format!("river_{number}_blade.yml")));
        for written in ["rivr_2500_blade.yml", "river_2500_balde.yml", "River_2500_Blade"] {
            assert_eq!(names.nearest(written).unwrap().name, "river_2500_blade.yml");
        }
        assert_eq!(names.nearest("something_else.yml"), None);
    }

    #[test]
    fn a_tie_is_no_fix_unless_one_name_is_preferred() {
        assert!(!nearest("blade_c", ["blade_a", "blade_b"]).unwrap().is_only);
        let names =
            Names::preferring([("blade_a".to_owned(), false), ("blade_b".to_owned(), true)]);
        assert_eq!(
            names.nearest("blade_c"),
            Some(Suggestion { name: "blade_b".into(), is_only: true })
        );
    }
}
