//! Whole commands on whole folders and downloads, for what no single file shows.

use std::path::PathBuf;

use super::*;
use crate::files::Files;
use crate::game::language::Language;
use crate::project::arguments::{Opened, Purpose};
use crate::project::compare::{Between, DiffRequest, diff};
use crate::project::download::Downloads;
use crate::project::guide::GuideRequest;
use crate::project::lint::LintRequest;
use crate::project::rename::RenameRequest;
use crate::project::{Choices, Project};

/// Ends each file of a folder.
pub const FILE_END: u8 = 0x0C;
/// The first letter of a file picks its path, from `a` on.
const FOLDER_PATHS: [&str; 21] = [
    "customitems/a.yml",
    "customitems/b.yml",
    "custombosses/a.yml",
    "custombosses/b.yml",
    "custombosses/c.yml",
    "content_packages/a.yml",
    "customquests/a.yml",
    "npcs/a.yml",
    "customtreasurechests/a.yml",
    "customarenas/a.yml",
    "customevents/a.yml",
    "powers/a.yml",
    "powers/b.lua",
    "powers/b.inc",
    "config.yml",
    "SpecialItemSystems.yml",
    "ItemSettings.yml",
    "EconomySettings.yml",
    "translations/spanish.csv",
    ".em-items.yml",
    "baseline.yml",
];

fn print(page: &report::Page) {
    assert_printable(&page.render(Format::Human, PLAIN));
}

/// Runs `lint`, `loot` and `rename`, and perhaps `guide`, whose calculator takes the longest.
/// Returns how many files `lint` checked.
fn run_commands(files: &dyn Files, path: &str, choices: &Choices, with_guide: bool) -> usize {
    let Ok(opened) = Opened::new(files, &[PathBuf::from(path)], choices, Purpose::Reading) else {
        return 0;
    };
    let servers = Vec::from_iter(opened.projects.iter().map(Project::load));
    if let Ok(loot) = (LootRequest { shows_all: true, ..LootRequest::default() }).answer(&servers) {
        print(&report::loot::page(&loot, Format::Human));
    }
    if with_guide
        && let Ok(guide) = (GuideRequest { projects: &opened.projects }).build()
        && let Ok(language) = Language::named("en")
    {
        assert!(!report::guide::html(&guide, language, None).contains(['\0', '\u{1B}']));
    }
    let rename = RenameRequest { old: format!("{path}/custombosses/b.yml"), new: "d".to_owned() };
    if let Ok(rename) = rename.plan(files, &opened.projects) {
        print(&report::rename::page(&rename, false));
    }
    let request = LintRequest { shows_notes: true, previews_upgrade: true, ..Default::default() };
    let Ok(prepared) = request.prepare(files, opened) else { return 0 };
    let result = prepared.check();
    for finding in &result.findings {
        assert_valid(&finding.file.source, finding.draft.span);
    }
    assert_printable(&findings::human(&result, PLAIN));
    result.servers.iter().flat_map(Server::selected).count()
}

/// The bytes as the files of a folder. `diff` compares it with itself, less its last file.
/// Returns how many files were checked.
pub fn folder(choice: u8, bytes: &[u8]) -> usize {
    const RELEASES: [&str; 5] = ["10.9", "10.7.2", "9.6.3", "8.7.11", "detected"];
    let elitemobs = RELEASES[usize::from(choice) % RELEASES.len()].parse().ok();
    let choices = Choices { elitemobs, ..Choices::default() };
    let mut files = Memory::new("/work");
    let mut texts =
        bytes.split(|&byte| byte == FILE_END).filter_map(<[u8]>::split_first).peekable();
    while let Some((letter, text)) = texts.next() {
        let path = FOLDER_PATHS[usize::from(letter.wrapping_sub(b'a')) % FOLDER_PATHS.len()];
        files.add(format!("new/EliteMobs/{path}"), text);
        if texts.peek().is_some() {
            files.add(format!("old/EliteMobs/{path}"), text);
        }
    }
    let between = Between::Paths(["old/EliteMobs", "new/EliteMobs"].map(Path::new));
    let request = DiffRequest { between, baseline: None, least: Severity::Note };
    if let Ok(result) = diff(&files, &choices, &request) {
        print(&report::comparison::page(&result, Format::Human, true));
    }
    run_commands(&files, "new/EliteMobs", &choices, choice % 8 == 7)
}

/// The bytes as a host's download, in each format. Returns how many files were checked.
pub fn download(bytes: &[u8]) -> usize {
    let mut checked = 0;
    for name in ["server.zip", "server.tar", "server.tar.gz"] {
        let mut files = Memory::new("/work");
        files.add(name, bytes);
        let mut files = Downloads::new(files);
        files.open_named(Path::new(name), &|_| {});
        checked += run_commands(&files, name, &Choices::default(), false);
    }
    checked
}
