//! Changes to files, line by line.

use maud::{Markup, html};

use crate::files::{Changes, display_path};
use crate::report::{diff, printable};

pub fn changes(changes: &Changes) -> Markup {
    html! {
        @for (path, change) in changes {
            figure.card.change {
                figcaption { (printable(&display_path(path))) }
                pre.excerpt.patch {
                    @for line in diff::hunks_of(change).lines() {
                        @let class = match line.bytes().next() {
                            Some(b'+') => "added",
                            Some(b'-') => "removed",
                            Some(b'@') => "soft",
                            _ => "",
                        };
                        span class=(class) { (printable(line)) }
                    }
                }
            }
        }
    }
}
