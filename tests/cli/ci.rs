//! Configuration, suppression, baselines and the CI formats.

use crate::support::*;

const BAD: &str = "material: SWROD\n";

#[test]
fn a_repository_adopts_the_check_and_then_sees_only_a_new_mistake() {
    let repo = Folder::copy_of("testdata/example", "plugins/EliteMobs");
    run(&repo, "lint").expect(1, "3 errors");
    run(&repo, "lint --write-baseline .em-items-baseline.yml").expect(0, "Wrote 3 findings");
    let lint = |rest: &str| run(&repo, &format!("lint --baseline .em-items-baseline.yml {rest}"));
    lint("--strict").expect(0, "leaves out 3 known findings");

    let path = "plugins/EliteMobs/customitems/harbor_blade.yml";
    repo.write(path, repo.read(path).replace("IRON_SWORD", "IRON_SWROD"));
    let report = |format: &str| lint(&format!("--format {format}")).expect(1, "IRON_SWROD");
    assert_eq!(report("human").stdout.matches("error: ").count(), 1);
    assert!(
        report("concise")
            .expect(1, "1 error,")
            .stdout
            .starts_with(&format!("{path}:1:11: error unknown-material"))
    );
    assert_eq!(
        brief(&list(&report("json").json()["findings"])),
        ["harbor_blade.yml:1 error unknown-material"]
    );
    let github = report("github").stdout;
    assert!(
        github.lines().count() == 1
            && github
                .starts_with(&format!("::error file={path},line=1,endLine=1,col=11,endColumn=20,"))
    );
    let gitlab = list(&report("gitlab").json());
    assert!(
        gitlab.len() == 1
            && gitlab[0]["location"]["path"] == path
            && gitlab[0]["check_name"] == "unknown-material"
    );
    let sarif = &report("sarif").json()["runs"][0];
    let [result] = &list(&sarif["results"])[..] else { panic!("{sarif}") };
    assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], path);
    assert_eq!(
        sarif["tool"]["driver"]["rules"][result["ruleIndex"].as_u64().unwrap() as usize]["id"],
        "unknown-material"
    );
    let junit = report("junit").stdout;
    assert_eq!(
        roxmltree::Document::parse(&junit)
            .unwrap()
            .descendants()
            .filter(|node| node.has_tag_name("failure"))
            .count(),
        1
    );
}

#[test]
fn a_baseline_survives_rewriting_and_tells_what_is_stale() {
    let repo = Folder::with(&[
        ("customitems/a.yml", "enchantments: [\"LUER,1\"]\nmaterial: swrod\n"),
        ("customitems/b.yml", BAD),
        ("customitems/c.yml", BAD),
    ]);
    run(&repo, "lint --write-baseline known.json").expect(0, "4 findings");
    let fingerprints = || {
        list(&run(&repo, "lint --format gitlab").json())
            .iter()
            .map(|own| own["fingerprint"].to_string())
            .collect::<std::collections::BTreeSet<_>>()
    };
    let before = fingerprints();
    repo.write(
        "customitems/a.yml",
        "isEnabled: true\nlore: []\nmaterial: 'swrod'\nenchantments:\n- LUER,1\n",
    );
    assert!(before.len() == 4 && before == fingerprints());
    run(repo.path("customitems"), "lint --baseline ../known.json").expect(0, "leaves out 4");

    repo.write("customitems/b.yml", "material: BOW\n");
    std::fs::remove_file(repo.path("customitems/c.yml")).unwrap();
    run(&repo, "lint --baseline known.json").expect(0, "2 entries are stale");
    assert!(!run(&repo, "lint customitems/a.yml --baseline known.json").text().contains("stale"));
    run(&repo, "lint customitems/b.yml --write-baseline known.json").expect(0, "3 findings");
}

#[test]
fn stored_files_of_format_version_1_still_open() {
    let output = run("testdata/stored/v1", "lint --strict --format json");
    assert_eq!(
        (output.code, &output.json()["baseline"]),
        (0, &serde_json::json!({"matched": 3, "stale": []})),
        "{}",
        output.stdout
    );
}

#[test]
fn a_file_that_is_no_baseline_of_ours_is_refused_and_kept() {
    let repo = Folder::with(&[("a.yml", BAD), ("later.txt", "version: 2\n")]);
    run(&repo, "lint a.yml --baseline later.txt").expect(2, "format version 2");
    run(&repo, "lint a.yml --write-baseline a.yml").expect(2, "not overwritten");
    assert_eq!(repo.read("a.yml"), BAD);
}

