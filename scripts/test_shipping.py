"""The action, the GitLab job, the hook and SARIF. scripts/check_shipping.sh runs these tests."""

import json
import os
import shutil
import unittest
from pathlib import Path

from test_shipping_support import (
    BUILT,
    PROGRAM,
    PROJECT,
    REPOSITORY,
    Result,
    StandIns,
    commit,
    git,
    shell,
    snippet,
    write,
)

import yaml

GOOD, BAD = "material: BOW\n", "material: SWROD\n"
BOSS = "name: Boss\nentityType: ZOMBIE\nuniqueLootList:\n- filename=bow.yml:chance={}\n"


class Installing(StandIns):
    def setUp(self) -> None:
        super().setUp()
        commit(self.workspace, {"customitems/a.yml": BAD})

    def test_the_action_takes_the_release(self) -> None:
        self.publish()
        result = self.run_action()
        self.expect(result, 1, "way=downloaded", "::error file=customitems/a.yml,line=1,")
        self.assertNotIn("actions/cache/save", result.actions)

    def test_the_action_builds_once_without_a_release(self) -> None:
        first = self.expect(self.run_action(), 0, "way=built", BUILT)
        self.assertIn("actions/cache/save", first.actions)
        self.expect(self.run_action(), 0, "way=kept", BUILT)

    def test_other_code_with_the_same_version_is_built(self) -> None:
        self.publish()
        self.expect(self.run_action(), 1, "way=downloaded")
        write(self.source, {"src/main.rs": 'fn main() { println!("newer") }\n'})
        self.expect(self.run_action(), 0, "way=built", "newer")

    def test_a_release_for_other_machines_is_passed_over(self) -> None:
        self.publish()
        self.archive().unlink()
        self.expect(self.run_action(), 0, "way=built")

    def test_a_local_action_is_built(self) -> None:
        self.publish()
        self.expect(self.run_action({"github.action_repository": ""}), 0, "way=built")

    def test_a_changed_archive_is_refused(self) -> None:
        self.publish()
        self.archive().write_bytes(self.archive().read_bytes() + b"\0")
        self.expect(self.run_action(), 2, "::error title=em-items::", "not have the checksum")
        self.assertFalse((self.root / "temp/em-items/bin").exists())

    def test_an_archive_without_a_checksum_is_refused(self) -> None:
        self.publish()
        (self.release / "SHA256SUMS").write_text("")
        self.expect(self.run_action(), 2, "not have the checksum")
        (self.release / "SHA256SUMS").unlink()
        self.expect(self.run_action(), 2, "has no SHA256SUMS")

    def test_a_refusing_server_is_not_taken_for_no_release(self) -> None:
        self.publish()
        (self.release / "BUILD_ID.403").touch()
        self.expect(self.run_action(), 2, "the server answered 403")

    def run_gitlab_job(self) -> Result:
        job = yaml.safe_load(snippet("em-items:"))["em-items"]
        ours = {"EM_ITEMS_REPOSITORY": f"{self.url}/{REPOSITORY}", "EM_ITEMS_COMMIT": self.commit}
        self.assertEqual(ours.keys(), job["variables"].keys())
        result = shell("\n".join(job["script"]), self.workspace, TMPDIR=str(self.root), **ours)
        self.assertTrue((self.workspace / job["cache"]["paths"][0] / "bin/em-items").exists())
        result.summary = (self.workspace / job["artifacts"]["reports"]["codequality"]).read_text()
        return result

    def test_the_gitlab_job_takes_the_release(self) -> None:
        self.publish()
        (finding,) = json.loads(self.expect(self.run_gitlab_job(), 1, "downloaded").summary)
        self.assertEqual(finding["location"]["path"], "customitems/a.yml")

    def test_the_gitlab_job_builds_once_without_a_release(self) -> None:
        self.assertIn(BUILT, self.expect(self.run_gitlab_job(), 0, "built").summary)
        self.expect(self.run_gitlab_job(), 0, "kept")


