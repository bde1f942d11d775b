//! Odd paths, odd files, and our limits.

use crate::support::*;

const BAD: &str = "material: SWROD\n";

#[test]
fn paths_may_have_spaces_other_scripts_and_windows_separators() {
    let root = Folder::with(&[
        ("мой сервер/customitems/剣 [1]/a.yml", BAD),
        ("мой сервер/customitems/x.yml/b.yml", BAD),
    ]);
    for (argument, count) in [
        ("мой сервер", 2),
        ("мой сервер/customitems/剣 [1]", 1),
        ("мой сервер\\customitems\\x.yml", 1),
        ("*\\customitems\\**\\a.yml", 1),
    ] {
        let report = finish(command(&root).args(["lint", argument, "--format", "json"])).json();
        assert_eq!(list(&report["findings"]).len(), count, "{argument}");
        assert!(text(&report["findings"][0]["file"]).starts_with("мой сервер/customitems/"));
    }
}

#[cfg(unix)]
#[test]
fn links_loops_and_pipes_are_reported_and_hide_nothing() {
    use std::os::unix::fs::symlink;
    let root = Folder::with(&[("customitems/a.yml", BAD), ("real.dat", "material: BOW\n")]);
    symlink(".", root.path("customitems/loop")).unwrap();
    symlink("nowhere", root.path("customitems/gone.yml")).unwrap();
    symlink("../real.dat", root.path("customitems/link.yml")).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(root.path("customitems/pipe.yml"))
            .status()
            .unwrap()
            .success()
    );
    let older = [
        "a.yml:1 error unknown-material",
        "gone.yml:1 error file-unreadable",
        "loop:1 error file-unreadable",
        "pipe.yml:1 error file-unreadable",
    ];
    assert_eq!(root.lint("--elitemobs 10.7.2"), older);
    assert_eq!(root.lint("").iter().filter(|own| own.ends_with("plugin-wont-start")).count(), 3);
    assert_eq!(run(&root, "items --format json").json()["items"][0]["status"], "startup_aborted");
    run(&root, "odds --item customitems/pipe.yml").expect(2, "pipe.yml");
}

#[test]
fn a_file_past_a_limit_is_refused_and_the_rest_are_checked() {
    let laughs: String =
        (1..30).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1)).collect();
    let folder = Folder::with(&[
        ("a.yml", &"#".repeat(9 << 20)),
        ("b.yml", &format!("a0: &a0 [x, x]\n{laughs}")),
        ("c.yml", &format!("lore: {}", "[".repeat(100_000))),
        ("d.yml", &format!("enchantments:\n{}", "- NOPE,1\n".repeat(3000))),
        ("e.yml", BAD),
    ]);
    let mut found = folder.lint(".");
    assert_eq!(found.len(), 1005);
    found.retain(|own| !own.ends_with("unknown-enchantment"));
    let rules: Vec<String> = found
        .iter()
        .map(|own| format!("{} {}", &own[..1], own.rsplit(' ').next().unwrap()))
        .collect();
    assert_eq!(
        rules,
        [
            "a limit-exceeded",
            "b limit-exceeded",
            "c yaml-syntax",
            "d limit-exceeded",
            "e unknown-material"
        ]
    );
}

#[test]
fn output_fits_80_columns_and_holds_no_raw_control_characters() {
    let long = format!(
        "name: \"\\e[31m\\x9B=cmd|\"\nlore: [{}&7b]\nmaterial: \"\\e]0;x\\a\"\n",
        "aaaa, ".repeat(500)
    );
    let folder = Folder::with(&[
        ("a.yml", &long),
        ("b.yml", "name: '\u{1B}[2J'\n"),
        ("c.yml", "name: =1+1\n"),
    ]);
    for arguments in [
        "lint",
        "lint --ascii",
        "items",
        "items a.yml",
        "odds --weight 200..214",
        "plan --from 190 --books 1,2 --tickets 9",
        "simulate campaign --from 200 --to 214 --runs 99",
        "services",
        "drops",
        "explain",
    ] {
        let output = run(&folder, arguments).stdout;
        assert!(
            !output.is_empty() && output.lines().all(|line| line.chars().count() <= 80),
            "{output}"
        );
        assert!(!output.contains(|c: char| c.is_control() && c != '\n'), "{output}");
        assert!(!arguments.ends_with("--ascii") || output.is_ascii());
    }
    assert!(run(&folder, "items --format csv").stdout.contains(",'=1+1,"));
    assert!(run(&folder, "lint --color always").stdout.contains('\u{1B}'));
}

#[test]
fn results_are_the_same_on_any_number_of_threads() {
    let with = |threads| {
        finish(
            command("testdata/cases")
                .args(["lint", "items", "yaml", "--notes"])
                .env("RAYON_NUM_THREADS", threads),
        )
        .stdout
    };
    let single = with("1");
    assert!(single.len() > 10_000 && single == with("5"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = finish(command("testdata/example").arg("explain").stdout(writer));
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
}

#[test]
fn a_loot_list_past_its_limit_is_refused() {
    let list = format!("uniqueLootList: [{}]\n", "a,".repeat(100_001));
    let folder = Folder::with(&[("custombosses/a.yml", &list)]);
    assert_eq!(folder.lint(""), ["a.yml:1 error limit-exceeded"]);
}
