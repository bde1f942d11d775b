//! Rows in columns without a frame, one line each.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Terminal;
use super::terminal::BOLD;

const GAP: usize = 2;
/// Less of a text than this tells nothing.
const LEAST_SHOWN: usize = 8;

/// Where each column starts. Only if the widest cells leave no room for the last column,
/// each column suits four in five of its cells.
fn starts(titles: &[String], rows: &[Vec<String>], terminal: Terminal) -> Vec<usize> {
    let suiting = |percent: usize| {
        let mut starts = vec![0];
        for index in 0..titles.len().saturating_sub(1) {
            let mut widths = Vec::from_iter(rows.iter().map(|row| row[index].width()));
            widths.sort_unstable();
            let width = widths.get(widths.len().saturating_sub(1) * percent / 100).unwrap_or(&0);
            starts.push(starts[index] + titles[index].width().max(*width) + GAP);
        }
        starts
    };
    let full = suiting(100);
    if full[full.len() - 1] + LEAST_SHOWN <= terminal.width { full } else { suiting(80) }
}

fn cut_to(room: usize, text: &str) -> String {
    if text.width() <= room {
        return text.to_owned();
    }
    if room < LEAST_SHOWN {
        return String::new();
    }
    let (mut kept, mut used) = (String::new(), "...".len());
    for letter in text.chars() {
        used += letter.width().unwrap_or(0);
        if used > room {
            break;
        }
        kept.push(letter);
    }
    kept + "..."
}

/// A wide cell pushes its neighbours to the right. Only the last cell is ever cut.
fn line(cells: &[String], starts: &[usize], terminal: Terminal) -> String {
    let mut line = String::new();
    for (index, (cell, &start)) in cells.iter().zip(starts).enumerate() {
        if cell.is_empty() {
            continue;
        }
        if index > 0 {
            line += &" ".repeat(start.saturating_sub(line.width()).max(GAP));
        }
        match index + 1 == cells.len() {
            true => line += &cut_to(terminal.width.saturating_sub(line.width()), cell),
            false => line += cell,
        }
    }
    line.trim_end().to_owned()
}

/// The titles and the rows. Each row has a cell for each title.
pub(super) fn one_line_each(titles: &[String], rows: &[Vec<String>], terminal: Terminal) -> String {
    let starts = starts(titles, rows, terminal);
    let mut text = terminal.styled(BOLD, &line(titles, &starts, terminal)) + "\n";
    for row in rows {
        text += &line(row, &starts, terminal);
        text.push('\n');
    }
    text
}
