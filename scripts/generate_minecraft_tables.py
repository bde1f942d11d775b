"""Writes src/game/tables/minecraft-*.tsv from the npm package minecraft-data (MIT).

Usage: python3 scripts/generate_minecraft_tables.py [minecraft-data-3.119.0.tgz]

Without an argument it fetches the pinned package with `npm pack`.
"""

import itertools
import json
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

PACKAGE = "minecraft-data@3.119.0"
DATA = "package/minecraft-data/data/"
TABLES = Path(__file__).resolve().parent.parent / "src" / "game" / "tables"

# Each release with the key that holds its data. One that is absent changed no name.
RELEASES = {
    "1.20": "1.20",
    "1.20.2": "1.20.2",
    "1.20.3": "1.20.3",
    "1.20.5": "1.20.5",
    "1.21": "1.21.1",
    "1.21.2": "1.21.3",
    "1.21.4": "1.21.4",
    "1.21.5": "1.21.5",
    "1.21.6": "1.21.6",
    "1.21.7": "1.21.8",
    "1.21.9": "1.21.9",
    "1.21.11": "1.21.11",
    "26.1": "26.1",
}

# For each name, the rest of its row.
Names = dict[str, str]


def items_added_in_26_2() -> list[str]:
    """The package has no data for 26.2, which adds these items and nothing else."""
    names = ["MUSIC_DISC_BOUNCE", "POTENT_SULFUR", "SULFUR_SPIKE"]
    names += ["SULFUR_CUBE_BUCKET", "SULFUR_CUBE_SPAWN_EGG"]
    for stone in ("CINNABAR", "SULFUR"):
        names += [stone, f"CHISELED_{stone}", f"POLISHED_{stone}", f"{stone}_BRICKS"]
        for base in (stone, f"POLISHED_{stone}", f"{stone}_BRICK"):
            names += [f"{base}_{shape}" for shape in ("SLAB", "STAIRS", "WALL")]
    return names


class Package:
    """The few files that we need from the archive, read in one pass."""

    def __init__(self, archive: Path) -> None:
        kinds = "items|blocks|enchantments|effects|entities|particles|biomes"
        wanted = re.compile(rf"(dataPaths|pc/[^/]+/({kinds}))\.json")
        self.files: dict[str, Any] = {}
        with tarfile.open(archive, "r|gz") as members:
            for member in members:
                name = member.name.removeprefix(DATA)
                if wanted.fullmatch(name) and (file := members.extractfile(member)):
                    self.files[name] = json.load(file)

    def rows(self, key: str, kind: str) -> list[dict[str, Any]]:
        folder = self.files["dataPaths.json"]["pc"][key][kind]
        return list(self.files[f"{folder}/{kind}.json"])


def durabilities(package: Package, key: str) -> dict[str, int]:
    if key == "1.20.5":
        # The package's values for this release are wrong. Only the mace changed in 1.21.
        return durabilities(package, "1.21.1") | {"mace": 250}
    return {item["name"]: item.get("maxDurability", 0) for item in package.rows(key, "items")}


def materials(package: Package, key: str) -> Names:
    names = {block["name"].upper(): "block\t0" for block in package.rows(key, "blocks")}
    durability = durabilities(package, key)
    for item in package.rows(key, "items"):
        names[item["name"].upper()] = f"item\t{durability.get(item['name'], 0)}"
    return names


def enchantments_and_effects(package: Package, key: str) -> Names:
    # The server translates the old spelling of both, so one name serves all releases.
    respelt = {"sweeping": "sweeping_edge", "bad_luck": "unluck"}
    names = {}
    for kind in ("enchantment", "effect"):
        for row in package.rows(key, f"{kind}s"):
            name = re.sub(r"(?<!^)(?=[A-Z])", "_", row["name"]).lower()
            names[respelt.get(name, name)] = kind
    return names


def entities(package: Package, key: str) -> Names:
    lifeless = ("other", "projectile", "player")
    rows = package.rows(key, "entities")
    return {row["name"].upper(): "thing" if row["type"] in lifeless else "living" for row in rows}


def plain_names(package: Package, key: str, kind: str) -> Names:
    return {row["name"].upper(): kind for row in package.rows(key, f"{kind}s")}


def write_table(file: str, header: str, by_release: dict[str, Names]) -> None:
    """One row for each stretch of releases in which a name keeps its values."""
    releases = list(by_release)
    lines = [f"name\tsince\tuntil\t{header}"]
    for name in sorted(set().union(*by_release.values())):
        start = 0
        for values, stretch in itertools.groupby(names.get(name) for names in by_release.values()):
            end = start + len(list(stretch))
            if values is not None:
                since = releases[start] if start > 0 else "-"
                until = releases[end] if end < len(releases) else "-"
                lines.append(f"{name}\t{since}\t{until}\t{values}")
            start = end
    (TABLES / file).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def fetch() -> Package:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True)
        return Package(next(Path(folder).glob("*.tgz")))


def main() -> None:
    package = Package(Path(sys.argv[1])) if len(sys.argv) > 1 else fetch()
    by_release = {release: materials(package, key) for release, key in RELEASES.items()}
    by_release["26.2"] = by_release["26.1"] | dict.fromkeys(items_added_in_26_2(), "item\t0")
    write_table("minecraft-materials.tsv", "form\tdurability", by_release)
    others = {release: enchantments_and_effects(package, key) for release, key in RELEASES.items()}
    write_table("minecraft-enchantments-effects.tsv", "kind", others)
    by_release = {release: entities(package, key) for release, key in RELEASES.items()}
    by_release["26.2"] = by_release["26.1"] | {"SULFUR_CUBE": "living"}
    write_table("minecraft-entities.tsv", "kind", by_release)
    for kind in ("particle", "block"):
        by_release = {release: plain_names(package, key, kind) for release, key in RELEASES.items()}
        write_table(f"minecraft-{kind}s.tsv", "kind", by_release)
    by_release = {release: plain_names(package, key, "biome") for release, key in RELEASES.items()}
    by_release["26.2"] = by_release["26.1"] | {"SULFUR_CAVES": "biome"}
    write_table("minecraft-biomes.tsv", "kind", by_release)


if __name__ == "__main__":
    main()
