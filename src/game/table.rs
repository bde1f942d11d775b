//! Reads the tab-separated tables.

/// The first `N` columns of each row after the header, with `-` read as empty.
pub(super) fn rows<const N: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    table.lines().skip(1).map(cells)
}

/// The first `N` columns of one row.
pub(super) fn cells<const N: usize>(line: &'static str) -> [&'static str; N] {
    let mut cells = line.split('\t');
    std::array::from_fn(|_| cells.next().filter(|cell| *cell != "-").unwrap_or(""))
}

/// A cell that holds a list.
pub(super) fn list(cell: &'static str) -> Vec<String> {
    cell.split(',').filter(|part| !part.is_empty()).map(str::to_owned).collect()
}
