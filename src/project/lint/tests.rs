//! A front end without a disk or a terminal.

use std::path::Path;

use super::{FixMode, LintRequest, LintResult};
use crate::files::{Changes, Files, Memory, Overlay};
use crate::project::Choices;
use crate::project::arguments::Opened;

const BLADE: &str = "customitems/blade.yml";

fn server() -> Memory {
    let mut files = Memory::new("/EliteMobs");
    files.add(BLADE, "material: SWROD\nname: &cEmber Axe\n");
    files
}

fn lint(files: &dyn Files, request: LintRequest) -> Result<LintResult, String> {
    let opened = Opened::new(files, &[], &Choices::default(), request.purpose()).ok().unwrap();
    Ok(request.prepare(files, opened)?.check())
}

fn rules(result: &LintResult) -> Vec<&'static str> {
    result.shown().map(|finding| finding.rule.name).collect()
}

#[test]
fn a_preview_gives_the_changes_and_what_they_leave() {
    let files = server();
    let found = lint(&files, LintRequest::default()).unwrap();
    assert_eq!(rules(&found), ["unknown-material", "unquoted-colour"]);
    assert!(found.fails() && found.changes.is_empty());

    let preview = lint(&files, LintRequest { fix: FixMode::Preview, ..LintRequest::default() });
    let preview = preview.unwrap();
    assert_eq!((rules(&preview), preview.fix_count()), (vec!["unknown-material"], 1));
    let after = preview.changes[Path::new(BLADE)].after.as_deref();
    assert_eq!(after, Some(&b"material: SWROD\nname: '&cEmber Axe'\n"[..]));
}

#[test]
fn a_new_baseline_accepts_its_findings() {
    let (files, path) = (server(), Path::new("known.json"));
    let request = LintRequest { write_baseline: Some(path.into()), ..LintRequest::default() };
    let new = lint(&files, request).unwrap().new_baseline.unwrap();
    let changes = Changes::from([(path.into(), new.baseline.to_change().unwrap())]);

    let request = LintRequest { baseline: Some(path.into()), ..LintRequest::default() };
    let result = lint(&Overlay::with_changes(&files, &changes), request).unwrap();
    assert_eq!((new.count, result.baselines[0].matched, result.fails()), (2, 2, false));
}

#[test]
fn a_run_on_nothing_is_no_clean_run() {
    assert!(lint(&Memory::new("/empty"), LintRequest::default()).is_err());
}
