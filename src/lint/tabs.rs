//! Spaces in place of tabs. A file does not say how wide a tab is, so each width is a reading.

use crate::yaml::{Edit, Source, Span};

/// The likeliest first. At 0 the tab is a slip of the finger.
pub(super) const WIDTHS: [usize; 9] = [2, 4, 1, 3, 5, 6, 7, 8, 0];

/// The width of a tab in each group of lines that follow one another and are indented with tabs.
pub(super) struct Widths {
    usual: usize,
    exception: Option<(usize, usize)>,
    groups_met: usize,
}

impl Widths {
    pub fn all(usual: usize) -> Widths {
        Widths { usual, exception: None, groups_met: 0 }
    }

    pub fn except(self, group: usize, width: usize) -> Widths {
        Widths { exception: Some((group, width)), ..self }
    }

    pub fn groups_met(&self) -> usize {
        self.groups_met
    }

    fn next_group(&mut self) -> usize {
        let exception = self.exception.filter(|&(group, _)| group == self.groups_met);
        self.groups_met += 1;
        exception.map_or(self.usual, |(_, width)| width)
    }
}

/// Spaces at the likeliest width. The rule proposes these, and the fixer tries the other widths.
pub(super) fn usual_spaces(source: &Source, tabs: &[Span]) -> Vec<Edit> {
    to_spaces(source, tabs, &mut Widths::all(WIDTHS[0]))
}

/// Replaces each tab by spaces, or removes it at the end of a line.
pub(super) fn to_spaces(source: &Source, tabs: &[Span], widths: &mut Widths) -> Vec<Edit> {
    let line_of = |tab: &Span| source.line_number(tab.start());
    let (mut edits, mut group_goes_on_at, mut width) = (Vec::new(), 0, 0);
    for tabs in tabs.chunk_by(|a, b| line_of(a) == line_of(b)) {
        let number = line_of(&tabs[0]);
        let (line, content) = (source.line(number), source.trimmed(source.line(number)));
        let leading = Span::new(line.start(), content.start());
        let (indenting, rest) = tabs.split_at(tabs.partition_point(|tab| leading.contains(*tab)));
        if content.is_empty() {
            edits.push(Edit::delete(leading));
        } else if !indenting.is_empty() {
            if number != group_goes_on_at {
                width = widths.next_group();
            }
            group_goes_on_at = number + 1;
            edits.push(Edit::replace(
                leading,
                source.slice(leading).replace('\t', &" ".repeat(width)),
            ));
        }
        let spaces = |tab: Span| if tab.start() >= content.end() { "" } else { " " };
        edits.extend(rest.iter().map(|&tab| Edit::replace(tab, spaces(tab))));
    }
    edits
}

pub(super) fn has_lines_indented_with_spaces(source: &Source) -> bool {
    source.text().split(['\n', '\r']).any(|line| line.starts_with(' ') && !line.trim().is_empty())
}
