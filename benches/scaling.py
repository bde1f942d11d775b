"""Measures what ten times the input costs, for each reader and command.

Usage: python3 benches/scaling.py [WORD_OF_A_TITLE]
"""

import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from inputs import generate, loot_list, lua_power, script_chain, translation, write
from measuring import BINARY, WORK, build, measure

MOST_GROWTH = 12
Texts = dict[str, str]
BOW = "material: BOW\nname: Bow\nitemType: UNIQUE\n"
UNQUOTED = "material: BOW\nname: &cReed Bow\n"
ABOUT_LOOT = ("lint", "loot", "items --format json")
ALL_FIXES = "lint --diff --unsafe-fixes"
GUIDE = f"guide --output {os.devnull}"
ABOUT_INCOME = ("lint", "loot", GUIDE, "plan --to 20 --server", "diff FOLDER")


@dataclass
class Shape:
    title: str
    size: int
    make: Callable[[Path, int], object]
    commands: tuple[str, ...] = ("lint",)
    extension: str = ""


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


def download(archive_format: str) -> Callable[[Path, int], None]:
    def make(folder: Path, size: int) -> None:
        write(folder / "plugins/EliteMobs/ItemSettings.yml", "useEliteEnchantments: true\n")
        generate(folder / "plugins/EliteMobs", size, size)
        shutil.make_archive(str(folder), archive_format, folder)

    return make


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


def dungeons(size: int, worlds: int) -> Texts:
    """Each boss has an item, a quest and an NPC."""
    texts = {"SpecialItemSystems.yml": "luckyTicketMultiplier: 2.0\n"}
    for at in range(worlds):
        texts[f"content_packages/crypt_{at}.yml"] = (
            f"name: Crypt {at}\ncontentType: INSTANCED_DUNGEON\nworldName: w{at}\n"
            f"dungeonConfigFolderName: w{at}\n"
            f"startLocation: w{at},0,64,0,0,0\ndungeonObjectives: [filename=boss_{at}.yml]\n"
            "difficulties: [{name: normal, id: 0, levelSync: 45}]\n"
        )
    for at in range(size):
        texts[f"customitems/item_{at}.yml"] = BOW
        texts[f"custombosses/boss_{at}.yml"] = (
            f"entityType: HUSK\nname: Warden {at}\nlevel: 40\nhealthMultiplier: 12\n"
            "isRegionalBoss: true\ninstanced: true\n"
            f"spawnLocations:\n- w{at % worlds},{at},64,0,0,0\n{loot_list([at])}"
        )
        texts[f"customquests/quest_{at}.yml"] = (
            f"name: Quest {at}\ncustomRewards: [currencyAmount=500:chance=1]\ncustomObjectives:\n"
            f"  Kill: {{objectiveType: KILL_CUSTOM, filename: boss_{at}.yml}}\n"
        )
        texts[f"npcs/npc_{at}.yml"] = (
            f"name: Ferryman\ninteractionType: CUSTOM_QUEST_GIVER\nquestFileName: [quest_{at}.yml]\n"
            f"spawnLocation: world,{at},64,0,0,0\n"
        )
    return texts


def one_giver(size: int) -> Texts:
    """One NPC offers every quest and one chest hides every mimic, each at as many locations."""
    places = "".join(f"- world,{at},64,0,0,0\n" for at in range(size))
    quests = "".join(f"- quest_{at}.yml\n" for at in range(size))
    mimics = "".join(f"- boss_{at}.yml:1\n" for at in range(size))
    npc = f"interactionType: CUSTOM_QUEST_GIVER\nspawnLocations:\n{places}questFileName:\n{quests}"
    chest = f"mimicChance: 0.5\nlocations:\n{places}mimicCustomBossesList:\n{mimics}"
    texts = {"npcs/clerk.yml": npc, "customtreasurechests/box.yml": chest}
    for at in range(size):
        texts[f"customquests/quest_{at}.yml"] = "customRewards: [currencyAmount=500:chance=1]\n"
        texts[f"custombosses/boss_{at}.yml"] = "entityType: HUSK\nlevel: 40\n"
    return texts


def settings(size: int) -> Texts:
    worlds = "".join(f"  world_{at}: true\n" for at in range(size))
    commands = "".join(f"- em loot give $player item_{at}.yml\n" for at in range(size))
    return {
        "ValidWorlds.yml": f"validWorlds:\n{worlds}",
        "MobCombatSettings.yml": f"commandsOnEliteMobDeath:\n{commands}",
        "config.yml": "".join(f"key{at}: 1\n" for at in range(size)),
    }


def lua_files(size: int) -> Texts:
    powers = {f"powers/power_{at}.lua": lua_power(3) for at in range(size)}
    return powers | {f"custombosses/{at}.yml": f"powers: [power_{at}.lua]\n" for at in range(size)}


def translated(size: int) -> Texts:
    items = {f"customitems/item_{at}.yml": BOW for at in range(size)}
    files = {"config.yml": "language: spanish\n", "translations/spanish.csv": translation(size)}
    return items | files


def over_cap(size: int) -> Texts:
    items = {
        f"customitems/bow_{at}.yml": BOW + "enchantments: ['POWER,99']\n" for at in range(size)
    }
    return items | {"enchantments/power.yml": "isEnabled: true\n" + "# words\n" * size}


def older_books(size: int) -> Texts:
    book = "material: ENCHANTED_BOOK\nenchantments: ['ENCHANTED_SOURCE,1', 'DAMAGE_ALL,1']\n"
    return {f"customitems/book_{at}.yml": book for at in range(size)}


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
    Shape("Items over a cap", 2_000, of_texts(over_cap)),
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
    Shape("Dungeons", 500, of_texts(lambda size: dungeons(size, size)), ABOUT_INCOME),
    Shape("Bosses in one dungeon", 500, of_texts(lambda size: dungeons(size, 1)), ABOUT_INCOME),
    Shape("Quests of one NPC, mimics of one chest", 800, of_texts(one_giver), ABOUT_INCOME),
    Shape("Settings in one file", 10_000, of_texts(settings)),
    Shape("Scripts in one boss", 2_000, of_bosses(lambda size: {"boss": script_chain(size)})),
    Shape("Lua powers", 1_000, of_texts(lua_files)),
    Shape("Lua functions", 900, of_texts(lambda size: {"powers/a.lua": lua_power(size)})),
    Shape("Translated items", 2_000, of_texts(translated), ("lint", "items", GUIDE)),
    Shape("Items to convert", 1_000, of_texts(older_books), ("migrate",)),
    Shape("Items and bosses in a zip", 1_000, download("zip"), extension=".zip"),
    Shape("Items and bosses in a tar.gz", 1_000, download("gztar"), extension=".tar.gz"),
    Shape("Files to fix", 1_000, of_texts(broken_files), ("lint --diff", "lint --format html")),
    Shape("Lines to fix in one file", 100, of_texts(broken_lines), ("lint --diff",)),
    Shape("Lines past the limit on findings", 5_000, of_texts(broken_lines), (ALL_FIXES,)),
]


def report(shape: Shape) -> None:
    work = WORK / "scaling"
    shutil.rmtree(work, ignore_errors=True)
    folders = [work / "small", work / "large"]
    for folder, factor in zip(folders, (1, 10), strict=True):
        shape.make(folder, shape.size * factor)
    paths = [f"{folder}{shape.extension}" for folder in folders]
    for command in shape.commands:
        runs = ([BINARY, *command.replace("FOLDER", path).split(), path] for path in paths)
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
