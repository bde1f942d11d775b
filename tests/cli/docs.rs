//! Generated files are current, and the examples in the manual and the help are true.

use crate::brevity::commands_in;
use crate::diff::with_git::git;
use crate::packs::zipped;
use crate::support::*;

#[test]
fn generated_files_are_current() {
    for (path, arguments) in [
        ("completions/em-items.bash", "completions bash"),
        ("completions/_em-items", "completions zsh"),
        ("completions/em-items.fish", "completions fish"),
        ("completions/_em-items.ps1", "completions powershell"),
        ("docs/rules.md", "explain --format markdown"),
    ] {
        let current = run(".", arguments).expect(0, "em-items").stdout;
        if std::env::var_os("UPDATE_GENERATED").is_some() {
            std::fs::write(path, &current).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap() == current,
            "{path} is stale; run the tests with UPDATE_GENERATED=1"
        );
    }
}

/// In a `console` block, a line of `...` stands for any output.
fn matches(expected: &str, actual: &str) -> bool {
    let mut rest = actual;
    let is_found = expected.split("...\n").enumerate().all(|(index, part)| {
        let at = rest.find(part).filter(|&at| index > 0 || at == 0);
        at.map(|at| rest = &rest[at + part.len()..]).is_some()
    });
    is_found && (rest.is_empty() || expected.ends_with("...\n"))
}

fn copy_into(folder: &Folder, source: &str, inside: &str) {
    let entries = walkdir::WalkDir::new(source).into_iter().flatten();
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let path = std::path::Path::new(inside).join(file.path().strip_prefix(source).unwrap());
        folder.write(path, std::fs::read(file.path()).unwrap());
    }
}

fn pages() -> Vec<(std::path::PathBuf, String)> {
    let in_docs = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let in_docs = in_docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    let paths = in_docs.chain(["README.md".into(), "CHANGELOG.md".into()]);
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// A scratch copy of the folders that the manual's commands name.
fn examples() -> Folder {
    let folder = Folder::copy_of("testdata/example", "testdata/example");
    copy_into(&folder, "testdata/example-changed", "testdata/example-changed");
    for name in ["testdata/balance", "testdata/balance-changed"] {
        copy_into(&folder, name, name);
    }
    folder
}

#[test]
fn the_manuals_examples_print_what_it_shows() {
    let mut count = 0;
    for (page, content) in pages() {
        let blocks =
            content.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for (line, expected) in blocks.map(|block| block.split_once('\n').unwrap()) {
            let arguments =
                line.trim_start_matches("$ em-items ").trim_start_matches("$ cargo run -- ");
            let actual = run(examples(), arguments).stdout;
            assert!(matches(expected, &actual), "{line} in {page:?} prints:\n{actual}");
            count += 1;
        }
    }
    assert!(count >= 5);
}

#[test]
fn each_help_fits_80_columns_and_its_examples_run() {
    let overview = run(".", "--help").stdout;
    for name in commands_in(&overview)
        .into_iter()
        .chain(["attempts", "campaign", "scrap", "drops"].map(|own| format!("simulate {own}")))
    {
        let help = run(".", &format!("{name} --help")).stdout;
        assert!(help.is_ascii() && help.lines().all(|line| line.len() <= 80), "{help}");
        let examples: Vec<&str> =
            help.lines().filter_map(|line| line.strip_prefix("  em-items ")).collect();
        assert!(!examples.is_empty(), "{name} has no example");
        // Those that need a repository or a zip are run by the tests of their commands.
        let needs_more = |example: &str| example.contains("--base") || example.contains(".zip");
        for example in examples.into_iter().filter(|example| !needs_more(example)) {
            let folder = Folder::copy_of("testdata/example", "plugins/EliteMobs");
            folder.write("plugins/EliteMobs/enchantment_recovery/.keep", "");
            if example.contains("staging/") {
                copy_into(&folder, "testdata/example-changed", "staging/plugins/EliteMobs");
            }
            let arguments =
                example.split(['>', '|']).next().unwrap().replace("\"&7Rusty Scrap\"", "Rusty");
            let output = run(
                if example.contains("plugins/") {
                    folder.path("")
                } else {
                    folder.path("plugins/EliteMobs")
                },
                &arguments,
            );
            assert!(output.code < 2, "{example}: {}", output.stderr);
        }
    }
    run(".", "man").expect(0, "EM-ITEMS SIMULATE CAMPAIGN");
}

/// Those in `sh` blocks and in running text, less the ones with a placeholder in capitals.
fn shown_commands() -> std::collections::BTreeSet<String> {
    let mut commands = std::collections::BTreeSet::new();
    for (_, content) in pages() {
        let prose = String::from_iter(content.split("```").step_by(2));
        let blocks = content.split("```sh\n").skip(1).flat_map(|rest| rest.split("```").next());
        let pieces = prose.split('`').skip(1).step_by(2).chain(blocks.flat_map(str::lines));
        commands.extend(
            pieces
                .filter_map(|piece| piece.strip_prefix("em-items "))
                .map(|line| line.replace('\n', " ")),
        );
    }
    commands.retain(|line| !line.split(' ').any(|word| ["RULE", "OLD"].contains(&word)));
    commands
}

/// Quotes hold a word together.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('"').enumerate();
    let split = |(index, part)| {
        if index % 2 == 0 { str::split_whitespace(part).collect() } else { vec![part] }
    };
    parts.flat_map(split).collect()
}

#[test]
fn every_command_in_the_manual_runs_with_git() {
    let commands = shown_commands();
    assert!(commands.len() > 30, "{commands:?}");
    for line in commands {
        let folder = Folder::copy_of("testdata/example", "plugins/EliteMobs");
        folder.write("plugins/EliteMobs/customitems/my pack/oar.yml", "material: STICK\n");
        folder.write("plugins/EliteMobs/enchantment_recovery/.keep", "");
        folder.write("pack.zip", zipped(&[("customitems/net.yml", "material: STRING\n")]));
        folder.write("server.zip", zipped(&[("plugins/EliteMobs/SpecialItemSystems.yml", "")]));
        if line.starts_with("undo") {
            run(&folder, "lint --fix").expect(1, "Fixed");
        }
        if line.contains("--base") {
            git(&folder, "init --initial-branch main");
            git(&folder, "commit --allow-empty --message start");
        }
        let output = finish(command(&folder).args(words(&line)));
        // The language server's input ends here before it was told to shut down.
        assert!(output.code < 2 || line == "lsp", "{line}: {}", output.stderr);
    }
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for (page, content) in pages() {
        let targets = content.split("](").skip(1).flat_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let linked = std::fs::read(path).unwrap_or_else(|_| panic!("{target} in {page:?}"));
            let linked = String::from_utf8_lossy(&linked);
            let is_its_heading = |line: &str| {
                line.trim_start_matches(['#', ' '])
                    .to_lowercase()
                    .replace(',', "")
                    .replace(' ', "-")
                    == anchor
            };
            assert!(
                anchor.is_empty() || linked.lines().any(is_its_heading),
                "{target} in {page:?}"
            );
        }
    }
}
