//! Parsers for argument values. They take numbers as people type them, or say what is expected.

use std::ops::RangeInclusive;

use crate::game::kinds::{Syntax, Type, setting, setting_key, setting_keys};
use crate::game::{Era, built_in};
use crate::lint::{meant_fraction, meant_switch, nearest};
use crate::server::settings::Override;

type Parsed<T> = Result<T, String>;

/// `1,000,000`, `1_000_000` and `1e6` are all a million; `1,5` is one and a half.
fn number(text: &str) -> Option<f64> {
    let text = text.trim().replace('_', "");
    let whole_part = text.split('.').next()?;
    let is_grouped =
        whole_part.split(',').skip(1).all(|group| group.len() == 3) && !text.starts_with("0,");
    let plain = text.replace(',', if is_grouped { "" } else { "." });
    plain.parse().ok().filter(|value: &f64| value.is_finite())
}

fn whole_number(text: &str, range: RangeInclusive<u64>) -> Parsed<u64> {
    let value = number(text)
        .filter(|value| value.fract() == 0.0 && *value >= 0.0)
        .map(|value| value as u64);
    let expected = || format!("expected a whole number from {} to {}", range.start(), range.end());
    value.filter(|value| range.contains(value)).ok_or_else(expected)
}

pub fn count(text: &str) -> Parsed<u32> {
    whole_number(text, 0..=i32::MAX as u64).map(|value| value as u32)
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

pub fn amount(text: &str) -> Parsed<f64> {
    number(text)
        .filter(|value| (0.0..=1e18).contains(value))
        .ok_or_else(|| "expected a number from 0 up, such as 1500".to_owned())
}

pub fn chance(text: &str) -> Parsed<f64> {
    let value =
        meant_fraction(text).map(|meant| meant.value).filter(|value| (0.0..=1.0).contains(value));
    value.ok_or_else(|| {
        "expected a chance from 0 to 1, such as 0.3, or a percentage such as 30%".to_owned()
    })
}

pub fn weights(text: &str) -> Parsed<RangeInclusive<u32>> {
    const MOST_ROWS: u32 = 10_000;
    let (low, high) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let (Ok(low), Ok(high)) = (count(low), count(high.trim_start_matches('='))) else {
        return Err("expected a weight from 0 up, such as 10, or a range such as 0..20".to_owned());
    };
    match high.checked_sub(low) {
        None => Err(format!("the range runs backwards; write {high}..{low}")),
        Some(MOST_ROWS..) => Err(format!("a range can have at most {MOST_ROWS} weights")),
        Some(_) => Ok(low..=high),
    }
}

/// Any number, since the point may be to see what a bad one does.
fn setting_number(text: &str) -> Parsed<f64> {
    let special =
        || text.trim().replacen('.', "", 1).parse::<f64>().ok().filter(|value| !value.is_finite());
    let meant = meant_fraction(text).filter(|meant| meant.is_certain).map(|meant| meant.value);
    meant
        .or_else(special)
        .ok_or_else(|| "expected a number after the =, such as 0.3 or 30%".to_owned())
}

/// `KEY=VALUE`, by the plugin's own key name.
pub fn setting_override(text: &str) -> Parsed<Override> {
    let (name, value) =
        text.split_once('=').ok_or("expected KEY=VALUE, such as challengeChance=0.5")?;
    let entries = || built_in::special_loot(Era::Consumables).map(|(key, _)| key);
    let entry = name.trim().trim_start_matches(setting::WEIGHTS).trim_start_matches('.');
    if let Some(key) = entries().find(|key| *key == entry) {
        return Ok(Override::Weight(key, setting_number(value)?));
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
        Type::Chance | Type::Number => setting_number(value)?,
        _ => switch.unwrap_or(1.0),
    };
    Ok(Override::Setting(key.name, value))
}
