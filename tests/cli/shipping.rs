//! What CI systems and editors get: paths, the run's own errors, and users' text in each format.

mod schemas;

use std::path::Path;

use serde_json::Value;

use crate::support::*;

const BAD: &str = "material: SWROD\n";

fn gitlab_paths(output: Output) -> Vec<String> {
    list(&output.json()).iter().map(|issue| text(&issue["location"]["path"]).to_owned()).collect()
}

fn in_actions(folder: impl AsRef<Path>, workspace: &Folder, arguments: &str) -> Output {
    let mut command = command(folder);
    command.args(arguments.split_whitespace()).env("GITHUB_ACTIONS", "true");
    command.env("GITHUB_WORKSPACE", workspace.as_ref());
    finish(command.env("GITHUB_STEP_SUMMARY", workspace.path("summary.md")))
}

fn sarif_run(folder: &Folder, arguments: &str) -> Value {
    run(folder, &format!("lint --format sarif {arguments}")).json()["runs"][0].take()
}

#[test]
fn paths_count_from_the_nearest_checkout_that_holds_all_files() {
    let workspace = Folder::with(&[
        (".git/HEAD", ""),
        ("server/.git", "gitdir: elsewhere\n"),
        ("server/plugins/EliteMobs/customitems/a.yml", BAD),
        ("second/customitems/b.yml", BAD),
    ]);
    let path = "plugins/EliteMobs/customitems/a.yml";
    in_actions(&workspace, &workspace, "lint server").expect(1, &format!("::error file={path},"));
    let below = workspace.path("server/plugins/EliteMobs/customitems");
    assert_eq!(gitlab_paths(run(below, "lint a.yml --format gitlab")), [path]);
    let mut both = gitlab_paths(run(&workspace, "lint second server --format gitlab"));
    both.sort();
    assert_eq!(both, ["second/customitems/b.yml", &format!("server/{path}")]);
}

#[test]
fn a_failed_run_says_why_in_each_report() {
    for paths in ["a.yml missing", "missing", "a.yml --baseline missing"] {
        let folder = Folder::with(&[("a.yml", "material: BOW\n")]);
        let github = in_actions(&folder, &folder, &format!("lint {paths}")).expect(2, "missing");
        assert!(github.stdout.starts_with("::error title=em-items::"), "{paths}");
        assert!(github.stdout.contains("missing"));
        assert!(folder.read("summary.md").contains("**The run failed:**"));

        let report =
            |format| run(&folder, &format!("lint {paths} --format {format}")).expect(2, "");
        let [issue] = &list(&report("gitlab").json())[..] else { panic!("{paths}") };
        assert!(issue["severity"] == "blocker" && text(&issue["description"]).contains("missing"));

        let invocation = &sarif_run(&folder, paths)["invocations"][0];
        assert_eq!(invocation["executionSuccessful"], false);
        let notification = &invocation["toolExecutionNotifications"][0];
        assert!(text(&notification["message"]["text"]).contains("missing"));

        let junit = report("junit").stdout;
        let junit = roxmltree::Document::parse(&junit).unwrap();
        assert_eq!(junit.root_element().attribute("errors"), Some("1"));
        let error = junit.descendants().find(|node| node.has_tag_name("error")).unwrap();
        assert!(error.text().unwrap().contains("missing"));
    }
}

#[test]
fn findings_alone_are_a_successful_execution() {
    let sarif = sarif_run(&Folder::with(&[("a.yml", BAD)]), "a.yml");
    assert_eq!(list(&sarif["results"]).len(), 1);
    assert_eq!(sarif["invocations"][0]["executionSuccessful"], true);
}

#[test]
fn sarif_takes_no_users_text_for_a_placeholder_or_a_link() {
    let sarif = sarif_run(&Folder::with(&[("a.yml", "material: '{0}[a](1)'\n")]), "a.yml");
    let message = text(&sarif["results"][0]["message"]["text"]);
    assert!(message.contains(r"{{0}}\[a\](1)"), "{message}");
}

#[test]
fn a_sarif_message_links_to_its_related_places() {
    let folder = Folder::copy_of("testdata/example", "");
    let sarif = sarif_run(&folder, "customitems/festival_ticket.yml");
    let result = &sarif["results"][0];
    assert_eq!(result["relatedLocations"][0]["id"], 0);
    let link = "[customitems/festival_ticket.yml:5: this type takes no tier](0)";
    assert!(text(&result["message"]["text"]).ends_with(link), "{result}");
}

#[test]
fn junit_keeps_users_text_inside_github_actions() {
    let folder = Folder::with(&[("a.yml", "material: 'a##[group]<&'\n")]);
    let junit = in_actions(&folder, &folder, "lint a.yml --format junit").stdout;
    assert!(!junit.contains("##["));
    let junit = roxmltree::Document::parse(&junit).unwrap();
    let failure = junit.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert!(failure.text().unwrap().contains("a##[group]<&"));
}

#[test]
fn a_patch_keeps_users_text_inside_github_actions_and_runs_no_command() {
    let item = "material: BOW\nname: &cRed\nlore:\n- 'a ##[group] b'\n";
    let folder = Folder::with(&[("a.yml", item)]);
    let patch = run(&folder, "lint a.yml --diff").expect(1, "##[group]").stdout;
    let fenced = in_actions(&folder, &folder, "lint a.yml --diff").stdout;
    let token = fenced.lines().next().unwrap().strip_prefix("::stop-commands::").unwrap();
    assert_eq!(fenced, format!("::stop-commands::{token}\n{patch}::{token}::\n"));
}

#[test]
fn the_job_summary_links_to_nothing() {
    let folder = Folder::with(&[("a.yml", "material: https://a.example www.b.example c@d.org\n")]);
    in_actions(&folder, &folder, "lint a.yml").expect(1, "https://a.example");
    let summary = folder.read("summary.md");
    assert!(summary.contains("a.example"), "{summary}");
    assert!(!["://", "www.", "@d"].iter().any(|link| summary.contains(link)), "{summary}");
}

#[cfg(unix)]
#[test]
fn the_job_summary_stays_below_one_mebibyte() {
    let folder = Folder::with(&[]);
    let (deep, material) = (format!("{}/", "#".repeat(200)).repeat(2), "#".repeat(100));
    for number in 0..300 {
        let item = format!("material: '{material}{number}'\n");
        folder.write(format!("customitems/{deep}{number}.yml"), item);
    }
    in_actions(&folder, &folder, "lint").expect(1, "300 errors");
    let summary = folder.read("summary.md");
    assert!(summary.len() < 1 << 20 && summary.contains("The job's log has the other"));
}
