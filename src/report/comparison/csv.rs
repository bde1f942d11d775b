//! The result of `diff` as one table for CSV. The names of its columns are promised to users.

use super::wording::row;
use crate::project::compare::{DiffResult, Subject};
use crate::report::table::{Cell, Table};
use crate::server::Effective;

fn cell(value: &Effective) -> Cell {
    match value {
        Effective::Empty => Cell::default(),
        Effective::Number(number) => Cell::number(*number, String::new()),
        Effective::Text(text) => Cell::text(text),
        other => Cell::text(serde_json::to_string(other).unwrap_or_default()),
    }
}

pub(super) fn table(result: &DiffResult) -> Table {
    let columns = ["kind", "file", "subject", "before", "after", "detail"];
    let mut table = Table::named(columns.map(|name| (name, name)));
    for change in result.changes() {
        let (kind, subject) = change.kind_and_subject();
        let kind = if change.may_be_default { "possible_default" } else { kind };
        let words = row(change);
        let detail = match change.subject {
            Subject::Odds(..) => words.group,
            Subject::Income(_) | Subject::Drop(_) | Subject::SharedDrops(_) => {
                format!("{}: {} -> {}", words.what, words.before, words.after)
            }
            _ => String::new(),
        };
        let [kind, file, subject] = [kind, &change.site.display_path, subject].map(Cell::text);
        table.row([
            kind,
            file,
            subject,
            cell(&change.before),
            cell(&change.after),
            Cell::text(detail),
        ]);
    }
    for gap in result.not_compared() {
        let why = gap.reason.to_string();
        table.row(["not_compared", &gap.site.display_path, "", "", "", &why].map(Cell::text));
    }
    for part in result.lost_pack_parts() {
        table.row(["lost_pack_part", "", "", "", "", part].map(Cell::text));
    }
    let new = result
        .new_findings()
        .map(|finding| ("new_finding", finding, ["", finding.severity.name()]));
    let mended = result
        .mended_findings()
        .map(|finding| ("fixed_finding", finding, [finding.severity.name(), ""]));
    for (kind, finding, [before, after]) in new.chain(mended) {
        let (file, message) = (finding.file.place.display_path(), finding.message());
        table.row([kind, &file, finding.rule.name, before, after, &message].map(Cell::text));
    }
    table
}
