//! Java's conversions between text and numbers, which decide what the plugin accepts.

/// `Double.toString`.
pub fn double_to_string(value: f64) -> String {
    if value.is_infinite() {
        return if value > 0.0 { "Infinity" } else { "-Infinity" }.to_owned();
    }
    if value.is_nan() || value == 0.0 || (1e-3..1e7).contains(&value.abs()) {
        return format!("{value:?}");
    }
    let scientific = format!("{value:E}");
    if scientific.contains('.') { scientific } else { scientific.replace('E', ".0E") }
}

/// `Double.parseDouble`, without its hexadecimal form.
pub fn parse_double(text: &str) -> Option<f64> {
    let text = trim(text);
    match text.strip_prefix(['+', '-']).unwrap_or(text) {
        "NaN" | "Infinity" => text.parse().ok(),
        _ => {
            let number = text.strip_suffix(['d', 'D', 'f', 'F']).unwrap_or(text);
            let is_decimal = number.bytes().all(|b| b.is_ascii_digit() || b"+-.eE".contains(&b));
            if is_decimal { number.parse().ok() } else { None }
        }
    }
}

/// `Integer.parseInt`, which also takes the digits of other scripts.
pub fn parse_int(text: &str) -> Option<i32> {
    if text.is_ascii() {
        return text.parse().ok();
    }
    const ZEROS: [u32; 6] = [0x660, 0x6F0, 0x966, 0x9E6, 0xE50, 0xFF10];
    let to_ascii = |c: char| {
        let digit = |zero: &u32| char::from_digit(u32::from(c).checked_sub(*zero)?, 10);
        ZEROS.iter().find_map(digit).unwrap_or(c)
    };
    text.chars().map(to_ascii).collect::<String>().parse().ok()
}

/// `String.trim`, which leaves no-break spaces.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c| c <= ' ')
}

/// `String.split`, which drops empty fields at the end.
pub fn split(text: &str, separator: char) -> Vec<&str> {
    match text.trim_end_matches(separator) {
        "" if !text.is_empty() => Vec::new(),
        kept => kept.split(separator).collect(),
    }
}