#[test]
fn the_configuration_is_found_upwards_and_flags_win() {
    let config = "elitemobs: 10.10\nexclude: [packs]\nrules:\n  unknown-key: off\n  unknown-material: warning\n\
        ignore:\n  'customitems/b*.yml': [unknown-material]\nextra-materials: [ruby]\nextra-enchantments: ['gems:shine']\n";
    let repo = Folder::with(&[
        (".em-items.yml", config),
        ("plugins/EliteMobs/customitems/a.yml", "material: SWROD\nauthor: me\n"),
        ("plugins/EliteMobs/customitems/b.yml", BAD),
        ("plugins/EliteMobs/customitems/c.yml", "material: RUBY\nenchantments:\n- gems:shine,1\n"),
        ("plugins/EliteMobs/customitems/packs/d.yml", BAD),
    ]);
    assert_eq!(
        brief(&findings(repo.path("plugins/EliteMobs"), "")),
        ["a.yml:1 warning unknown-material"]
    );
    run(&repo, "lint").expect(0, "EliteMobs 10.10 (from the configuration file)");
    run(&repo, "lint --elitemobs 10.9").expect(0, "EliteMobs 10.9 (from --elitemobs)");
    run(&repo, "lint plugins/EliteMobs/customitems/packs/d.yml").expect(0, "Checked 0 files");
    assert_eq!(repo.lint("--no-config").len(), 6);
}

#[test]
fn mistakes_in_the_configuration_get_a_span_and_a_suggestion() {
    let repo =
        Folder::with(&[("a.yml", BAD), ("own.yaml", "exlude: []\nrules:\n  unknwn-key: off\n")]);
    run(&repo, "lint --config own.yaml")
        .expect(2, "own.yaml:1:1")
        .expect(2, "`exclude`?")
        .expect(2, "own.yaml:3:3")
        .expect(2, "`unknown-key`?");
    let misplaced = Folder::with(&[("customitems/.em-items.yml", "minecraft: 1.21.4\n")]);
    assert_eq!(misplaced.lint(""), [".em-items.yml:1 warning config-in-plugin-folder"]);
}

#[test]
fn comments_suppress_the_next_line_or_the_file() {
    let item = "# em-items: ignore-file[unknown-key]\n# em-items: ignore[unknown-material] it is a mod's\n\nmaterial: RUBY\nauthor: me\n\
        # em-items: ignore[unknown-enchantment]\nenchantments:\n- GLOW,1\npotionEffects:\n# em-items: ignore[unknown-potion-effect]\n- SPEED,0\n\
        - FLY,0 # em-items: ignore[unknown-potion-effect]\n";
    let expected = [
        "a.yml:10 warning unused-suppression",
        "a.yml:12 error unknown-potion-effect",
        "a.yml:12 warning invalid-suppression",
    ];
    assert_eq!(Folder::with(&[("a.yml", item)]).lint(""), expected);
}

#[test]
fn inside_github_actions_it_annotates_and_users_text_stays_text() {
    let repo = Folder::with(&[(
        "plugins/EliteMobs/customitems/a,b/c.yml",
        "material: \"100%\\n::stop-commands::x|<b>\"\n",
    )]);
    let in_actions = |arguments: &[&str]| {
        let mut command = command(repo.path("plugins"));
        let workspace = std::fs::canonicalize(&repo).unwrap();
        finish(
            command
                .args(arguments)
                .env("GITHUB_ACTIONS", "true")
                .env("GITHUB_WORKSPACE", workspace)
                .env("GITHUB_STEP_SUMMARY", repo.path("summary.md")),
        )
    };
    let output =
        in_actions(&["lint"]).expect(1, "::error file=plugins/EliteMobs/customitems/a%2Cb/c.yml,");
    assert!(output.stdout.lines().count() == 1 && output.stdout.contains("100%25%0A::stop"));
    assert!(repo.read("summary.md").contains("x\\|&lt;b&gt;"));
    repo.write("plugins/EliteMobs/customitems/a,b/c.yml", "name: '::error::x ##[group]'\n");
    let card = in_actions(&["items"]).stdout;
    assert!(
        card.contains("error::x")
            && !card.contains("##[")
            && card.lines().all(|line| !line.trim_start().starts_with("::"))
    );
}
