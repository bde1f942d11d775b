//! What an unquoted or tagged scalar means in SnakeYAML's YAML 1.1.

use super::Value;

/// SnakeYAML recognises the form but cannot construct a value from it.
#[derive(Debug)]
pub(super) struct Unconstructible;

/// SnakeYAML tries no pattern on longer text.
const LONGEST_NON_TEXT: usize = 1024;

/// The value of an unquoted scalar; `None` if it is text.
pub(super) fn implicit(text: &str) -> Result<Option<Value>, Unconstructible> {
    Ok(Some(match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Value::Bool(true),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => {
            Value::Bool(false)
        }
        "<<" => return Err(Unconstructible),
        _ if text.len() > LONGEST_NON_TEXT
            || !text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) =>
        {
            return Ok(None);
        }
        _ if is_integer(text) => integer(text).ok_or(Unconstructible)?,
        _ if is_float(text) => float(text).ok_or(Unconstructible)?,
        _ => return Ok(date(text)),
    }))
}

/// The value of a scalar with a standard tag, given by its short name.
pub(super) fn tagged(name: &str, text: &str) -> Result<Value, Unconstructible> {
    let value = match name {
        "str" => Some(Value::Text(text.to_owned())),
        "null" => Some(Value::Null),
        "bool" => match implicit(&text.to_lowercase()) {
            Ok(Some(Value::Bool(value))) => Some(Value::Bool(value)),
            _ => Some(Value::Null),
        },
        "int" if text.len() <= LONGEST_NON_TEXT => integer(text),
        "float" => float(text),
        "timestamp" => date(text),
        _ => None,
    };
    value.ok_or(Unconstructible)
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

/// Digits and underscores only, possibly none.
fn only_digits(text: &str, radix: u32) -> bool {
    text.chars().all(|c| c == '_' || c.is_digit(radix))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// A decimal number with any number of `:59` groups after it.
fn is_base_60(text: &str) -> bool {
    let mut groups = text.split(':');
    groups.next().is_some_and(|first| starts_with_digit(first) && only_digits(first, 10))
        && groups
            .all(|group| matches!(group.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'5', b'0'..=b'9']))
}

fn split_radix(digits: &str) -> (&str, u32) {
    [("0b", 2), ("0x", 16), ("0", 8)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((digits.strip_prefix(prefix)?, radix)))
        .filter(|_| digits != "0")
        .unwrap_or((digits, 10))
}

fn is_integer(text: &str) -> bool {
    match split_radix(unsigned(text)) {
        (digits, 10) => is_base_60(digits),
        (digits, radix) => only_digits(digits, radix) && digits.contains(|c| c != '_'),
    }
}

fn integer(text: &str) -> Option<Value> {
    let text = text.replace('_', "");
    let sign: i32 = if text.starts_with('-') { -1 } else { 1 };
    let (digits, radix) = split_radix(unsigned(&text));
    if radix == 10 && digits.contains(':') {
        // SnakeYAML adds these up in 32 bits.
        let add = |sum: i32, group: &str| {
            Some(sum.wrapping_mul(60).wrapping_add(group.parse::<i64>().ok()? as i32))
        };
        return Some(Value::Int(digits.split(':').try_fold(0, add)?.wrapping_mul(sign).into()));
    }
    if digits.is_empty() || !only_digits(digits, radix) {
        return None;
    }
    Some(match i128::from_str_radix(digits, radix).map(|value| value * i128::from(sign)) {
        Ok(value) => i64::try_from(value).map_or(Value::Huge(value.to_string().into()), Value::Int),
        Err(_) => Value::Huge(text.trim_start_matches('+').into()),
    })
}

fn is_float(text: &str) -> bool {
    let number = unsigned(text);
    if matches!(number, ".inf" | ".Inf" | ".INF") || matches!(text, ".nan" | ".NaN" | ".NAN") {
        return true;
    }
    let (mantissa, exponent) = match number.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(unsigned(exponent))),
        None => (number, None),
    };
    if exponent.is_some_and(|digits| {
        digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) || mantissa.contains(':')
    }) {
        return false;
    }
    match mantissa.split_once('.') {
        Some(("", fraction)) => !fraction.is_empty() && only_digits(fraction, 10),
        Some((whole, fraction)) => is_base_60(whole) && only_digits(fraction, 10),
        None => exponent.is_some() && is_base_60(mantissa),
    }
}

