//! Counts, amounts, chances, weights and settings. Each reader takes the text, or says what it expects.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::engine::SpecialLoot;
use crate::game::kinds::{Syntax, Type, setting, setting_key, setting_keys};
use crate::game::{Era, built_in};
use crate::lint::meaning::numerals::{self, Numeral};
use crate::lint::{meant_fraction, meant_switch, nearest};
use crate::server::settings::Override;

type Parsed<T> = Result<T, String>;

const COUNTS: RangeInclusive<u64> = 0..=i32::MAX as u64;

fn plain_whole_number(plain: &str, range: &RangeInclusive<u64>) -> Option<u64> {
    // Above this a double has gaps, so only plain digits are exact.
    const EXACT: f64 = (1_u64 << 53) as f64;
    let is_whole = |value: &f64| value.fract() == 0.0 && (0.0..EXACT).contains(value);
    let with_decimals = || plain.parse().ok().filter(is_whole).map(|value| value as u64);
    plain.parse().ok().or_else(with_decimals).filter(|value| range.contains(value))
}

fn whole_number(text: &str, range: RangeInclusive<u64>) -> Parsed<u64> {
    let expected = || format!("expected a whole number from {} to {}", range.start(), range.end());
    numerals::value(text, |plain| plain_whole_number(plain, &range))?.ok_or_else(expected)
}

pub fn count(text: &str) -> Parsed<u32> {
    whole_number(text, COUNTS).map(|value| value as u32)
}

pub fn positive_count(text: &str) -> Parsed<u32> {
    whole_number(text, 1..=i32::MAX as u64).map(|value| value as u32)
}

pub fn runs(text: &str) -> Parsed<u64> {
    whole_number(text, 1..=1_000_000_000_000)
}

pub fn threads(text: &str) -> Parsed<usize> {
    whole_number(text, 1..=256).map(|value| value as usize)
}

pub fn seed(text: &str) -> Parsed<u64> {
    whole_number(text, 0..=u64::MAX)
}

fn plain_amount(plain: &str) -> Option<f64> {
    plain.parse().ok().filter(|value| (0.0..=1e18).contains(value)).map(f64::abs)
}

pub fn amount(text: &str) -> Parsed<f64> {
    numerals::value(text, plain_amount)?
        .ok_or_else(|| "expected a number from 0 up, such as 1500".to_owned())
}

/// Only whether it is above 1 matters, so `1.125` needs no question, and `1.000` does.
pub fn health_multiplier(text: &str) -> Parsed<f64> {
    let Numeral::Two { thousands, decimal, .. } = numerals::read(text)? else {
        return amount(text);
    };
    plain_amount(&decimal)
        .filter(|small| SpecialLoot::is_strong_boss(*small))
        .ok_or_else(|| numerals::ambiguity(&thousands, &decimal))
}

pub fn chance(text: &str) -> Parsed<f64> {
    let value =
        meant_fraction(text).map(|meant| meant.value).filter(|value| (0.0..=1.0).contains(value));
    value.ok_or_else(|| {
        "expected a chance from 0 to 1, such as 0.3, or a percentage such as 30%".to_owned()
    })
}

const MOST_WEIGHTS: usize = 10_000;

fn weight_range(text: &str) -> Parsed<RangeInclusive<u32>> {
    let (low, high) = text.split_once("..").or(text.split_once(['-', '–'])).unwrap_or((text, text));
    let weight = |text: &str| {
        numerals::value(text, |plain| plain_whole_number(plain, &COUNTS))?.ok_or_else(|| {
            "expected a weight from 0 up such as 10, a list such as 0,5,10, or a range such as 0..20"
                .to_owned()
        })
    };
    let (low, high) = (weight(low)?, weight(high.trim_start_matches(['=', '.']))?);
    if high < low {
        return Err(format!("the range runs backwards; write {high}..{low}"));
    }
    Ok(low as u32..=high as u32)
}

