//! What must hold for any bytes. The property tests and the fuzz targets both call these,
//! and each panics where it does not hold. They are compiled for those two uses only.

mod projects;
mod readers;

use std::path::Path;
use std::sync::LazyLock;

use crate::files::Memory;
use crate::game::PluginVersion;
use crate::lint::fix::{FixOptions, FixedFile, apply_fixes, plan_fixes};
use crate::lint::{Finding, Levels, Linter, Severity};
use crate::project::items::{Filter, Inventory};
use crate::project::lint::{CheckedFolder, LintResult};
use crate::project::lookup::Wanted;
use crate::project::loot::LootRequest;
use crate::project::migrate;
use crate::project::recovery::{RecordFile, Recovery};
use crate::report::findings;
use crate::report::{self, Format, Terminal};
use crate::server::recovery::RecoveryRecord;
use crate::server::{File, Kind, Options, Server};
use crate::yaml::{self, Source, Span};
pub use projects::*;
pub use readers::*;

const PLAIN: Terminal = Terminal { width: 80, unicode: true, colour: false };
const VERSIONS: [PluginVersion; 3] =
    [PluginVersion::CURRENT, PluginVersion::LAST_WITH_MARKERS, PluginVersion::NEXT];
/// An item, a built-in item, and then one file of each other kind.
static PATHS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut paths: Vec<String> = Kind::ALL.iter().copied().map(path_of).collect();
    paths.insert(1, "customitems/elite_scrap_tiny.yml".to_owned());
    paths
});

fn path_of(kind: Kind) -> String {
    if kind.is_settings() { kind.path().to_owned() } else { format!("{}/a.yml", kind.path()) }
}

/// A server with this one file.
fn server(path: &str, version: PluginVersion, bytes: &[u8]) -> Server {
    let mut files = Memory::new("/server");
    files.add(path, bytes);
    Server::load_here(&files, &Options::for_release(version))
}

/// A server with one file, whose kind and release `choice` picks.
fn chosen_server(choice: u8, bytes: &[u8]) -> Server {
    let choice = usize::from(choice);
    server(&PATHS[choice % PATHS.len()], VERSIONS[choice / PATHS.len() % VERSIONS.len()], bytes)
}

#[track_caller]
fn assert_valid(source: &Source, span: Span) {
    assert!(source.text().get(span.range()).is_some(), "{span:?} in {:?}", source.text());
}

