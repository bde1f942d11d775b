//! Numbers as people read them.

/// With thousands separators. Huge values get an exponent.
pub(super) fn grouped(value: f64, decimals: usize) -> String {
    if value.is_nan() || value.abs() >= 1e15 {
        return format!("{value:.2e}");
    }
    let text = format!("{:.decimals$}", value.abs());
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}{fraction}", if value < 0.0 { "-" } else { "" }, groups.join(","))
}

pub(super) fn whole(value: impl Into<f64>) -> String {
    grouped(value.into(), 0)
}

/// With as many decimals as it needs, up to two. It never rounds to 0% or 100%.
pub(super) fn percent(fraction: f64) -> String {
    let value = fraction * 100.0;
    match value {
        _ if value > 0.0 && value < 0.0001 => "<0.0001%".to_owned(),
        _ if value > 99.99 && fraction < 1.0 - 1e-12 => ">99.99%".to_owned(),
        _ => {
            let text = grouped(value, if value.abs() < 0.1 { 4 } else { 2 });
            let text = if text.contains('e') {
                &text
            } else {
                text.trim_end_matches('0').trim_end_matches('.')
            };
            format!("{text}%")
        }
    }
}

/// `3`, or `3 to 5`.
pub(super) fn range(low: u32, high: u32) -> String {
    if low == high { low.to_string() } else { format!("{low} to {high}") }
}

/// Rising numbers, such as `0 to 3, 10`.
pub(super) fn stretches(numbers: impl IntoIterator<Item = u32>) -> String {
    let numbers: Vec<u32> = numbers.into_iter().collect();
    let runs = numbers.chunk_by(|a, b| b.abs_diff(*a) <= 1);
    runs.map(|run| range(run[0], run[run.len() - 1])).collect::<Vec<_>>().join(", ")
}

/// Short enough for an axis: `1.5M`.
pub(super) fn compact(value: f64) -> String {
    let units = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    let (scale, unit) = units.into_iter().find(|(scale, _)| value >= *scale).unwrap_or((1.0, ""));
    format!("{}{unit}", format!("{:.2}", value / scale).trim_end_matches('0').trim_end_matches('.'))
}

/// A mean, with three digits that count and every whole one.
pub(super) fn significant(value: f64) -> String {
    if value == 0.0 || !value.is_finite() {
        return whole(value);
    }
    let decimals = (2.0 - value.abs().log10().floor()).clamp(0.0, 6.0) as usize;
    match grouped(value, decimals) {
        text if decimals == 0 => text,
        _ if value.abs() < 1e-6 => "<0.000001".to_owned(),
        text => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
    }
}
