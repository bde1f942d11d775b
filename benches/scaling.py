"""Measures what ten times the files, packs, references, heirs or fixes cost.

Usage: python3 benches/scaling.py [WORD_OF_A_TITLE]
"""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from inputs import generate, loot_list, write
from measuring import BINARY, WORK, build, measure

MOST_GROWTH = 12
Texts = dict[str, str]
BOW = "material: BOW\nname: Bow\nitemType: UNIQUE\n"
UNQUOTED = "material: BOW\nname: &cReed Bow\n"
ABOUT_LOOT = ("lint", "loot", "items --format json")


@dataclass
class Shape:
    title: str
    size: int
    make: Callable[[Path, int], object]
    commands: tuple[str, ...] = ("lint",)


def of_texts(texts: Callable[[int], Texts]) -> Callable[[Path, int], None]:
    def make(folder: Path, size: int) -> None:
        for path, text in texts(size).items():
            write(folder / path, text)

    return make


def of_bosses(bosses: Callable[[int], Texts]) -> Callable[[Path, int], None]:
    def texts(size: int) -> Texts:
        items = {f"customitems/item_{at}.yml": BOW for at in range(size)}
        return items | {f"custombosses/{name}.yml": text for name, text in bosses(size).items()}

    return of_texts(texts)


def one_list(size: int) -> Texts:
    return {"base": loot_list(range(size))}


def one_item(size: int) -> Texts:
    return {f"boss_{at}": loot_list([0]) for at in range(size)}


def chain(size: int) -> Texts:
    heirs = {f"boss_{at}": f"extends: boss_{at - 1}\n" for at in range(1, size)}
    return {"boss_0": loot_list(range(3))} | heirs


def family(size: int) -> Texts:
    return one_list(size) | {f"boss_{at}": "extends: base\n" for at in range(size)}


def phases(size: int) -> Texts:
    first = "phases:\n- base.yml:0.5\n"
    return one_list(size) | {f"boss_{at}": first + loot_list([at]) for at in range(size)}


def packs(size: int) -> Texts:
    return {f"pack_{at}/customitems/bow.yml": BOW for at in range(size)}


def broken_files(size: int) -> Texts:
    return {f"customitems/bow_{at}.yml": UNQUOTED for at in range(size)}


def broken_lines(size: int) -> Texts:
    return {"customitems/bow.yml": "material: BOW\nlore:\n" + "- &cx y\n" * size}


SHAPES = [
    Shape("Correct items", 10_000, generate),
    Shape("Misspelt items", 10_000, lambda folder, size: generate(folder, size, 0, "misspelt")),
    Shape(
        "Items, and bosses with a dead reference",
        5_000,
        lambda folder, size: generate(folder, size, size, "dead-reference"),
    ),
    Shape("Packs of one item", 300, of_texts(packs)),
    Shape("References in one list", 1_000, of_bosses(one_list), ABOUT_LOOT),
    Shape(
        "References to one item",
        1_000,
        of_bosses(one_item),
        (*ABOUT_LOOT, "rename item_0 new --server"),
    ),
    Shape("A chain of `extends`", 1_000, of_bosses(chain), ABOUT_LOOT),
    Shape("Heirs of a list as long", 1_000, of_bosses(family), (*ABOUT_LOOT, "diff FOLDER")),
    Shape("Bosses with one last phase", 1_000, of_bosses(phases), ABOUT_LOOT),
    Shape("Files to fix", 1_000, of_texts(broken_files), ("lint --diff",)),
    Shape("Lines to fix in one file", 5_000, of_texts(broken_lines), ("lint --diff",)),
]


def report(shape: Shape) -> None:
    work = WORK / "scaling"
    shutil.rmtree(work, ignore_errors=True)
    folders = [work / "small", work / "large"]
    for folder, factor in zip(folders, (1, 10), strict=True):
        shape.make(folder, shape.size * factor)
    for command in shape.commands:
        runs = ([BINARY, *command.replace("FOLDER", str(at)).split(), str(at)] for at in folders)
        small, large = measure(7, *runs)
        costs = " | ".join(f"{cost}, {cost.megabytes:.0f} MB" for cost in (small, large))
        time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
        met = "yes" if max(time, memory) <= MOST_GROWTH else "NO"
        work_done = f"{shape.title} | {shape.size:,} | `{command}`"
        print(f"| {work_done} | {costs} | {time:.1f} | {memory:.1f} | {met} |", flush=True)


def main() -> None:
    build()
    print("| Folder | N | Command | N | 10 N | Time | Memory | Met |")
    print("|---|--:|---|--:|--:|--:|--:|---|")
    for shape in SHAPES:
        if all(word in shape.title for word in sys.argv[1:]):
            report(shape)


if __name__ == "__main__":
    main()
