//! Numbers as people type them, with any country's marks for thousands and decimals.

/// Marks that stand between thousands somewhere, and before decimals nowhere.
const THOUSANDS_ONLY: [char; 7] = [' ', '\u{A0}', '\u{202F}', '\u{2009}', '\'', '’', '´'];

/// What a typed number can mean, written as Rust parses it.
#[derive(Debug, PartialEq)]
pub enum Numeral {
    One(String),
    /// Such as `1.500`, whose only mark may stand between thousands or before decimals.
    Two {
        mark: char,
        thousands: String,
        decimal: String,
    },
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of `1,500,000`, or of India's `15,00,000`.
fn ungrouped(text: &str, marks: &[char]) -> Option<String> {
    let groups: Vec<&str> = text.split(marks).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    let fits = |size| (1..=size).contains(&first.len()) && middle.iter().all(|g| g.len() == size);
    let is_grouped = !first.starts_with('0') && last.len() == 3 && (fits(3) || fits(2));
    Some(groups.concat()).filter(|digits| is_grouped && is_digits(digits))
}

/// The whole part of a number, in which `mark` may stand between thousands.
fn whole_part(text: &str, mark: char) -> Option<String> {
    let plain = is_digits(text).then(|| text.to_owned());
    plain.or_else(|| ungrouped(text, &[mark])).or_else(|| ungrouped(text, &THOUSANDS_ONLY))
}

/// The number in a country that has this decimal mark, and the other one between thousands.
fn with_decimal_mark(text: &str, mark: char, thousands_mark: char) -> Option<String> {
    match text.split_once(mark) {
        None => whole_part(text, thousands_mark),
        Some((whole, decimals)) if is_digits(decimals) => {
            Some(format!("{}.{decimals}", whole_part(whole, thousands_mark)?))
        }
        Some(_) => None,
    }
}

/// What a text can mean as a number. It fails on digits and marks in an order that no country writes.
pub fn read(text: &str) -> Result<Numeral, &'static str> {
    let text = text.trim().replace('_', "");
    let unsigned = text.trim_start_matches(['-', '+']);
    let sign = &text[..text.len() - unsigned.len()];
    let (body, exponent) = unsigned.split_at(unsigned.find(['e', 'E']).unwrap_or(unsigned.len()));
    let is_part = |c: char| c.is_ascii_digit() || ".,".contains(c) || THOUSANDS_ONLY.contains(&c);
    if !body.chars().all(is_part) {
        return Ok(Numeral::One(text));
    }
    let whole = |body: &str| format!("{sign}{body}{exponent}");
    match (with_decimal_mark(body, '.', ','), with_decimal_mark(body, ',', '.')) {
        (Some(english), Some(german)) if english != german => {
            let (mark, thousands, decimal) =
                if body.contains('.') { ('.', german, english) } else { (',', english, german) };
            Ok(match exponent {
                "" => Numeral::Two { mark, thousands: whole(&thousands), decimal: whole(&decimal) },
                _ => Numeral::One(whole(&decimal)),
            })
        }
        (Some(only), _) | (_, Some(only)) => Ok(Numeral::One(whole(&only))),
        (None, None) => Err(
            "its marks do not stand between groups of three digits; write it without them, such as 1500 or 1500.50",
        ),
    }
}

/// The one value that `accept` makes of the text, or `None` if it takes no reading.
///
/// Where it takes both, `1,500` is 1500, as our own output writes it, and `1.500` is refused.
pub fn value<T: PartialEq>(
    text: &str,
    accept: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    match read(text)? {
        Numeral::One(plain) => Ok(accept(&plain)),
        Numeral::Two { mark, thousands, decimal } => match (accept(&thousands), accept(&decimal)) {
            (Some(large), Some(small)) if mark == '.' && large != small => {
                Err(ambiguity(&thousands, &decimal))
            }
            (large, small) => Ok(large.or(small)),
        },
    }
}

/// Says how to write each of a number's two meanings.
pub fn ambiguity(thousands: &str, decimal: &str) -> String {
    let short = decimal.trim_end_matches('0').trim_end_matches('.');
    // With three decimals of its own, it needs a fourth to be told from thousands.
    let small = if short == decimal { format!("{decimal}0") } else { short.to_owned() };
    format!("its mark may stand between thousands or before decimals; write {thousands} or {small}")
}
