"""Runs files and zips at the stated limits in 512 MiB of address space. Needs Linux.

Usage: python3 benches/limits.py
"""

import shutil
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from inputs import loot_list, write
from measuring import BINARY, WORK, build, run_once

MOST_SECONDS = 10
LIMITED = ["/bin/sh", "-c", 'ulimit -v 524288 && exec "$@"', "sh", BINARY]
ITEM, BOSS = "customitems/large.yml", "custombosses/large.yml"
LORE = "material: BOW\nlore:\n"


def files() -> Iterator[tuple[str, str, str]]:
    yield "A file of 8 MiB", ITEM, LORE + "- some words of lore\n" * 399_000
    yield "500,000 values", ITEM, LORE + "- a\n" * 499_990
    yield "240,000 unknown keys", ITEM, LORE + "".join(f"k{at}: 1\n" for at in range(240_000))
    yield "150,000 lines to fix", ITEM, LORE + "- &cx y\n" * 150_000
    yield "100,000 dead loot entries", BOSS, loot_list(range(100_000))
    yield "400,000 misspelt powers", BOSS, "powers:\n" + "- attack_fir.yml\n" * 400_000


def zips() -> Iterator[tuple[str, dict[str, str]]]:
    items = {f"customitems/item_{at}.yml": "material: BOWW\n" for at in range(20_000)}
    world = {f"worldcontainer/isle/region/{at}.mca": "" for at in range(80_000)}
    yield "A zip of 100,000 entries", items | world
    lore = LORE + f"- {'word ' * 22}\n" * 74_000
    yield "A zip of 32 MiB", {f"customitems/item_{at}.yml": lore for at in range(4)}
    loot = loot_list(range(99_990))
    yield "A zip of 300,000 values", {f"custombosses/boss_{at}.yml": loot for at in range(3)}


def report(title: str, command: str, path: Path) -> None:
    cost = run_once([*LIMITED, *command.split(), "--no-config", str(path)])
    met = "yes" if cost.seconds <= MOST_SECONDS else "NO"
    print(f"| {title} | `{command}` | {cost} | {cost.megabytes:.0f} MB | {met} |", flush=True)


def main() -> None:
    build()
    work = WORK / "limits"
    print("| Input | Command | Time | Memory | Met |\n|---|---|--:|--:|---|")
    for title, path, text in files():
        shutil.rmtree(work, ignore_errors=True)
        write(work / path, text)
        for command in ("lint", "lint --diff", "loot" if path == BOSS else "items"):
            report(title, command, work)
    for title, entries in zips():
        with ZipFile(work / "pack.zip", "w", ZIP_DEFLATED) as archive:
            for path, text in entries.items():
                archive.writestr(path, text)
        report(title, "lint", work / "pack.zip")


if __name__ == "__main__":
    main()