class Checking(StandIns):
    def setUp(self) -> None:
        super().setUp()
        self.publish()

    def test_several_paths_count_from_their_checkout(self) -> None:
        names = ["my server", "second", "unnamed"]
        commit(self.workspace / "server", {f"{name}/customitems/a.yml": BAD for name in names})
        result = self.run_action(path="server/my server\r\n\n  server/sec*\n")
        self.expect(
            result, 1, "file=my server/customitems/a.yml,", "file=second/customitems/a.yml,"
        )
        self.assertNotIn("unnamed", result.log)

    def test_the_inputs_reach_the_program(self) -> None:
        commit(self.workspace, {"customitems/a.yml": GOOD + "nmae: a\n"})
        write(self.workspace, {".em-items.yml": "rules: {unknown-key: warning}\n"})
        self.expect(self.run_action(elitemobs="10.7.2"), 0, "EliteMobs 10.7.2")
        self.expect(self.run_action(strict="true", sarif="a report.sarif"), 1)
        (run,) = json.loads((self.workspace / "a report.sarif").read_text())["runs"]
        self.assertEqual([result["ruleId"] for result in run["results"]], ["unknown-key"])
        shell('"$PROGRAM" lint --write-baseline known.json', self.workspace, PROGRAM=str(PROGRAM))
        self.expect(self.run_action(strict="true", baseline="known.json"), 0)

    def test_the_folder_for_sarif_is_made(self) -> None:
        commit(self.workspace, {"customitems/a.yml": GOOD})
        self.expect(self.run_action(sarif="reports/new/x.sarif"), 0)
        self.assertIn("runs", json.loads((self.workspace / "reports/new/x.sarif").read_text()))
        self.expect(self.run_action(sarif="customitems/a.yml/x.sarif"), 2, "cannot be written")

    def test_a_failed_run_leaves_one_annotation(self) -> None:
        commit(self.workspace, {"customitems/a.yml": GOOD})
        for name in ["path", "baseline", "elitemobs", "strict"]:
            log = self.expect(self.run_action(None, **{name: "nonsense"}), 2).log
            (annotation,) = [line for line in log.splitlines() if line.startswith("::error")]
            self.assertIn("nonsense", annotation)


class PullRequests(StandIns):
    """The pull request lowers a drop chance, while the main branch gains another item."""

    def setUp(self) -> None:
        super().setUp()
        self.publish()
        self.origin = origin = self.root / "origin"
        base = commit(origin, {"customitems/bow.yml": GOOD, "custombosses/b.yml": BOSS.format(0.5)})
        git(origin, "switch --create topic")
        commit(origin, {"custombosses/b.yml": BOSS.format(0.25)})
        head = commit(origin, {"README.md": "A second commit\n"})
        git(origin, "switch main")
        commit(origin, {"customitems/from_main.yml": GOOD})
        git(origin, "switch --create trial-merge")
        git(origin, "merge --no-edit topic")
        self.event = {
            "github.event_name": "pull_request",
            "github.event.pull_request.base.sha": base,
            "github.event.pull_request.head.sha": head,
        }

    def clone(self, flags: str) -> None:
        git(self.root, f"clone {flags} {self.origin.as_uri()} workspace")

    def expect_the_changes(self) -> None:
        result = self.expect(self.run_action(self.event), 0)
        self.assertNotIn("::warning title", result.log)
        self.assertIn("25%", result.summary)
        self.assertNotRegex(result.summary, r"from\\?_main")

    def test_a_shallow_clone_of_the_merge(self) -> None:
        self.clone("--depth 1 --branch trial-merge")
        self.expect_the_changes()
        self.assertNotIn("25%", self.run_action(self.event, diff="false").summary)

    def test_a_shallow_clone_of_the_branch(self) -> None:
        self.event["github.event.pull_request.base.sha"] = git(self.origin, "rev-parse main")
        self.clone("--depth 1 --branch topic")
        self.expect_the_changes()

    def test_a_full_clone_stays_full(self) -> None:
        self.clone("--branch trial-merge")
        self.expect_the_changes()
        self.assertEqual(git(self.workspace, "rev-parse --is-shallow-repository"), "false")

    def test_the_files_are_checked_when_the_base_is_out_of_reach(self) -> None:
        self.clone("--depth 1 --branch trial-merge")
        shutil.rmtree(self.origin)
        self.expect(
            self.run_action(self.event), 0, "::warning", "fetch-depth: 0", "Checked 3 files"
        )


