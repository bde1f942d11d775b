"""Generates the benchmark's folders. The files have the size and shape of real ones."""

import random
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

Fault = Literal["none", "misspelt", "dead-reference"]

MATERIALS = ["IRON_SWORD", "DIAMOND_BOOTS", "NETHERITE_HELMET", "BOW", "GOLDEN_AXE", "TRIDENT"]
ENCHANTMENTS = ["SHARPNESS", "DURABILITY", "PROTECTION_ENVIRONMENTAL", "POWER", "THORNS", "SMITE"]
EFFECTS = ["SPEED", "NIGHT_VISION", "FAST_DIGGING", "SLOW", "JUMP"]
WORDS = ["ember", "reed", "harbor", "frost", "warden", "quarry", "ashen", "hollow", "tide", "moss"]
FILES_PER_PACK = 500


def sentence(rng: random.Random, words: int) -> str:
    return " ".join(rng.choices(WORDS, k=words)).capitalize()


def misspell(rng: random.Random, name: str) -> str:
    at = rng.randrange(len(name))
    return name[:at] + "q" + name[at + 1 :]


def item(rng: random.Random, fault: Fault) -> str:
    material = rng.choice(MATERIALS)
    lines = ["isEnabled: true"]
    lines += [f"material: {misspell(rng, material) if fault == 'misspelt' else material}"]
    lines += [f"name: '&6{sentence(rng, 2)}'", "lore:"]
    lines += [f"- '&7{sentence(rng, 4)}.'" for _ in range(rng.randint(1, 3))]
    lines += ["enchantments:"]
    lines += [f"- {name},{rng.randint(1, 6)}" for name in rng.sample(ENCHANTMENTS, 3)]
    lines += ["potionEffects:", f"- {rng.choice(EFFECTS)},0,self,continuous"]
    lines += ["scalability: SCALABLE", "itemType: CUSTOM"]
    return "\n".join(lines) + "\n"


def boss(rng: random.Random, loot: list[str], messages: int) -> str:
    lines = ["isEnabled: true", "entityType: HUSK", f"name: '&c{sentence(rng, 2)}'", "level: 20"]
    lines += ["uniqueLootList:", *(f"- {name}.yml:0.25" for name in loot)]
    lines += ["onDamageMessages:", *(f"- '&f{sentence(rng, 6)}!'" for _ in range(messages))]
    return "\n".join(lines) + "\n"


def loot_list(items: Iterable[int]) -> str:
    return "uniqueLootList:\n" + "".join(f"- item_{at}.yml:0.25\n" for at in items)


def lua_power(functions: int) -> str:
    """Each function calls the one before it, so a context is passed all the way down."""
    lines = ["local steps = {}"]
    for at in range(functions):
        lines += [f"function steps.step_{at}(context)", f"  context.boss:add_tag('tag_{at}')"]
        lines += [f"  steps.step_{max(at - 1, 0)}(context)", "end"]
    hook = "on_spawn = function(context)\n" + "  context.boss:add_tag('x')\n" * functions + "end"
    return "\n".join([*lines, f"return {{ api_version = 1, {hook} }}\n"])


def script_chain(scripts: int) -> str:
    """A boss whose scripts each run the next."""
    lines = ["entityType: HUSK", "eliteScript:"]
    for at in range(scripts):
        lines += [f"  S{at}:", "    Actions:", "    - action: RUN_SCRIPT"]
        lines += [f"      scripts: [S{(at + 1) % scripts}]"]
    return "\n".join([*lines, "    Events: [EliteMobSpawnEvent]\n"])


def translation(items: int, letters: int = 4) -> str:
    name = "a" * letters
    rows = (f'"item_{at}.name","Bow","{name}"\n' for at in range(items))
    return '"key","en","es"\n' + "".join(rows)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def generate(folder: Path, items: int, bosses: int = 0, fault: Fault = "none") -> Path:
    """Writes the folder unless an earlier run left it complete."""
    done = folder / ".complete"
    if done.exists():
        return folder
    rng = random.Random(1)
    names = [f"{'_'.join(rng.choices(WORDS, k=2))}_{index}" for index in range(items)]
    for index, name in enumerate(names):
        pack = f"pack_{index // FILES_PER_PACK}"
        write(folder / "customitems" / pack / f"{name}.yml", item(rng, fault))
    for index in range(bosses):
        if fault == "dead-reference":
            text = boss(rng, [misspell(rng, names[index % items])], messages=2)
        else:
            text = boss(rng, rng.sample(names, 3), messages=13)
        write(folder / "custombosses" / f"pack_{index // FILES_PER_PACK}" / f"{index}.yml", text)
    done.touch()
    return folder
