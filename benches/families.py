"""Measures how `lint`, `loot` and `items` grow with references and `extends`. Needs Linux or macOS.

Usage: python3 benches/families.py [--binary PATH] [--size N]
"""

import argparse
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

from compare import BINARY, ROOT, WORK, measure

Bosses = dict[str, str]
COMMANDS = ["lint", "loot", "loot --format json", "items", "items --format json"]


def loot(items: Iterable[int]) -> str:
    return "uniqueLootList:\n" + "".join(f"- item_{at}.yml:0.25\n" for at in items)


def one_list(size: int) -> Bosses:
    return {"base": loot(range(size))}


def one_item(size: int) -> Bosses:
    return {f"boss_{at}": loot([0]) for at in range(size)}


def chain(size: int) -> Bosses:
    heirs = {f"boss_{at}": f"extends: boss_{at - 1}\n" for at in range(1, size)}
    return {"boss_0": loot(range(3))} | heirs


def family(size: int) -> Bosses:
    return one_list(size) | {f"boss_{at}": "extends: base\n" for at in range(size)}


def phases(size: int) -> Bosses:
    return one_list(size) | {f"boss_{at}": "phases:\n- base.yml:0.5\n" + loot([at]) for at in range(size)}


SHAPES: dict[str, Callable[[int], Bosses]] = {
    "One list of N items": one_list,
    "N lists of one item": one_item,
    "A chain of N `extends`": chain,
    "N heirs of a list of N": family,
    "N bosses with one last phase of N": phases,
}


def generate(bosses: Bosses, size: int) -> Path:
    folder = WORK / "families" / str(size)
    shutil.rmtree(folder, ignore_errors=True)
    items = {f"item_{at}": "material: BOW\nname: Bow\nitemType: UNIQUE\n" for at in range(size)}
    for kind, files in {"custombosses": bosses, "customitems": items}.items():
        (folder / kind).mkdir(parents=True)
        for name, text in files.items():
            (folder / kind / f"{name}.yml").write_text(text)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", help="in place of a fresh release build")
    parser.add_argument("--size", type=int, default=1000, help="the smaller N")
    arguments = parser.parse_args()
    if not arguments.binary:
        subprocess.run(["cargo", "build", "--release", "--locked", "--quiet"], cwd=ROOT, check=True)
    binary = arguments.binary or BINARY
    print("| Folder | Command | N | 10 N | Time | Memory |\n|---|---|--:|--:|--:|--:|")
    for title, shape in SHAPES.items():
        folders = [generate(shape(size), size) for size in (arguments.size, 10 * arguments.size)]
        for command in COMMANDS:
            small, large = measure(3, *([binary, *command.split(), str(at)] for at in folders))
            costs = " | ".join(f"{cost}, {cost.megabytes:.0f} MB" for cost in (small, large))
            ratios = f"{large.seconds / small.seconds:.1f} | {large.megabytes / small.megabytes:.1f}"
            print(f"| {title} | `{command}` | {costs} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
