//! Changes as a unified diff.

use anstyle::{AnsiColor, Style};
use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::udiff::UnifiedHunkHeader;
use similar::{DiffTag, group_diff_ops};

use super::terminal::{BOLD, is_unsafe, spelled_out};
use super::{Terminal, printable};
use crate::files::{Change, Changes, display_path};
use crate::yaml::Source;

/// Tabs and Windows line ends stay, so that the diff still applies as a patch.
fn safe_line(line: &str) -> String {
    let body = line.strip_suffix('\r').unwrap_or(line);
    let shown = body
        .chars()
        .map(|c| if c != '\t' && is_unsafe(c) { spelled_out(c) } else { c.to_string() });
    shown.collect::<String>() + &line[body.len()..]
}

/// The hunks of a unified diff. It calls one algorithm, since `TextDiff` would compile them all, and
/// that one bounds its search without a clock.
fn hunks(before: &str, after: &str) -> String {
    const CONTEXT_LINES: usize = 2;
    let [old, new] = [before, after].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let mut capture = Compact::new(Replace::new(Capture::new()), &old, &new);
    let Ok(()) = myers::diff(&mut capture, &old, 0..old.len(), &new, 0..new.len());
    let mut text = String::new();
    for hunk in group_diff_ops(capture.into_inner().into_inner().into_ops(), CONTEXT_LINES) {
        text += &format!("{}\n", UnifiedHunkHeader::new(&hunk));
        for operation in hunk {
            let (tag, old_lines, new_lines) = operation.as_tag_tuple();
            if tag == DiffTag::Equal {
                add_lines(&mut text, ' ', &old[old_lines]);
            } else {
                add_lines(&mut text, '-', old.get(old_lines).unwrap_or_default());
                add_lines(&mut text, '+', new.get(new_lines).unwrap_or_default());
            }
        }
    }
    text
}

fn add_lines(text: &mut String, sign: char, lines: &[&str]) {
    for line in lines {
        text.push(sign);
        text.push_str(line);
        if !line.ends_with('\n') {
            text.push_str("\n\\ No newline at end of file\n");
        }
    }
}

fn source(bytes: &Option<Vec<u8>>) -> Source {
    Source::new(bytes.clone().unwrap_or_default())
}

fn is_converted(change: &Change) -> bool {
    !source(&change.before).is_utf8_text()
}

/// The hunks of one file's change, with its secrets masked.
pub(super) fn hunks_of(change: &Change) -> String {
    // A patch counts the byte order mark as a part of the first line.
    hunks(&source(&change.before).masked_file(), &source(&change.after).masked_file())
}

pub fn unified(changes: &Changes, terminal: Terminal) -> String {
    let mut text = String::new();
    for (path, change) in changes {
        let name = display_path(path);
        let name = printable(&name);
        if is_converted(change) {
            text += &format!("{name} is converted to UTF-8.\n");
        }
        let hunks = hunks_of(change);
        if !hunks.is_empty() {
            text += &(terminal.styled(BOLD, &format!("--- {name}\n+++ {name}")) + "\n");
        }
        for line in hunks.split_terminator('\n') {
            let style = match line.bytes().next() {
                Some(b'+') => AnsiColor::Green.on_default(),
                Some(b'-') => AnsiColor::Red.on_default(),
                Some(b'@') => AnsiColor::Cyan.on_default(),
                _ => Style::new(),
            };
            text += &(terminal.styled(style, &safe_line(line)) + "\n");
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn hunks_are_those_of_the_crates_own_writer() {
        let long = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
        let texts = ["", "a", "a\n", "a\r\nb\r\n", "b\na\nb", long, &long.replace(['1', '8'], "x")];
        for before in texts {
            for after in texts {
                let diff = similar::TextDiff::from_lines(before, after);
                let expected = diff.unified_diff().context_radius(2).to_string();
                assert_eq!(super::hunks(before, after), expected);
            }
        }
    }
}
