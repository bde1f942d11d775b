"""Runs files, packs and downloads at the stated limits in 512 MiB of address space. Needs Linux.

Usage: python3 benches/limits.py
"""

import io
import os
import shutil
import tarfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from inputs import loot_list, lua_power, script_chain, translation, write
from measuring import BINARY, WORK, build, run_once

MOST_SECONDS = 10
INPUTS = WORK / "limits"
# A title, a command and its path.
Run = tuple[str, str, Path]
LIMITED = ["/bin/sh", "-c", 'ulimit -v 524288 && exec "$@"', "sh"]
ITEM, BOSS = "customitems/large.yml", "custombosses/large.yml"
LORE = "material: BOW\nlore:\n"
SETTINGS, POWER, CSV = "ValidWorlds.yml", "powers/large.lua", "translations/spanish.csv"
PLUGIN = "plugins/EliteMobs"
ALL_FIXES = "lint --diff --unsafe-fixes"
GUIDE = f"guide --output {os.devnull}"
OTHER_COMMANDS = {
    ITEM: (ALL_FIXES, "items", GUIDE),
    BOSS: (ALL_FIXES, "loot", GUIDE),
    SETTINGS: (ALL_FIXES,),
    POWER: (),
    CSV: ("items",),
}


def files() -> Iterator[tuple[str, str, str]]:
    yield "A file of 8 MiB", ITEM, LORE + "- some words of lore\n" * 399_000
    yield "500,000 values", ITEM, LORE + "- a\n" * 499_990
    yield "240,000 unknown keys", ITEM, LORE + "".join(f"k{at}: 1\n" for at in range(240_000))
    yield "150,000 lines to fix", ITEM, LORE + "- &cx y\n" * 150_000
    yield "100,000 dead loot entries", BOSS, loot_list(range(100_000))
    yield "400,000 misspelt powers", BOSS, "powers:\n" + "- attack_fir.yml\n" * 400_000
    yield "50,000 scripts", BOSS, script_chain(50_000)
    worlds = "".join(f"  w{at}: true\n" for at in range(249_000))
    yield "249,000 worlds", SETTINGS, f"validWorlds:\n{worlds}"
    yield "A script of 490,000 tokens", POWER, lua_power(10_200)
    yield "A script of 8 MiB", POWER, f"-- {'word ' * 20}\n" * 80_000 + lua_power(1)
    yield "A translation of 64 MiB and a million cells", CSV, translation(333_000, 165)


def zips() -> Iterator[tuple[str, dict[str, str]]]:
    items = {f"customitems/item_{at}.yml": "material: BOWW\n" for at in range(20_000)}
    world = {f"worldcontainer/isle/region/{at}.mca": "" for at in range(80_000)}
    yield "A zip of 100,000 entries", items | world
    lore = LORE + f"- {'word ' * 22}\n" * 74_000
    yield "A zip of 32 MiB", {f"customitems/item_{at}.yml": lore for at in range(4)}
    loot = loot_list(range(99_990))
    yield "A zip of 300,000 values", {f"custombosses/boss_{at}.yml": loot for at in range(3)}


def downloads() -> Iterator[tuple[str, dict[str, str]]]:
    world = {f"world/region/{at}.mca": "" for at in range(1_999_000)}
    yield "A download of 2 million entries", world
    lore = LORE + f"- {'word ' * 22}\n" * 74_000
    yield "A download of 128 MiB", {f"{PLUGIN}/customitems/{at}.yml": lore for at in range(16)}


def write_zip(file: Path, entries: dict[str, str]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for path, text in entries.items():
            archive.writestr(path, text)


def write_tar(file: Path, entries: dict[str, str]) -> None:
    with tarfile.open(file, "w:gz", compresslevel=1, format=tarfile.GNU_FORMAT) as archive:
        for path, text in entries.items():
            header, content = tarfile.TarInfo(path), text.encode()
            header.size = len(content)
            archive.addfile(header, io.BytesIO(content))


def write_inputs() -> list[Run]:
    runs = []
    for number, (title, path, text) in enumerate(files()):
        folder = INPUTS / f"folder_{number}"
        write(folder / path, text)
        write(folder / "config.yml", f"language: {'spanish' if path == CSV else 'english'}\n")
        write(folder / "customitems/item_0.yml", "material: BOW\nname: Bow\n")
        runs += [(title, command, folder) for command in ("lint", *OTHER_COMMANDS[path])]
    for number, (title, entries) in enumerate(zips()):
        write_zip(INPUTS / f"pack_{number}.zip", entries)
        runs.append((title, "lint", INPUTS / f"pack_{number}.zip"))
    for number, (title, entries) in enumerate(downloads()):
        entries[f"{PLUGIN}/ItemSettings.yml"] = "useEliteEnchantments: true\n"
        for extension, write_archive in ((".zip", write_zip), (".tar.gz", write_tar)):
            write_archive(INPUTS / f"server_{number}{extension}", entries)
            runs.append((f"{title} ({extension})", "lint", INPUTS / f"server_{number}{extension}"))
    return runs


def report(title: str, command: str, path: Path) -> None:
    arguments = [BINARY, *command.split(), "--no-config", str(path)]
    try:
        cost = run_once([*LIMITED, *arguments])
        met = "yes" if cost.seconds <= MOST_SECONDS else "NO"
    except ChildProcessError:
        cost, met = run_once(arguments), "NO: it needs more address space"
    print(f"| {title} | `{command}` | {cost} | {cost.megabytes:.0f} MB | {met} |", flush=True)


def main() -> None:
    build()
    shutil.rmtree(INPUTS, ignore_errors=True)
    # A command's peak memory starts from that of its parent, so this process must stay small.
    with ProcessPoolExecutor(1) as pool:
        runs = pool.submit(write_inputs).result()
    print("| Input | Command | Time | Memory | Met |\n|---|---|--:|--:|---|")
    for run in runs:
        report(*run)


if __name__ == "__main__":
    main()
