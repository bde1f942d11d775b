//! "Did you mean", in time that does not grow with the number of names.

mod clear;

/// Up to this many names are all compared; beyond, only the alphabetical neighbours are.
const COMPARE_ALL_UP_TO: usize = 2048;
const NEIGHBOURS: usize = 4;
const LONGEST_COMPARED: usize = 160;
const EXTENSIONS: [&str; 3] = [".yml", ".yaml", ".lua"];

/// What players call a potion or a creature, with the name of its effect or its type.
const COMMON_NAMES: [(&str, &str); 12] = [
    ("swiftness", "SPEED"),
    ("healing", "INSTANT_HEALTH"),
    ("instantheal", "INSTANT_HEALTH"),
    ("harming", "INSTANT_DAMAGE"),
    ("leaping", "JUMP_BOOST"),
    ("jump", "JUMP_BOOST"),
    ("regen", "REGENERATION"),
    ("fireresist", "FIRE_RESISTANCE"),
    ("windcharging", "WIND_CHARGED"),
    ("pigman", "ZOMBIFIED_PIGLIN"),
    ("zombiepigman", "ZOMBIFIED_PIGLIN"),
    ("zombiepiglin", "ZOMBIFIED_PIGLIN"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub name: String,
    /// It is clearly the one meant, so it may serve as a fix. Any other is only a hint.
    pub is_only: bool,
}

struct IndexedName {
    spelling: String,
    letters: String,
    signature: u128,
    is_preferred: bool,
}

/// Names to suggest from, prepared for many look-ups.
pub struct Names {
    /// Sorted by their letters.
    names: Vec<IndexedName>,
    /// Indices, sorted by the letters read backwards. Empty for a short list.
    by_ending: Vec<u32>,
}

/// The name without any namespace, folder or extension.
fn stem(name: &str) -> &str {
    let mut name = name.rsplit([':', '/', '\\']).next().unwrap_or(name);
    while let Some((stem, _)) = split_extension(name) {
        name = stem;
    }
    name
}

fn split_extension(name: &str) -> Option<(&str, &str)> {
    let parts = name.split_at(name.rfind('.')?);
    EXTENSIONS.iter().any(|extension| parts.1.eq_ignore_ascii_case(extension)).then_some(parts)
}

/// The letters and digits of the stem, in lower case.
fn letters(name: &str) -> String {
    let kept = stem(name).chars().filter(|c| c.is_alphanumeric()).take(LONGEST_COMPARED);
    let mut letters = String::with_capacity(name.len().min(LONGEST_COMPARED));
    for letter in kept {
        match letter.is_ascii() {
            true => letters.push(letter.to_ascii_lowercase()),
            false => letters.extend(letter.to_lowercase()),
        }
    }
    letters
}

/// A bit set that rules out distant names quickly, with up to three bits for each letter's count.
/// One edit changes at most two bits.
fn signature(letters: &str) -> u128 {
    letters.chars().fold(0, |bits, c| {
        let slot = c.to_digit(36).unwrap_or(36 + u32::from(c) % 6) * 3;
        bits | (((bits >> slot) << 1 | 1) & 0b111) << slot
    })
}

/// How many edits turn one text into the other.
fn distance(first: &str, second: &str) -> usize {
    let common = |a: &mut dyn Iterator<Item = char>, b: &mut dyn Iterator<Item = char>| -> usize {
        a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    };
    let start = common(&mut first.chars(), &mut second.chars());
    let (first, second) = (&first[start..], &second[start..]);
    let end = common(&mut first.chars().rev(), &mut second.chars().rev());
    strsim::osa_distance(&first[..first.len() - end], &second[..second.len() - end])
}

impl IndexedName {
    fn is_file(&self) -> bool {
        split_extension(&self.spelling).is_some()
    }

    fn suggestion(&self, is_only: bool) -> Suggestion {
        Suggestion { name: self.spelling.clone(), is_only }
    }
}

impl Names {
    pub fn new<S: Into<String>>(names: impl IntoIterator<Item = S>) -> Names {
        Names::preferring(names.into_iter().map(|name| (name.into(), false)))
    }

    /// A preferred name wins among those that are as near.
    pub fn preferring(names: impl IntoIterator<Item = (String, bool)>) -> Names {
        let name = |(spelling, is_preferred): (String, bool)| {
            let letters = letters(&spelling);
            IndexedName { signature: signature(&letters), letters, spelling, is_preferred }
        };
        let mut names: Vec<IndexedName> = names.into_iter().map(name).collect();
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

    /// The names that start or end most like these letters. A typo spoils the start
    /// or the end of a name, but seldom both.
    fn candidates(&self, letters: &str) -> Vec<&IndexedName> {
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

    /// The names whose letters start with these, in order.
    fn starting_with<'a>(&'a self, letters: &str) -> impl Iterator<Item = &'a IndexedName> {
        let first = self.names.partition_point(|name| name.letters.as_str() < letters);
        self.names[first..].iter().take_while(move |name| name.letters.starts_with(letters))
    }

    fn with_letters<'a>(&'a self, letters: &str) -> impl Iterator<Item = &'a IndexedName> {
        self.starting_with(letters).take_while(move |name| name.letters == letters)
    }

    /// The spelling of a name that differs from this one at most in case.
    pub fn exact(&self, written: &str) -> Option<&str> {
        let letters = letters(written);
        let mut spellings = self.with_letters(&letters).map(|name| name.spelling.as_str());
        spellings.find(|spelling| spelling.eq_ignore_ascii_case(written))
    }

    /// The name that was mistyped, shortened, lengthened, or called as players call it.
    pub fn nearest(&self, written: &str) -> Option<Suggestion> {
        let letters = letters(written);
        if self.with_letters(&letters).next().is_none()
            && let Some(name) = self.by_common_name(&letters)
        {
            return Some(name);
        }
        let mistyped = self.mistyped(written, &letters);
        if mistyped.as_ref().is_some_and(|near| near.is_only) {
            return mistyped;
        }
        self.shortened(&letters).or(mistyped).or_else(|| self.lengthened(written))
    }

    fn by_common_name(&self, letters: &str) -> Option<Suggestion> {
        let variant = ["long", "strong"].iter().find_map(|variant| letters.strip_prefix(variant));
        let called = variant.unwrap_or(letters);
        let (_, real) = COMMON_NAMES.iter().find(|(name, _)| *name == called)?;
        self.exact(real).map(|name| Suggestion { name: name.to_owned(), is_only: true })
    }

    /// `REGEN` for `REGENERATION`, if no other name starts that way.
    fn shortened(&self, letters: &str) -> Option<Suggestion> {
        let mut longer = self.starting_with(letters).filter(|_| letters.len() >= 4);
        let name = longer.next().filter(|name| letters.len() * 5 >= name.letters.len() * 2)?;
        let adds_a_number = name.letters[letters.len()..].contains(char::is_numeric);
        longer.next().is_none().then(|| name.suggestion(!name.is_file() && !adds_a_number))
    }

    /// `REDSTONE_DUST` for `REDSTONE`. Only a hint, since `DIAMOND_KATANA` is no `DIAMOND`.
    fn lengthened(&self, written: &str) -> Option<Suggestion> {
        let (start, _) = written.trim().rsplit_once(['_', ' '])?;
        let letters = letters(start);
        let is_constant = |name: &&IndexedName| !name.spelling.contains(char::is_lowercase);
        self.with_letters(&letters).find(is_constant).map(|name| name.suggestion(false))
    }

    /// The name that the fewest edits lead to, if they are few for its length.
    fn mistyped(&self, written: &str, letters: &str) -> Option<Suggestion> {
        let signature = signature(letters);
        let mut reach = match letters.chars().count() {
            0..=2 => 0,
            3..=5 => 1,
            6..=11 => 2,
            _ => 3,
        };
        let mut best: Vec<&IndexedName> = Vec::new();
        let candidates = if self.by_ending.is_empty() {
            self.names.iter().collect()
        } else {
            self.candidates(letters)
        };
        for name in candidates {
            if (name.signature ^ signature).count_ones() as usize > 2 * reach {
                continue;
            }
            let distance = distance(&name.letters, letters);
            if distance < reach {
                best.clear();
                reach = distance;
            }
            if distance == reach {
                best.push(name);
            }
        }
        if best.iter().any(|name| name.is_preferred) {
            best.retain(|name| name.is_preferred);
        }
        let name = best.first()?;
        Some(name.suggestion(
            best.len() == 1 && clear::is_meant(written, &name.spelling, name.is_file()),
        ))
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
mod tests;
