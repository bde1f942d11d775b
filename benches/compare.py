"""Runs em-items beside its peers and prints the ratios. Needs Linux or macOS.

Usage: python3 benches/compare.py [--folder A_REAL_ELITEMOBS_FOLDER]

It builds the release binary, and keeps its inputs and the peers under target/bench.
"""

import argparse
import os
import shutil
import subprocess
import venv
from pathlib import Path

from inputs import generate
from measuring import BINARY, WORK, Cost, build, measure

PEERS = ["ryl==0.26.1", "yamllint==1.38.0", "numpy==2.4.6"]
PEER_RULES = "{extends: relaxed, rules: {line-length: disable, new-lines: disable}}"
ROLLS = 4_000_000_000


def peer(name: str) -> str:
    return str(WORK / "venv" / "bin" / name)


def prepare() -> None:
    build()
    if not Path(peer("ryl")).exists():
        venv.create(WORK / "venv", with_pip=True)
        subprocess.run([peer("pip"), "install", "--quiet", *PEERS], check=True)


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


def report_times(work: str, ours: Cost, theirs: Cost, target: str) -> None:
    report(work, f"{ours}, {theirs}", ours.seconds / theirs.seconds, target)


def compare_linting(real: Path) -> None:
    folder = generate(WORK / "none-10000", items=10_000)
    ours, theirs = measure(21, lint(folder), ryl(folder))
    report_times("10,000 items, against ryl", ours, theirs, "at most 0.6")
    report("10,000 items, memory in MB", "", ours.megabytes, "at most 100")
    ours, theirs = measure(51, lint(real), ryl(real))
    report_times("A server folder, against ryl", ours, theirs, "at most 0.75")
    (slow,) = measure(1, [peer("yamllint"), "-d", PEER_RULES, "-f", "parsable", str(real)])
    report_times("A server folder, yamllint against us", slow, ours, "at least 50")


def compare_changes(real: Path) -> None:
    """Every file of the copy differs in its bytes, and every tenth item in the game."""
    copy = WORK / "changed"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(real, copy)
    for path in copy.rglob("*.yml"):
        path.write_bytes(path.read_bytes() + b"\n")
    for path in sorted(copy.glob("customitems/**/*.yml"))[::10]:
        path.write_bytes(path.read_bytes().replace(b"isEnabled: true", b"isEnabled: false"))
    in_a_pack = min(real.glob("customitems/*/**/*.yml"))
    diff = [BINARY, "diff", str(real), str(copy), "--no-config"]
    rename = [BINARY, "rename", str(in_a_pack), "renamed_item", "--no-config"]
    guide = [BINARY, "guide", str(real), "--no-config", "--output", os.devnull]
    linting, diffing, renaming, guiding = measure(51, lint(real), diff, rename, guide)
    report_times("`guide`, against `lint`", guiding, linting, "at most 3")
    report_times("`diff` of two servers, against `lint`", diffing, linting, "at most 2.5")
    report_times("`rename`, against `lint`", renaming, linting, "at most 2.5")


def compare_income(real: Path) -> None:
    loot = [BINARY, "loot", str(real), "--no-config"]
    plan = [BINARY, "plan", "--to", "20", "--server", str(real), "--no-config"]
    linting, looting, planning = measure(51, lint(real), loot, plan)
    report_times("`loot` on the server folder, against `lint`", looting, linting, "at most 2")
    report_times("`plan` on the server folder, against `lint`", planning, linting, "at most 2")


def compare_calculators(real: Path) -> None:
    script = str(Path(__file__).with_name("numpy_attempts.py"))
    theirs = float(subprocess.check_output([peer("python"), script], text=True))
    simulate = [BINARY, "simulate", "attempts", "--weight", "10", "--runs", str(ROLLS)]
    for release in ("10.9", "9.6.3"):
        (ours,) = measure(3, [*simulate, "--elitemobs", release])
        rate = ROLLS / ours.seconds
        detail = f"{rate / 1e6:,.0f} M, {theirs / 1e6:,.0f} M"
        report(
            f"Attempts a second on {release}, against NumPy", detail, rate / theirs, "at least 15"
        )
    odds = [BINARY, "odds", "--weight", "10"]
    plain, served, idle = measure(301, odds, [*odds, "--server", str(real)], [BINARY, "--version"])
    for work, cost in (("`odds`", plain), ("`odds` on the server folder", served)):
        report_times(f"{work}, against `--version`", cost, idle, "at most 2")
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
    compare_changes(real)
    compare_income(real)
    compare_calculators(real)


if __name__ == "__main__":
    main()
