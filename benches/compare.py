"""Runs em-items beside its peers and prints the ratios. Needs Linux or macOS.

Usage: python3 benches/compare.py [--folder A_REAL_ELITEMOBS_FOLDER]

It builds the release binary, and keeps its inputs and the peers under target/bench.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
import venv
from dataclasses import dataclass
from pathlib import Path

from inputs import Fault, generate

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "bench"
BINARY = str(ROOT / "target" / "release" / "em-items")
PEERS = ["ryl==0.26.1", "yamllint==1.38.0", "numpy==2.4.6"]
PEER_RULES = "{extends: relaxed, rules: {line-length: disable, new-lines: disable}}"
ROLLS = 4_000_000_000


@dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.1f} ms"


def peer(name: str) -> str:
    return str(WORK / "venv" / "bin" / name)


def prepare() -> None:
    subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    if not Path(peer("ryl")).exists():
        venv.create(WORK / "venv", with_pip=True)
        subprocess.run([peer("pip"), "install", "--quiet", *PEERS], check=True)


def run_once(command: list[str]) -> Cost:
    discard = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    start = time.perf_counter()
    process = os.posix_spawn(command[0], command, os.environ, file_actions=discard)
    _, status, usage = os.wait4(process, 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"this failed: {' '.join(command)}")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def measure(runs: int, *commands: list[str]) -> list[Cost]:
    """Medians after a warm-up. The commands take turns, so that noise hits them alike."""
    rounds = [[run_once(command) for command in commands] for _ in range(runs + 1)][1:]
    return [
        Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))
        for costs in zip(*rounds, strict=True)
    ]


def report(work: str, detail: str, ratio: float, target: str) -> None:
    limit = float(target.split()[-1])
    is_met = ratio <= limit if target.startswith("at most") else ratio >= limit
    print(
        f"| {work} | {detail} | {ratio:.2f} | {target} | {'yes' if is_met else 'NO'} |", flush=True
    )


def lint(folder: Path) -> list[str]:
    return [BINARY, "lint", str(folder), "--no-config", "--format", "human"]


def ryl(folder: Path) -> list[str]:
    return [peer("ryl"), "check", "--no-cache", "-d", PEER_RULES, "-f", "parsable", str(folder)]


def folder_of(files: int, fault: Fault) -> Path:
    bosses = files // 2 if fault == "dead-reference" else 0
    return generate(WORK / f"{fault}-{files}", files - bosses, bosses, fault)


def compare_linting(real: Path) -> None:
    folder = folder_of(10_000, "none")
    ours, theirs = measure(11, lint(folder), ryl(folder))
    report(
        "10,000 items, against ryl",
        f"{ours}, {theirs}",
        ours.seconds / theirs.seconds,
        "at most 0.6",
    )
    report("10,000 items, memory in MB", "", ours.megabytes, "at most 100")
    faults: list[Fault] = ["none", "misspelt", "dead-reference"]
    for fault in faults:
        small, large = measure(7, lint(folder_of(10_000, fault)), lint(folder_of(100_000, fault)))
        work = f"100,000 files against 10,000 ({fault})"
        report(f"{work}, time", f"{large}, {small}", large.seconds / small.seconds, "at most 12")
        sizes = f"{large.megabytes:.0f} MB, {small.megabytes:.0f} MB"
        report(f"{work}, memory", sizes, large.megabytes / small.megabytes, "at most 12")
    ours, theirs = measure(31, lint(real), ryl(real))
    report(
        "A server folder, against ryl",
        f"{ours}, {theirs}",
        ours.seconds / theirs.seconds,
        "at most 1",
    )
    (slow,) = measure(3, [peer("yamllint"), "-d", PEER_RULES, "-f", "parsable", str(real)])
    report(
        "A server folder, yamllint against us",
        f"{slow}, {ours}",
        slow.seconds / ours.seconds,
        "at least 50",
    )


def compare_calculators(real: Path) -> None:
    (ours,) = measure(3, [BINARY, "simulate", "attempts", "--weight", "10", "--runs", str(ROLLS)])
    script = str(Path(__file__).with_name("numpy_attempts.py"))
    theirs = float(subprocess.check_output([peer("python"), script], text=True))
    rate = ROLLS / ours.seconds
    report(
        "Attempts a second, against NumPy",
        f"{rate / 1e6:,.0f} M, {theirs / 1e6:,.0f} M",
        rate / theirs,
        "at least 4",
    )
    odds = [BINARY, "odds", "--weight", "10"]
    plain, served, idle = measure(301, odds, [*odds, "--server", str(real)], [BINARY, "--version"])
    for work, cost in (("`odds`", plain), ("`odds` on the server folder", served)):
        report(
            f"{work}, against `--version`",
            f"{cost}, {idle}",
            cost.seconds / idle.seconds,
            "at most 2",
        )
    plan = [BINARY, "plan", "--tickets", "1000", "--challenge-win-rate", "0.5"]
    costs = measure(3, [*plan, "--to", "214"], [*plan, "--books", "1,2,3,4,5,6,7,8,9,10,11,12"])
    for work, cost in zip(("to weight 214", "with 12 books"), costs, strict=True):
        report(f"`plan` {work} and 1,000 tickets, in seconds", str(cost), cost.seconds, "at most 1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, help="a real folder, in place of a generated one")
    folder = parser.parse_args().folder
    prepare()
    real = folder.resolve() if folder else generate(WORK / "server", items=300, bosses=500)
    os.chdir(WORK)
    print("| Work | Measured | Result | Target | Met |\n|---|---|--:|---|---|")
    compare_linting(real)
    compare_calculators(real)


if __name__ == "__main__":
    main()
