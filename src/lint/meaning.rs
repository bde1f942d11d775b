//! What an author meant by a value that the server cannot read.

pub mod numerals;

use std::str::FromStr;

use super::finding::Draft;
use super::suggest::Suggestion;
use super::wording::code;
use crate::yaml::{Edit, Scalar, is_false_space, java};
use numerals::Numeral;

pub(super) const CURLY_QUOTES: [char; 5] = ['‘', '’', '“', '”', '„'];

/// The text without the spaces and curly quotes that word processors and web pages put around it.
pub fn cleaned(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_false_space(c) || CURLY_QUOTES.contains(&c))
}

/// Names a character that is easy to overlook.
pub fn oddity(text: &str) -> Option<&'static str> {
    if text.contains(['\u{A0}', '\u{202F}']) {
        Some("has a no-break space")
    } else if text.contains(is_false_space) {
        Some("has an invisible character")
    } else if text.contains(CURLY_QUOTES) {
        Some("has curly quotes, which are ordinary characters")
    } else if text.contains('\u{2212}') {
        Some("has a typographic minus sign")
    } else if text.contains('\t') {
        Some("has a tab")
    } else {
        (text.trim() != text).then_some("has a stray space")
    }
}

/// Why a value that looks like a number or a switch is text.
pub fn why_text(value: &Scalar) -> &'static str {
    let text = value.text.as_str();
    oddity(text).unwrap_or(if text.ends_with('%') {
        "a percent sign makes this text"
    } else if text.contains(',') && text.replace(',', ".").parse::<f64>().is_ok() {
        "a decimal comma makes this text"
    } else if value.is_quoted() {
        "quotes make this text"
    } else if text.contains('#') {
        "a comment needs a space before the #"
    } else {
        ""
    })
}

/// A corrected value.
#[derive(Clone, Debug, PartialEq)]
pub struct Meant<T> {
    pub value: T,
    pub is_certain: bool,
}

/// The numbers in a text whose mark may stand between thousands, such as `200.000`.
pub fn grouped_numbers(text: &str) -> impl Iterator<Item = &str> {
    let is_grouped = |number: &&str| {
        let mut groups = number.split(['.', ',']);
        let is_head = |head: &str| (1..=3).contains(&head.len()) && !head.starts_with('0');
        number.contains(['.', ','])
            && groups.next().is_some_and(is_head)
            && groups.all(|group| group.len() == 3)
    };
    let runs = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',');
    runs.map(|run| run.trim_matches(['.', ','])).filter(is_grouped)
}

pub fn meant_number(text: &str) -> Option<Meant<f64>> {
    const ROMAN: [&str; 10] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
    let text = cleaned(text);
    let plain = |text: &str| text.parse::<f64>().ok().filter(|value| value.is_finite());
    let roman = || ROMAN.iter().position(|numeral| *numeral == text).map(|at| at as f64 + 1.0);
    if let Some(value) = plain(text).or_else(roman).or_else(|| java::parse_int(text).map(f64::from))
    {
        return Some(Meant { value, is_certain: true });
    }
    let (Numeral::One(digits) | Numeral::Two { decimal: digits, .. }) =
        numerals::read(text).ok()?;
    // Only a decimal comma leaves no doubt, and `1,500` may be one and a half or fifteen hundred.
    let is_certain = digits == text.replace(',', ".")
        && text.split_once(',').is_some_and(|(whole, decimals)| {
            decimals.len() != 3 || whole.trim_start_matches('0').is_empty()
        });
    Some(Meant { value: plain(&digits)?, is_certain })
}

/// Divides by 100 in decimal, so that 7 gives 0.07 and not 0.07000000000000001.
pub fn as_fraction(percent: f64) -> f64 {
    format!("{percent}e-2").parse().unwrap_or(f64::NAN)
}

/// A number, which may be written as a percentage.
pub fn meant_fraction(text: &str) -> Option<Meant<f64>> {
    let text = Some(cleaned(text)).filter(|text| text.contains(|c: char| c.is_ascii_digit()))?;
    let percent = text.strip_suffix('%');
    let Meant { value, is_certain } = meant_number(percent.unwrap_or(text))?;
    Some(Meant { value: if percent.is_some() { as_fraction(value) } else { value }, is_certain })
}

/// A number above 1 would mean "always", so it is no more than a guess.
pub fn meant_chance(text: &str) -> Option<Meant<f64>> {
    let Meant { value, is_certain } = meant_fraction(text)?;
    Some(Meant { value, is_certain: is_certain && (0.0..=1.0).contains(&value) })
}

pub fn meant_whole_number(text: &str) -> Option<Meant<i32>> {
    if let Ok(Numeral::Two { thousands, .. }) = numerals::read(cleaned(text)) {
        return Some(Meant { value: thousands.parse().ok()?, is_certain: false });
    }
    let meant = meant_number(text).filter(|meant| f64::from(meant.value as i32) == meant.value)?;
    Some(Meant { value: meant.value as i32, is_certain: meant.is_certain })
}

pub fn meant_switch(text: &str) -> Option<Meant<bool>> {
    let text = cleaned(text).to_lowercase();
    let (value, is_certain) = match text.as_str() {
        "true" | "yes" | "on" | "y" | "1" => (true, true),
        "false" | "no" | "off" | "n" | "0" => (false, true),
        _ if strsim::osa_distance(text.get(..8).unwrap_or(&text), "true") <= 1 => (true, false),
        _ if strsim::osa_distance(text.get(..8).unwrap_or(&text), "false") <= 1 => (false, false),
        _ => return None,
    };
    Some(Meant { value, is_certain })
}

impl Draft {
    /// Offers a number or switch, without quotes, in place of a value.
    pub(super) fn offer<T: ToString + FromStr + PartialEq>(
        self,
        key: &str,
        value: &Scalar,
        meant: Option<Meant<T>>,
    ) -> Draft {
        let Some(meant) = meant else { return self };
        // `2,0` becomes `2.0`, not `2`.
        let typed = cleaned(&value.text).replace(',', ".");
        let is_decimal = typed.split_once('.').is_some_and(|(whole, fraction)| {
            whole.parse::<i32>().is_ok() && fraction.parse::<u32>().is_ok()
        });
        let is_same = is_decimal && typed.parse::<T>().is_ok_and(|number| number == meant.value);
        let text = if is_same { typed } else { meant.value.to_string() };
        self.help(format!("Write {}.", code(&format!("{key}: {text}"))))
            .fix(meant.is_certain, [Edit::replace(value.span, text)])
    }

    /// Offers another text in place of a value.
    pub(super) fn offer_text(self, value: &Scalar, meant: Option<Meant<String>>) -> Draft {
        let Some(meant) = meant.filter(|meant| meant.value != value.text) else { return self };
        let edit = value.rewritten(&meant.value);
        let draft = match meant.is_certain {
            true => self.help(format!("Write {}.", code(&edit.text))),
            false => self.did_you_mean(&edit.text),
        };
        draft.fix(meant.is_certain, [edit])
    }

    /// Offers the nearest name. The fix is certain if only stray characters are in the way.
    pub(super) fn suggest(
        self,
        written: &str,
        nearest: Option<Suggestion>,
        edit: impl Fn(&str) -> Edit,
    ) -> Draft {
        let Some(Suggestion { name, is_only }) = nearest else { return self };
        let is_certain =
            cleaned(written) != written && cleaned(written).eq_ignore_ascii_case(&name);
        let label = oddity(written).map_or(self.label.clone(), Into::into);
        self.label(label).did_you_mean(&name).fix(is_certain, is_only.then(|| edit(&name)))
    }
}
