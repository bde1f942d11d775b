//! The rows and cells of a CSV file, as the plugin reads them.
//!
//! The csv crate reads the cells. A pass before it covers where the plugin differs: there a quote
//! opens or closes wherever it stands, even in the middle of a cell, and a comment may be indented.

use crate::yaml::{Source, Span};

pub(super) struct Row {
    /// Without the last line end.
    pub span: Span,
    pub cells: Vec<String>,
    /// The index of each cell with a quote in its middle, which the plugin takes out.
    pub cells_with_stray_quote: Vec<usize>,
}

pub(super) struct Table {
    /// The first is the header.
    pub rows: Vec<Row>,
    /// The line on which a quote opens that never closes. No row is read from there on.
    pub open_quote: Option<Span>,
}

/// Java's `trim`.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c| c <= ' ')
}

/// Each line counts as a cell too, which bounds the work of finding the rows.
pub(super) fn has_more_cells(source: &Source, most: usize) -> bool {
    let count = |byte: u8, text: &str| memchr::memchr_iter(byte, text.as_bytes()).count();
    let lines = count(b'\n', source.text()).max(count(b'\r', source.text()));
    let commas = || -> usize {
        let rows = row_spans(source).0.into_iter().map(|span| source.slice(span));
        rows.flat_map(unquoted_parts).map(|(_, part, _)| count(b',', part)).sum()
    };
    lines > most || lines + commas() > most
}

pub(super) fn read(source: &Source) -> Table {
    let (spans, open_quote) = row_spans(source);
    let mut rows = Vec::with_capacity(spans.len());
    let mut standard = String::with_capacity(source.text().len() + spans.len());
    for span in spans {
        let text = source.slice(span);
        let cells_with_stray_quote = cells_with_stray_quote(text);
        // The crate would take a second byte order mark at the start for the file's own.
        if is_standard(text) && !rows.is_empty() {
            standard.push_str(text);
        } else {
            push_requoted(text, &mut standard);
        }
        standard.push('\n');
        rows.push(Row { span, cells: Vec::new(), cells_with_stray_quote });
    }
    if standard.contains('\r') {
        standard = standard.replace("\r\n", "\n");
        standard = standard.replace('\r', "\n");
    }
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).from_reader(standard.as_bytes());
    for (row, record) in rows.iter_mut().zip(reader.into_records().flatten()) {
        row.cells = record.iter().map(str::to_owned).collect();
    }
    Table { rows, open_quote }
}

/// A row ends with the first line after which no quote is open.
fn row_spans(source: &Source) -> (Vec<Span>, Option<Span>) {
    let (mut spans, mut open) = (Vec::new(), None);
    for number in 1..=source.line_count() {
        let line = source.line(number);
        let text = trim(source.slice(line));
        if open.is_none() && (text.is_empty() || text.starts_with('#')) {
            continue;
        }
        let is_odd = memchr::memchr_iter(b'"', text.as_bytes()).count() % 2 == 1;
        match (open, is_odd) {
            (None, false) => spans.push(line),
            (None, true) => open = Some(line),
            (Some(_), false) => {}
            (Some(first), true) => {
                spans.push(line.to(first));
                open = None;
            }
        }
    }
    (spans, open)
}

/// The parts of a row that lie outside quotes. Each tells whether a quote is before it, and after.
fn unquoted_parts(row: &str) -> impl Iterator<Item = (bool, &str, bool)> {
    let last = memchr::memchr_iter(b'"', row.as_bytes()).count();
    row.split('"').enumerate().step_by(2).map(move |(index, part)| (index > 0, part, index < last))
}

/// Whether every quote stands at the edge of a cell or is doubled.
fn is_standard(row: &str) -> bool {
    unquoted_parts(row).all(|(follows_quote, part, precedes_quote)| {
        part.is_empty()
            || ((!follows_quote || part.starts_with(','))
                && (!precedes_quote || part.ends_with(',')))
    })
}

/// A blank between a quote and its comma does not make the quote a stray one.
fn cells_with_stray_quote(row: &str) -> Vec<usize> {
    let (mut found, mut cell) = (Vec::new(), 0);
    for (follows_quote, part, precedes_quote) in unquoted_parts(row) {
        let part = trim(part);
        if follows_quote && !part.is_empty() && !part.starts_with(',') {
            found.push(cell);
        }
        cell += memchr::memchr_iter(b',', part.as_bytes()).count();
        if precedes_quote && !part.is_empty() && !part.ends_with(',') {
            found.push(cell);
        }
    }
    found.dedup();
    found
}

/// Writes a row again with each cell in one pair of quotes.
fn push_requoted(row: &str, out: &mut String) {
    let last = row.matches('"').count();
    out.push('"');
    for (index, part) in row.split('"').enumerate() {
        if index % 2 == 1 {
            out.push_str(part);
        } else if part.is_empty() && index > 0 && index < last {
            out.push_str("\"\"");
        } else {
            out.push_str(&part.replace(',', "\",\""));
        }
    }
    out.push('"');
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<Vec<String>> {
        read(&Source::from_text(text)).rows.into_iter().map(|row| row.cells).collect()
    }

    #[test]
    fn a_quote_opens_and_closes_anywhere() {
        for (row, expected) in [
            (r#"k,say "a, b" now,c"#, ["k", "say a, b now", "c"]),
            (r#""k","say "a" now","""c""""#, ["k", "say a now", "\"c\""]),
            (r#"k, "a" ,b""c"#, ["k", " a ", "bc"]),
            (r#""",,"""""#, ["", "", "\""]),
        ] {
            assert_eq!(cells(&format!("{row}\n{row}")), [expected, expected], "{row}");
        }
    }

    #[test]
    fn comments_and_empty_lines_count_only_inside_quotes() {
        let text = "\u{FEFF}  # it's 5\" long\r\n\r\nk,en\r \t\ra,\"b\r\n\r\n# c\"\n";
        assert_eq!(cells(text), [["k", "en"], ["a", "b\n\n# c"]]);
    }

    #[test]
    fn cells_are_counted_alike_with_any_line_end() {
        for end in ["\n", "\r\n", "\r"] {
            let source = Source::from_text(&"k,en\n\"a\",\"b,\nc\"\n".replace('\n', end));
            assert!(has_more_cells(&source, 4) && !has_more_cells(&source, 5), "{end:?}");
        }
    }

    #[test]
    fn a_quote_in_a_comment_hides_no_cell() {
        let source = Source::from_text("# 5\" nail\nk,en,es\na,b,c\n");
        assert!(has_more_cells(&source, 6) && !has_more_cells(&source, 7));
    }

    #[test]
    fn an_open_quote_takes_all_that_follows() {
        let source = Source::from_text("k,en\na,5\" nail\n\"b\",\"c\"\n");
        let table = read(&source);
        assert_eq!(table.rows.len(), 1);
        assert_eq!(table.open_quote.map(|line| source.slice(line)), Some("a,5\" nail"));
    }
}