class Hook(StandIns):
    def run_hook(self, stage: str = "pre-commit") -> Result:
        hooks = (PROJECT / ".pre-commit-hooks.yaml").read_text()
        if not (self.source / ".pre-commit-hooks.yaml").exists():
            commit(self.source, {".pre-commit-hooks.yaml": hooks})
        return shell(
            'git add --all && pre-commit try-repo "$SOURCE" em-items-installed --hook-stage "$STAGE"',
            self.workspace,
            SOURCE=str(self.source),
            STAGE=stage,
            PRE_COMMIT_HOME=str(self.root / "pre-commit"),
            PATH=f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}",
        )

    def test_it_sees_every_file_when_the_repository_is_the_plugins_folder(self) -> None:
        commit(self.workspace, {"customitems/a.yml": GOOD})
        write(self.workspace, {"npcs/smith.yml": "name: [\n"})
        self.expect(self.run_hook(), 1, "npcs/smith.yml")

    def test_it_sees_what_a_deletion_breaks(self) -> None:
        items = {"customitems/bow.yml": GOOD, "customitems/other.yml": GOOD}
        commit(self.workspace, items | {"custombosses/b.yml": BOSS.format(0.5)})
        write(self.workspace, {".em-items.yml": "elitemobs: 10.9\n"})
        self.expect(self.run_hook(), 0, "Passed")
        (self.workspace / "customitems/bow.yml").unlink()
        self.expect(self.run_hook(), 1, "custombosses/b.yml")

    def test_it_does_not_run_again_at_other_stages(self) -> None:
        commit(self.workspace, {"customitems/a.yml": "name: [\n"})
        self.expect(self.run_hook("post-checkout"), 1, "No hook with id")
        (local,) = yaml.safe_load(snippet("repos:\n  - repo: local"))["repos"][0]["hooks"]
        shipped = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())[0]
        self.assertEqual(local["stages"], shipped["stages"])

    def test_both_hooks_run_the_same_check(self) -> None:
        built, installed = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())
        differences = {key for key in built | installed if built.get(key) != installed.get(key)}
        self.assertEqual(differences, {"id", "description", "language"})


class Schemas(StandIns):
    def expect_valid(self, schema: str, name: str, text: str) -> None:
        write(self.root, {name: text})
        self.expect(shell(f"check-jsonschema {schema} {name}", self.root), 0)

    def test_the_manuals_snippets(self) -> None:
        self.expect_valid("--builtin-schema gitlab-ci", "job.yml", snippet("em-items:"))
        workflow = yaml.safe_load(snippet("name: em-items"))
        workflow["on"] = workflow.pop(True)  # YAML 1.1 reads `on` as a switch.
        workflow["jobs"]["lint"]["steps"] += yaml.safe_load(snippet("- uses:"))
        workflow["jobs"]["lint"] |= yaml.safe_load(snippet("permissions:"))
        needed = {"actions": "read", "contents": "read", "security-events": "write"}
        self.assertEqual(workflow["jobs"]["lint"]["permissions"], needed)
        self.expect_valid("--builtin-schema github-workflows", "flow.json", json.dumps(workflow))

    def test_sarif_of_the_recorded_mistakes_and_of_failed_runs(self) -> None:
        # One of the schema's patterns has a stray `]`, which only Python's dialect accepts.
        schema = f"--regex-variant python --schemafile {Path(os.environ['SARIF_SCHEMA']).as_uri()}"
        for paths, code in [("cases/mistakes", 1), ("example missing", 2), ("missing", 2)]:
            command = f'"$PROGRAM" lint --notes --format sarif {paths} 2>/dev/null'
            result = self.expect(shell(command, PROJECT / "testdata", PROGRAM=str(PROGRAM)), code)
            self.expect_valid(schema, "report.json", result.log)


if __name__ == "__main__":
    unittest.main()
