"""Stand-ins for what the action meets on GitHub: a release server and a runner."""

import hashlib
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import threading
import unittest
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import yaml

PROJECT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ["EM_ITEMS"])
REPOSITORY = "owner/em-items"
RELEASE_NAME = f"em-items-v1.2.3-{os.uname().machine}-unknown-linux-musl"
BUILT = "built from source"
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("GITHUB_", "GIT_", "CI_", "CARGO_TARGET_DIR"))
} | {"no_proxy": "127.0.0.1", "GIT_CONFIG_GLOBAL": os.devnull}


@dataclass
class Result:
    code: int = 0
    log: str = ""
    summary: str = ""
    actions: list[str] = field(default_factory=list)


def shell(script: str, folder: Path, **variables: str) -> Result:
    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        cwd=folder,
        env=ENVIRONMENT | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    return Result(done.returncode, done.stdout)


def git(folder: Path, arguments: str) -> str:
    result = shell(f"git -c user.name=test -c user.email=test@example.invalid {arguments}", folder)
    assert result.code == 0, result.log
    return result.log.strip()


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def commit(folder: Path, files: dict[str, str]) -> str:
    write(folder, files)
    if not (folder / ".git").exists():
        git(folder, "init --initial-branch main")
    git(folder, "add --all")
    git(folder, "commit --message change")
    return git(folder, "rev-parse HEAD")


def snippet(start: str) -> str:
    """The YAML block of docs/ci.md that starts so."""
    blocks: list[str] = re.findall(
        r"```yaml\n(.*?)```", (PROJECT / "docs/ci.md").read_text(), re.DOTALL
    )
    return next(block for block in blocks if block.startswith(start))


class Handler(SimpleHTTPRequestHandler):
    """Serves a folder. A file `NAME.403` makes it refuse NAME."""

    def do_GET(self) -> None:
        if Path(self.translate_path(self.path) + ".403").exists():
            self.send_error(403)
        else:
            super().do_GET()

    def log_message(self, format: str, *args: object) -> None:
        pass


class StandIns(unittest.TestCase):
    """The real scripts in a crate that builds at once, and a release that holds the real program."""

    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="with space ")))
        self.source, self.workspace = self.root / "source", self.root / "workspace"
        self.workspace.mkdir()
        self.create_source()
        site = self.root / "site"
        git(self.root, f"clone --bare source site/{REPOSITORY}")
        git(site / REPOSITORY, "update-server-info")
        self.release = site / REPOSITORY / "releases/download/v1.2.3"
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(site)))
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.url = f"http://127.0.0.1:{server.server_port}"

    def create_source(self) -> None:
        (self.source / "scripts").mkdir(parents=True)
        for name in ["action.sh", "build_checksums.sh", "build_id.sh", "install.sh"]:
            shutil.copy(PROJECT / "scripts" / name, self.source / "scripts")
        package = 'name = "em-items"\nversion = "1.2.3"\n'
        self.commit = commit(
            self.source,
            {
                "Cargo.toml": f'[package]\n{package}edition = "2024"\n',
                "Cargo.lock": f"version = 4\n\n[[package]]\n{package}",
                "src/main.rs": f'fn main() {{ println!("{BUILT}") }}\n',
            },
        )

    def publish(self) -> None:
        self.release.mkdir(parents=True)
        with tarfile.open(self.archive(), "w:gz", compresslevel=0) as archive:
            archive.add(PROGRAM, f"{RELEASE_NAME}/em-items")
        shell('bash scripts/build_checksums.sh "$RELEASE"', self.source, RELEASE=str(self.release))
        digest = hashlib.sha256(self.archive().read_bytes()).hexdigest()
        self.assertIn(digest, (self.release / "SHA256SUMS").read_text())

    def archive(self) -> Path:
        return self.release / f"{RELEASE_NAME}.tar.gz"

    def run_action(self, context: dict[str, str] | None = None, **inputs: str) -> Result:
        """Runs the shell steps of action.yml, and only notes the actions that it would use."""
        action = yaml.safe_load((PROJECT / "action.yml").read_text())
        inputs = {name: spec["default"] for name, spec in action["inputs"].items()} | inputs
        values = {f"inputs.{name}": value for name, value in inputs.items()}
        values |= {"github.event_name": "push", "github.action_repository": REPOSITORY}
        values |= context or {}
        result = Result()
        for step in action["runs"]["steps"]:
            if "if" in step:
                name, wanted = step["if"].split(" == ")
                if values[name] != wanted.strip("'"):
                    continue
            if "uses" in step:
                result.actions.append(step["uses"].split("@")[0])
            elif result.code == 0:
                self.run_step(step, values, result)
        return result

    def run_step(self, step: dict[str, Any], values: dict[str, str], result: Result) -> None:
        write(self.root, {"outputs": "", "summary": ""})
        done = shell(
            step["run"],
            self.workspace,
            GITHUB_ACTIONS="true",
            GITHUB_ACTION_PATH=str(self.source),
            GITHUB_OUTPUT=str(self.root / "outputs"),
            GITHUB_SERVER_URL=self.url,
            GITHUB_STEP_SUMMARY=str(self.root / "summary"),
            GITHUB_WORKSPACE=str(self.workspace),
            RUNNER_TEMP=str(self.root / "temp"),
            **{name: values[value.strip("${ }")] for name, value in step.get("env", {}).items()},
        )
        result.code = done.code
        result.log += done.log
        result.summary += (self.root / "summary").read_text()
        for line in (self.root / "outputs").read_text().splitlines():
            name, value = line.split("=", 1)
            values[f"steps.{step['id']}.outputs.{name}"] = value
        values.setdefault("steps.install.outputs.way", "")

    def expect(self, result: Result, code: int, *texts: str) -> Result:
        self.assertEqual(result.code, code, result.log)
        for text in texts:
            self.assertIn(text, result.log)
        return result