/// Every span is in range and on a character boundary, and no byte is lost in decoding.
pub fn parsing(bytes: &[u8]) {
    let source = Source::new(bytes.to_vec());
    assert_eq!(source.bytes(), bytes);
    match yaml::parse(&source) {
        Ok(document) => {
            for &span in &document.unused_anchors {
                assert_valid(&source, span);
            }
            for entry in &document.root.entries {
                assert_valid(&source, entry.key_span);
                entry.node.walk(&mut |node| assert_valid(&source, node.span));
            }
        }
        Err(error) => assert_valid(&source, error.span),
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

/// Findings and references point into the one file, and each finding says what the server does.
fn sound_findings(server: &Server) -> Vec<Finding> {
    let findings = Linter::new(server, Levels::unchanged()).run();
    let file = &server.files[0];
    for reference in &file.references {
        assert_valid(&file.source, reference.name.span(&file.source));
    }
    for draft in findings.iter().map(|finding| &finding.draft) {
        assert!(!draft.message.is_empty() && !draft.effect.is_empty(), "{draft:?}");
        assert_valid(&file.source, draft.span);
        for (span, _) in &draft.other_labels {
            assert_valid(&file.source, *span);
        }
    }
    let is_lost = file.syntax_error().is_some()
        || file.item().is_some_and(|item| item.at.failure.is_some() && !file.is_switched_off());
    assert!(
        !is_lost
            || findings.iter().any(|finding| finding.fails(true))
            || file.source.text().contains("em-items:")
            || file.item().is_some_and(|item| item.needs_models_plugin)
    );
    findings
}

/// Findings are sound and print safely. Returns the JSON, GitLab, SARIF and JUnit reports.
pub fn linting(choice: u8, bytes: &[u8]) -> [String; 4] {
    let mut run = LintResult::empty(&Memory::new("/"));
    run.request.shows_notes = true;
    run.servers.push(chosen_server(choice, bytes));
    run.folders.push(CheckedFolder { path: "".into(), config: None });
    run.findings = sound_findings(&run.servers[0]);
    let annotations = findings::annotations(&run);
    assert_eq!(annotations.lines().count(), run.findings.len());
    let everything = Wanted::new(&Memory::new("/"), &[]);
    let inventory = Inventory::new(&run.servers, &everything, &Filter::default());
    let items = inventory.map(|all| report::items::inventory(&all, &run.findings, Format::Human));
    let loot = LootRequest { shows_all: true, ..LootRequest::default() }
        .answer(&run.servers)
        .map(|all| report::loot::page(&all, Format::Human));
    let pages =
        Vec::from_iter(items.into_iter().chain(loot).map(|page| page.render(Format::Human, PLAIN)));
    let texts = [
        findings::human(&run, PLAIN),
        findings::concise(&run, PLAIN),
        findings::job_summary(&run),
        annotations,
    ];
    for text in texts.iter().chain(&pages) {
        assert_printable(text);
    }
    // SARIF describes every rule each time, which would take most of a fuzzer's time.
    let sarif = if cfg!(fuzzing) { String::new() } else { findings::sarif(&run) };
    let reports =
        [findings::json(&run), findings::code_quality(&run), sarif, findings::junit(&run)];
    for text in &reports {
        assert_printable(text);
    }
    reports
}

/// The text as an enchantment, a potion effect and a loot entry, in every version.
pub fn entries(choice: u8, text: &str) {
    let (key, kind) = [
        ("enchantments", Kind::Item),
        ("potionEffects", Kind::Item),
        ("uniqueLootList", Kind::Boss),
        ("rawArenaReward", Kind::Arena),
        ("customObjectives", Kind::Quest),
    ][usize::from(choice % 5)];
    let entry = if choice & 0x80 == 0 { yaml::quote::quoted(text) } else { text.to_owned() };
    let kind = PATHS.iter().position(|path| *path == path_of(kind)).unwrap_or(0) as u8;
    linting(kind + choice / 5 % 3 * PATHS.len() as u8, format!("{key}:\n- {entry}\n").as_bytes());
}

fn comments(source: &Source) -> Vec<&str> {
    source
        .text()
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| line.starts_with("# ") && line.is_ascii())
        .collect()
}

/// Fixes are those that `lint` promises. They parse, settle, keep comments, and never
/// make a loading item stop loading.
/// Returns whether anything was fixed.
pub fn fixing(choice: u8, with_guesses: bool, bytes: &[u8]) -> bool {
    let server = chosen_server(choice, bytes);
    let linter = Linter::new(&server, Levels::unchanged());
    let options = FixOptions { with_guesses, least_shown: Severity::Note, encoding: None };
    let mut findings = linter.run();
    plan_fixes(&linter, &mut findings, FixOptions { with_guesses: false, ..options });
    let fixes = findings.iter().flat_map(Finding::fixes);
    let promised = fixes.filter(|fix| fix.is_certain || with_guesses).count();
    let fixed = apply_fixes(&linter, options, |linter| linter.run()).files.pop();
    let made = fixed.as_ref().map_or(0, |fixed| fixed.rules.len());
    assert_eq!(promised, made, "{:?}", server.files[0].source.text());
    let Some(FixedFile { before, after, .. }) = fixed else { return false };
    let loads = |file: &File| file.item().is_some_and(|item| item.loads());
    assert!(!loads(&before) || loads(&after), "{:?}", after.source.text());
    assert!(after.syntax_error().is_none(), "{:?}", after.source.text());
    let fixed_server = server.with_edited([&after]);
    let again = apply_fixes(&linter.on(&fixed_server), options, |linter| linter.run());
    assert!(again.files.is_empty(), "{:?} became {:?}", before.source.text(), after.source.text());
    if before.syntax_error().is_none() && !with_guesses {
        let kept = comments(&after.source);
        assert!(
            comments(&before.source)
                .iter()
                .all(|comment| kept.contains(comment) || after.source.text().contains(comment))
        );
    }
    true
}

/// A second migration changes nothing.
pub fn migrating(bytes: &[u8]) {
    let [newer, older] =
        [VERSIONS[0], VERSIONS[1]].map(|version| server(&PATHS[0], version, bytes));
    let mut first = migrate::Migration::default();
    first.convert(&older.files[0], &older.setup, &newer.setup);
    for after in first.changes.into_values().filter_map(|change| change.after) {
        let converted = older.files[0].with_source(Source::new(after), &older.setup);
        let mut second = migrate::Migration::default();
        second.convert(&converted, &older.setup, &newer.setup);
        assert!(second.changes.is_empty(), "{:?}", converted.source.text());
    }
}

/// The bytes as a recovery record, and as the SNBT inside one.
pub fn recovery(bytes: &[u8]) {
    let snbt = yaml::quote::quoted(&String::from_utf8_lossy(bytes));
    let around = format!(
        "player: p\nprice: 1\npayment: charged\nitems:\n- status: not-delivered\n  item:\n    meta:\n      display-name: {snbt}\n      PublicBukkitValues: {snbt}\n"
    );
    for source in [Source::new(bytes.to_vec()), Source::from_text(&around)] {
        let Ok(record) = RecoveryRecord::parse(&source) else { continue };
        let records = vec![RecordFile { file: "a.yml".into(), record }];
        let page = report::recovery::page(&Recovery { records, ..Recovery::default() });
        for format in [Format::Human, Format::Json, Format::Csv] {
            assert_printable(&page.render(format, PLAIN));
        }
    }
}

#[cfg(test)]
mod causes;
#[cfg(test)]
mod damage;
#[cfg(test)]
mod facts;
#[cfg(test)]
mod harmless_fixes;
#[cfg(test)]
mod tests;
