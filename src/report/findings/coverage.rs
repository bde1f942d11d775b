//! What a run did not look at.

use crate::files::display_path;
use crate::lint::wording::{count_of, listed};
use crate::project::arguments::Coverage;
use crate::server::locate::{Omission, PassedOver};

const MOST_NAMED: usize = 8;

/// A name for JSON, which is promised to users, and the start of a sentence.
pub(super) fn words(why: Omission) -> (&'static str, &'static str) {
    match why {
        Omission::BesideThePlugin => {
            ("beside-plugin", "Not checked, since the server reads only plugins/EliteMobs")
        }
        Omission::NotLive => ("not-live", "Not checked or changed, as a copy or another server"),
        Omission::OtherPlugin => ("other-plugin", "Not checked, as another plugin's"),
        Omission::Foreign => ("foreign", "Not checked, as no file of EliteMobs"),
        Omission::Unreadable => ("unreadable", "Not searched, for want of permission"),
        Omission::Link => ("link", "Not searched unless you name it, as a link"),
        Omission::Hidden => ("hidden", "Not searched unless you name it, as hidden"),
        Omission::Bulk => ("bulk", "Not searched unless you name it, as a world or a cache"),
    }
}

/// A sentence for each reason.
pub fn passed_over_lines(passed_over: &[PassedOver]) -> Vec<String> {
    let line = |alike: &[PassedOver]| {
        let names = alike.iter().map(|passed| display_path(&passed.path));
        format!("{}: {}.", words(alike[0].why).1, listed(MOST_NAMED, names))
    };
    passed_over.chunk_by(|first, second| first.why == second.why).map(line).collect()
}

/// What was passed over, and what the configuration excludes.
pub(super) fn left_out(coverage: &Coverage) -> Vec<String> {
    let mut lines = passed_over_lines(&coverage.passed_over);
    if coverage.excluded > 0 {
        lines.push(format!("`exclude` leaves out {}.", count_of(coverage.excluded, "file")));
    }
    lines
}
