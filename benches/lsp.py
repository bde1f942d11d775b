"""Measures the language server and `rename` against one `lint`. Needs Linux.

Usage: python3 benches/lsp.py [--folder A_REAL_ELITEMOBS_FOLDER]

It builds the release binary, and writes to no folder but target/bench.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from compare import lint, report
from inputs import generate
from measuring import BINARY, ROOT, WORK, measure, run_once

Message = dict[str, Any]

ROUNDS = 21
BURST = 50
EDITS = 1_000
# The allocator's pools fill during these.
WARM_UP_EDITS = 100


class Editor:
    """Has one unsaved boss open in a folder."""

    def __init__(self, folder: Path) -> None:
        self.server = subprocess.Popen(
            [BINARY, "lsp", "--no-config"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.uri = (folder / "custombosses" / "being_typed.yml").as_uri()
        self.version = 0
        self.loads = 0
        start = {"rootUri": folder.as_uri(), "capabilities": {}, "trace": "messages"}
        self.request("initialize", start)
        self.send("initialized", {})
        document = {"uri": self.uri, "languageId": "yaml", "version": 0, "text": self.text()}
        self.send("textDocument/didOpen", {"textDocument": document})
        self.await_diagnostics()

    def text(self) -> str:
        return f"entityType: HUSK\nuniqueLootList:\n- typed_{self.version}.yml:0.5\n"

    def send(self, method: str, params: Message, **more: str) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        assert self.server.stdin
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def read_until(self, is_it: Callable[[Message], bool]) -> Message:
        output = self.server.stdout
        assert output
        while True:
            length = int(output.readline().split(b":")[1])
            message: Message = json.loads(output.read(length + 2))
            self.loads += message.get("method") == "$/logTrace"
            if is_it(message):
                return message

    def request(self, method: str, params: Message) -> Message:
        self.send(method, params, id=method)
        return self.read_until(lambda message: message.get("id") == method)

    def type_key(self) -> None:
        self.version += 1
        document = {"uri": self.uri, "version": self.version}
        change = {"textDocument": document, "contentChanges": [{"text": self.text()}]}
        self.send("textDocument/didChange", change)

    def await_diagnostics(self) -> None:
        self.read_until(lambda message: message.get("params", {}).get("version") == self.version)

    def edit(self) -> None:
        self.type_key()
        self.await_diagnostics()

    def complete(self) -> None:
        place = {"textDocument": {"uri": self.uri}, "position": {"line": 2, "character": 4}}
        assert self.request("textDocument/completion", place)["result"]["items"]

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1e3


def seconds_of(work: Callable[[], None]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def report_times(work: str, pairs: list[tuple[float, float]], target: str) -> None:
    ours, theirs = (statistics.median(times) for times in zip(*pairs, strict=True))
    report(work, f"{ours * 1000:.1f} ms, {theirs * 1000:.1f} ms", ours / theirs, target)


def measure_typing(editor: Editor, folder: Path) -> None:
    pairs = [(seconds_of(editor.edit), run_once(lint(folder)).seconds) for _ in range(ROUNDS)]
    report_times("A change to its diagnostics, against `lint`", pairs, "at most 1.5")

    loads = []
    for _ in range(ROUNDS):
        editor.loads = 0
        for _ in range(BURST):
            editor.type_key()
        editor.await_diagnostics()
        loads.append(editor.loads)
    work = f"Loads for a burst of {BURST} changes"
    report(work, f"at worst {max(loads)}", statistics.median(loads), "at most 1")


def measure_completion(editor: Editor) -> None:
    pairs = []
    for _ in range(ROUNDS):
        load = seconds_of(editor.edit)
        editor.type_key()
        # By now the server has begun to load.
        time.sleep(load / 3)
        completion = seconds_of(editor.complete)
        pairs.append((completion, load))
        editor.edit()
    report_times("Completion during a load, against a change", pairs, "at most 0.33")


def measure_memory(editor: Editor) -> None:
    sizes = []
    for _ in range(WARM_UP_EDITS + EDITS):
        editor.edit()
        sizes.append(editor.megabytes())
    early, late = max(sizes[:WARM_UP_EDITS]), max(sizes[-WARM_UP_EDITS:])
    work = f"Memory after {EDITS:,} edits, against before"
    report(work, f"{late:.0f} MB, {early:.0f} MB", late / early, "at most 1.1")


def measure_rename(folder: Path) -> None:
    for item in sorted((folder / "customitems").rglob("*.yml")):
        preview = [BINARY, "rename", str(item), "renamed", "--no-config"]
        plan = subprocess.run([*preview, "--format", "json"], capture_output=True, check=False)
        if plan.returncode == 0 and json.loads(plan.stdout)["references"]:
            costs = measure(ROUNDS, preview, lint(folder))
            pair = (costs[0].seconds, costs[1].seconds)
            return report_times("`rename`, against `lint`", [pair], "at most 2.5")
    sys.exit("no item in this folder is named by another file and can be renamed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, help="a real folder, in place of a generated one")
    real = parser.parse_args().folder
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    folder = real.resolve() if real else generate(WORK / "server", items=300, bosses=500)
    print("| Work | Measured | Result | Target | Met |\n|---|---|--:|---|---|")
    measure_rename(folder)
    editor = Editor(folder)
    measure_typing(editor, folder)
    measure_completion(editor)
    measure_memory(editor)
    editor.server.communicate()


if __name__ == "__main__":
    main()