/// Weights and ranges with commas between them, in rising order and each once.
pub fn weights(text: &str) -> Parsed<BTreeSet<u32>> {
    let mut parts: Vec<&str> = text.trim_end_matches([',', ';']).split([',', ';']).collect();
    // Nobody lists a weight as `000`, so the comma in `1,000` stands between thousands.
    if parts[1..]
        .iter()
        .any(|part| part.len() == 3 && part.starts_with('0') && part.parse::<u32>().is_ok())
    {
        parts = vec![text];
    }
    let mut weights = BTreeSet::new();
    for part in parts {
        weights.extend(weight_range(part)?.take(MOST_WEIGHTS + 1));
        if weights.len() > MOST_WEIGHTS {
            return Err(format!("a table can have at most {MOST_WEIGHTS} weights"));
        }
    }
    Ok(weights)
}

/// A chance or a multiplier, which is never in the thousands, so a point is a decimal point.
/// It may be any number, since the aim may be to see what a bad one does.
fn setting_number(text: &str) -> Parsed<f64> {
    let special =
        || text.trim().replacen('.', "", 1).parse::<f64>().ok().filter(|value| !value.is_finite());
    let meant = meant_fraction(text).filter(|meant| meant.is_certain).map(|meant| meant.value);
    if let Some(value) = meant.or_else(special) {
        return Ok(value);
    }
    match numerals::read(text)? {
        Numeral::Two { thousands, decimal, .. } => Err(numerals::ambiguity(&thousands, &decimal)),
        Numeral::One(plain) => plain
            .parse()
            .map_err(|_| "expected a number after the =, such as 0.3 or 30%".to_owned()),
    }
}

/// Coins or a loot weight, which may well be in the thousands.
fn setting_amount(text: &str) -> Parsed<f64> {
    numerals::value(text, |plain| plain.parse::<f64>().ok())?
        .map_or_else(|| setting_number(text), Ok)
}

