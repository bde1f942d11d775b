//! Changes as a unified diff.

use anstyle::{AnsiColor, Style};
use similar::TextDiff;

use super::terminal::{BOLD, is_unsafe, spelled_out};
use super::{Terminal, printable};
use crate::files::{Changes, display_path};
use crate::yaml::Source;

/// Tabs and Windows line ends stay, so that the diff still applies as a patch.
fn safe_line(line: &str) -> String {
    let body = line.strip_suffix('\r').unwrap_or(line);
    let shown = body
        .chars()
        .map(|c| if c != '\t' && is_unsafe(c) { spelled_out(c) } else { c.to_string() });
    shown.collect::<String>() + &line[body.len()..]
}

pub fn unified(changes: &Changes, terminal: Terminal) -> String {
    let mut text = String::new();
    for (path, change) in changes {
        let name = display_path(path);
        let name = printable(&name);
        let sources = [&change.before, &change.after]
            .map(|bytes| Source::new(bytes.clone().unwrap_or_default()));
        if !sources[0].is_utf8_text() {
            text += &format!("{name} is converted to UTF-8.\n");
        }
        // A patch counts the byte order mark as a part of the first line.
        let [before, after] = sources.map(|source| source.masked_file());
        let timeout = std::time::Duration::from_secs(2);
        let diff = TextDiff::configure().timeout(timeout).diff_lines(&*before, &*after);
        let hunks = diff.unified_diff().context_radius(2).to_string();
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
