//! Generated files are current, and the examples in the manual and the help are true.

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

/// A scratch copy of the folders that the manual's commands name.
fn examples() -> Folder {
    let folder = Folder::copy_of("testdata/example", "testdata/example");
    copy_into(&folder, "testdata/example-changed", "testdata/example-changed");
    folder
}

#[test]
fn the_manuals_examples_print_what_it_shows() {
    let pages = std::fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain(["README.md".into()]);
    let mut count = 0;
    for page in pages.filter(|path| path.is_file()) {
        let content = std::fs::read_to_string(&page).unwrap();
        let blocks =
            content.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for (line, expected) in blocks.map(|block| block.split_once('\n').unwrap()) {
            let arguments = line
                .trim_start_matches("$ em-items ")
                .trim_start_matches("$ cargo run --release -- ");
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
    let listed = overview
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.starts_with("  help"));
    let commands = listed.map(|line| line.split_whitespace().next().unwrap().to_owned());
    for name in commands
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