/// `KEY=VALUE`, by the plugin's own key name.
pub fn setting_override(text: &str) -> Parsed<Override> {
    let (name, value) =
        text.split_once('=').ok_or("expected KEY=VALUE, such as challengeChance=0.5")?;
    let entries = || built_in::special_loot(Era::Consumables).map(|(key, _)| key);
    let entry = name.trim().trim_start_matches(setting::WEIGHTS).trim_start_matches('.');
    if let Some(key) = entries().find(|key| *key == entry) {
        return Ok(Override::Weight(key, setting_amount(value)?));
    }
    let Some(key) = setting_key(name.trim()) else {
        let near = nearest(entry, setting_keys().map(|key| key.name).chain(entries()));
        let hint = near.map_or("use a key of SpecialItemSystems.yml".to_owned(), |near| {
            format!("did you mean {}?", near.name)
        });
        return Err(format!("the plugin has no such setting; {hint}"));
    };
    let switch =
        meant_switch(value).filter(|meant| meant.is_certain).map(|meant| f64::from(meant.value));
    let value = match key.value {
        Type::Switch => switch.ok_or("expected true or false after the =")?,
        Type::Special(Syntax::SpecialLootWeights) => {
            return Err(format!("name one entry, as in {}.elite_lucky_ticket=50", key.name));
        }
        Type::Number if key.name != setting::TICKET_MULTIPLIER => setting_amount(value)?,
        Type::Chance | Type::Number => setting_number(value)?,
        _ => switch.unwrap_or(1.0),
    };
    Ok(Override::Setting(key.name, value))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_countrys_marks_give_the_same_amount() {
        for text in [
            "1500",
            "1,500",
            "1 500",
            "1\u{A0}500",
            "1\u{202F}500",
            "1'500",
            "1’500",
            "1_500",
            "1.5e3",
            "1,500e3",
            "1.500,00",
            " +1500. ",
        ] {
            assert_eq!(amount(text), Ok(1500.0), "{text}");
        }
        for text in [
            "1500.5",
            "1500,5",
            "1.500,50",
            "1,500.50",
            "1 500,50",
            "1'500.50",
            "1500,500",
            "1.500,500",
        ] {
            assert_eq!(amount(text), Ok(1500.5), "{text}");
        }
        for text in ["1.500.000", "1,500,000", "1 500 000", "15,00,000", "1.500.000,0"] {
            assert_eq!(amount(text), Ok(1_500_000.0), "{text}");
        }
        for text in ["0.125", "0,125", ".125", ",125"] {
            assert_eq!(amount(text), Ok(0.125), "{text}");
        }
    }

    #[test]
    fn a_number_with_two_meanings_or_none_is_refused_with_the_cause() {
        for (text, words) in [
            ("1.500", "write 1500 or 1.5"),
            ("200.000", "write 200000 or 200"),
            ("1.125", "write 1125 or 1.1250"),
            ("1.50.0", "groups of three"),
            ("1,5,0", "groups of three"),
            ("15 00", "groups of three"),
            ("1.500,000.5", "groups of three"),
            ("1,50.5", "groups of three"),
            ("1 500.000,5", "groups of three"),
            ("-1.500", "from 0 up"),
            ("ten", "from 0 up"),
            ("inf", "from 0 up"),
            (",", "from 0 up"),
            ("", "from 0 up"),
        ] {
            let refusal = amount(text).unwrap_err();
            assert!(refusal.contains(words), "{text}: {refusal}");
        }
    }

    #[test]
    fn a_flag_that_allows_one_meaning_takes_it() {
        assert_eq!((count("1.500"), threads("4.000")), (Ok(1500), Ok(4)));
        assert_eq!((runs("1.000.000"), runs("1e6")), (Ok(1_000_000), Ok(1_000_000)));
        assert!(runs("100.000").unwrap_err().contains("write 100000 or 100"));
        assert_eq!(seed("18'446'744'073'709'551'615"), Ok(u64::MAX));
        assert!(seed("18446744073709551616").is_err());
        assert_eq!((chance("1.000"), chance("12,500 %")), (Ok(1.0), Ok(0.125)));
        assert_eq!(health_multiplier("1.125"), Ok(1.125));
        assert!(health_multiplier("1,000").unwrap_err().contains("write 1000 or 1"));
    }

    #[test]
    fn settings_are_read_by_their_kind() {
        let value = |text| {
            setting_override(text).map(|(Override::Setting(_, v) | Override::Weight(_, v))| v)
        };
        assert_eq!(value("luckyTicketMultiplier=1.125"), Ok(1.125));
        assert_eq!(value("elite_lucky_ticket=1 500"), Ok(1500.0));
        assert_eq!(value("retiredScrapCoinValue.huge=1.500,5"), Ok(1500.5));
        assert_eq!(value("elite_lucky_ticket=.inf"), Ok(f64::INFINITY));
        for text in [
            "luckyTicketMultiplier=1,500",
            "elite_lucky_ticket=1.500",
            "repairCostPerItemLevel=1.500",
        ] {
            assert!(value(text).unwrap_err().contains("write 1500 or 1.5"), "{text}");
        }
    }

    #[test]
    fn weights_come_alone_in_lists_and_in_ranges() {
        for (text, expected) in [
            ("10", &[10][..]),
            ("10, 0,5,5", &[0, 5, 10]),
            ("10,100", &[10, 100]),
            ("0..2;7-8", &[0, 1, 2, 7, 8]),
            ("5,0..1", &[0, 1, 5]),
            ("1,000", &[1000]),
            ("1.500", &[1500]),
        ] {
            assert_eq!(Vec::from_iter(weights(text).unwrap()), expected, "{text}");
        }
        for (text, words) in [
            ("0..2000000000", "at most"),
            ("1,,2", "a list"),
            ("2.5", "a list"),
            ("-1", "a list"),
            ("", "a list"),
        ] {
            assert!(weights(text).unwrap_err().contains(words), "{text}");
        }
    }
}