fn float(text: &str) -> Option<Value> {
    let text = text.replace('_', "").to_lowercase();
    let magnitude = match unsigned(&text) {
        ".inf" => f64::INFINITY,
        ".nan" => f64::NAN,
        number => number
            .split(':')
            .try_fold(0.0, |sum, group| Some(sum * 60.0 + super::java::parse_double(group)?))?,
    };
    Some(Value::Float(if text.starts_with('-') { -magnitude } else { magnitude }))
}

/// Takes between `fewest` and `most` digits off the front.
fn take_digits(text: &mut &str, fewest: usize, most: usize) -> Option<i64> {
    let count = text.bytes().take(most).take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at(count);
    *text = rest;
    if count < fewest { None } else { digits.parse().ok() }
}

fn take_field(text: &mut &str, separator: char, fewest: usize) -> Option<i64> {
    *text = text.strip_prefix(separator)?;
    take_digits(text, fewest, 2)
}

fn date(text: &str) -> Option<Value> {
    let rest = &mut &*text;
    let year = take_digits(rest, 4, 4)?;
    let (month, day) = (take_field(rest, '-', 1)?, take_field(rest, '-', 1)?);
    let seconds = match *rest {
        "" if text.len() == 10 => 0,
        _ if text.len() > 50 => return None,
        time => time_of_day(time)?,
    };
    Some(Value::Date(java_date(year, month, day, seconds).into()))
}

/// Seconds after midnight UTC.
fn time_of_day(text: &str) -> Option<i64> {
    let blanks = [' ', '\t'];
    let after_blank = text.strip_prefix(blanks).map(|rest| rest.trim_start_matches(blanks));
    let rest = &mut text.strip_prefix(['T', 't']).or(after_blank)?;
    let local = take_digits(rest, 1, 2)? * 3600
        + take_field(rest, ':', 2)? * 60
        + take_field(rest, ':', 2)?;
    if let Some(fraction) = rest.strip_prefix('.') {
        *rest = fraction.trim_start_matches(|c: char| c.is_ascii_digit());
    }
    let zone = rest.trim_start_matches(blanks);
    if matches!(zone, "" | "Z") {
        return Some(local);
    }
    let rest = &mut zone.strip_prefix(['+', '-'])?;
    let hours = take_digits(rest, 1, 2)?;
    let minutes = if rest.is_empty() { 0 } else { take_field(rest, ':', 2)? };
    let offset = (hours * 3600 + minutes * 60) * if zone.starts_with('-') { -1 } else { 1 };
    rest.is_empty().then_some(local - offset)
}

/// `Date.toString` in UTC. Months and days past their end roll over, as in Java.
fn java_date(year: i64, month: i64, day: i64, seconds: i64) -> String {
    let day_number = |months: i64| {
        let (year, month) = ((months - 2).div_euclid(12), (months - 2).rem_euclid(12));
        year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5
    };
    let mut months = year * 12 + month - 1;
    let days = day_number(months) + day - 1 + seconds.div_euclid(86_400);
    months -= 1;
    while day_number(months + 1) <= days {
        months += 1;
    }
    let name = |names: &'static str, index: i64| &names[index as usize * 3..][..3];
    let time = seconds.rem_euclid(86_400);
    format!(
        "{} {} {:02} {:02}:{:02}:{:02} UTC {}",
        name("WedThuFriSatSunMonTue", days.rem_euclid(7)),
        name("JanFebMarAprMayJunJulAugSepOctNovDec", months.rem_euclid(12)),
        days - day_number(months) + 1,
        time / 3600,
        time / 60 % 60,
        time % 60,
        months.div_euclid(12),
    )
}
