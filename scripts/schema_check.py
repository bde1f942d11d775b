"""Tries the schemas in the real yaml-language-server. Needs Node and npm.

    python3 scripts/schema_check.py PROGRAM [FOLDER...]

It checks messages, hover text and completion. In each EliteMobs FOLDER, a file in which `lint`
finds nothing must get no message. The server is installed in target/yaml-language-server.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

SERVER = "yaml-language-server@1.25.0"
TOOLS = Path(__file__).resolve().parent.parent / "target" / "yaml-language-server"
LONGEST_MESSAGE, LONGEST_HOVER = 120, 400
PLACES = {
    "item": "customitems/**/*.yml",
    "boss": "custombosses/**/*.yml",
    "chest": "customtreasurechests/**/*.yml",
    "arena": "customarenas/**/*.yml",
    "quest": "customquests/**/*.yml",
    "npc": "npcs/**/*.yml",
    "power": "powers/**/*.yml",
    "event": "customevents/**/*.yml",
    "spawn": "customspawns/**/*.yml",
    "wormhole": "wormholes/**/*.yml",
    "package": "content_packages/**/*.yml",
    "enchantment": "enchantments/**/*.yml",
    "effect": "potionEffects/**/*.yml",
    "settings": "SpecialItemSystems.yml",
    "scrapper": "menus/scrapper_menu.yml",
    "item-settings": "ItemSettings.yml",
    "economy": "EconomySettings.yml",
    "config": ".em-items.yml",
}
ACTION = "eliteScript:\n  Roar:\n    Actions:\n    - action: PUSH\n      "
# Each gets one message, with these words.
MISTAKES = [
    ("item", "material: SWROD", "a Minecraft item"),
    ("item", "nmae: a", "nmae is not allowed"),
    ("item", "lore: one line", "Expected a list"),
    ("item", "lore:\n- Damage: high", "Put it in quotes"),
    ("item", "itemType: rare", "CUSTOM, DROPPABLE"),
    ("item", "isEnabled: maybe", "true or false"),
    ("item", "enchantments:\n- SHARPNES,5", "a known enchantment"),
    ("item", "potionEffects:\n- FLY,1", "a known effect"),
    ("item", "consumable:\n  type: lucky_ticket\n  tier: 2", "Only repair_scrap"),
    ("item", "consumable:\n  type: repair_scrap", "needs a tier"),
    ("item", "consumable:\n  type: repair_scrap\n  tier: 6", "from 1 to 5"),
    ("item", "consumable:\n  tier: 1", "type: repair_scrap"),
    ("boss", "entityType: ZOMBY", "such as ZOMBIE"),
    ("boss", "healthMultiplier: 2x", "Expected a number"),
    ("boss", ACTION + "material: STOEN", "a Minecraft material"),
    ("power", ACTION + "target:\n        targettype: self", "Letter case counts"),
    ("power", ACTION + "Target: ME", "such as SELF"),
    ("quest", "customObjectives:\n  a:\n    objectiveType: KILL", "KILL_CUSTOM"),
    ("settings", "challengeChance: 30", "maximum of 1"),
    ("config", "ignore:\n  old: [nope]", "no such rule"),
]
# With the cursor at the end, each offers this.
COMPLETIONS = [
    ("item", "material: ", "IRON_SWORD"),
    ("item", "material: BOW\n", "enchantments"),
    ("item", "enchantments:\n- ", "SHARPNESS,1"),
    ("item", "consumable:\n  type: ", "lucky_ticket"),
    ("boss", "helmet: ", "IRON_HELMET"),
    ("boss", "uniqueLootList:\n- filename: a.yml\n  ch", "chance"),
    ("power", ACTION + "Target:\n        targetType: ", "NEARBY_PLAYERS"),
    ("power", "eliteScript:\n  Roar:\n    Events:\n    - ", "EliteMobSpawnEvent"),
]
# With the cursor on the first key of the last line, each says this.
HOVERS = [
    ("item", "material: BOW", "The Minecraft item"),
    ("item", "enchantments: ['LURE,1']", "without spaces"),
    ("item", "name: Bow", "The name in game"),
    ("boss", "helmet: STONE", "Worn on the head"),
    ("power", ACTION + "Target: SELF", "Whom or where"),
]


class Editor:
    """Talks to the server as an editor does, with one folder of files for each schema."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.count = folder, 0
        schemas = {(folder / f"{kind}.json").as_uri(): f"/{kind}/*.yml" for kind in PLACES}
        # Both would make it contact other hosts.
        offline = {"schemaStore": {"enable": False}, "kubernetesCRDStore": {"enable": False}}
        self.settings = {
            "schemas": schemas,
            "validate": True,
            "hover": True,
            "completion": True,
        } | offline
        program = TOOLS / "node_modules/yaml-language-server/bin/yaml-language-server"
        self.process = subprocess.Popen(
            ["node", program, "--stdio"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.ask(
            "initialize", {"rootUri": None, "capabilities": {"workspace": {"configuration": True}}}
        )
        self.send({"method": "initialized", "params": {}})
        while self.receive().get("method") != "workspace/configuration":
            pass

    def send(self, message: dict[str, Any]) -> None:
        assert self.process.stdin
        body = json.dumps(message | {"jsonrpc": "2.0"}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> dict[str, Any]:
        """The next message. A request has been answered."""
        assert self.process.stdout
        length = int(self.process.stdout.readline().split(b":")[1])
        self.process.stdout.readline()
        message: dict[str, Any] = json.loads(self.process.stdout.read(length))
        if message.get("method") == "workspace/configuration":
            sections = [item["section"] for item in message["params"]["items"]]
            self.send(
                {
                    "id": message["id"],
                    "result": [self.settings if name == "yaml" else {} for name in sections],
                }
            )
        elif "method" in message and "id" in message:
            self.send({"id": message["id"], "result": None})
        return message

    def ask(self, method: str, params: dict[str, Any]) -> dict[str, Any]:
        self.send({"id": "ours", "method": method, "params": params})
        while (message := self.receive()).get("id") != "ours":
            pass
        result: dict[str, Any] = message["result"]
        return result

    def open(self, kind: str, text: str) -> str:
        self.count += 1
        uri = (self.folder / kind / f"{self.count}.yml").as_uri()
        document = {"uri": uri, "languageId": "yaml", "version": 1, "text": text}
        self.send({"method": "textDocument/didOpen", "params": {"textDocument": document}})
        return uri

    def messages(self, files: list[tuple[str, str]]) -> list[list[str]]:
        """What the schema says of each text. Its own syntax messages are the server's business."""
        uris = [self.open(kind, text) for kind, text in files]
        waiting, found = set(uris), {}
        while waiting:
            params = self.receive().get("params", {})
            if "diagnostics" in params:
                ours = [each for each in params["diagnostics"] if each.get("source") != "YAML"]
                found[params["uri"]] = [each["message"] for each in ours]
                waiting.discard(params["uri"])
        return [found[uri] for uri in uris]

    def at_last_line(self, method: str, kind: str, text: str, column: int) -> dict[str, Any]:
        position = {"line": text.count("\n"), "character": column}
        document = {"uri": self.open(kind, text)}
        return self.ask(f"textDocument/{method}", {"textDocument": document, "position": position})


def check_examples(editor: Editor) -> list[str]:
    faults, longest = [], 0
    for (_, text, words), said in zip(
        MISTAKES, editor.messages([row[:2] for row in MISTAKES]), strict=True
    ):
        longest = max([longest, *map(len, said)])
        if len(said) != 1 or words not in said[0] or len(said[0]) > LONGEST_MESSAGE:
            faults.append(f"{text!r} gives {said}")
    for kind, text, label in COMPLETIONS:
        offered = editor.at_last_line("completion", kind, text, len(text.split("\n")[-1]))
        if label not in [item["label"] for item in offered["items"]]:
            faults.append(f"{text!r} does not offer {label}")
    for kind, text, words in HOVERS:
        line = text.split("\n")[-1]
        hover = editor.at_last_line("hover", kind, text, len(line) - len(line.lstrip()) + 1)
        shown = hover["contents"]["value"]
        if words not in shown or len(shown) > LONGEST_HOVER:
            faults.append(f"{text!r} shows {shown}")
    print(f"{len(MISTAKES)} mistakes; the longest message has {longest} characters.")
    return faults


def check_folder(editor: Editor, program: Path, folder: Path) -> list[str]:
    lint = subprocess.run(
        [program, "lint", "--format", "json"], cwd=folder, capture_output=True, check=False
    )
    faulty = {folder / finding["file"] for finding in json.loads(lint.stdout)["findings"]}
    files = [(kind, path) for kind, place in PLACES.items() for path in folder.glob(place)]
    said = editor.messages([(kind, path.read_text("utf-8-sig", "replace")) for kind, path in files])
    rejected = {path: messages for (_, path), messages in zip(files, said, strict=True) if messages}
    print(f"{folder}: {len(files)} files, of which {len(rejected)} get a message.")
    return [f"{path} gives {messages}" for path, messages in rejected.items() if path not in faulty]


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    program = Path(sys.argv[1]).resolve()
    subprocess.run(
        ["npm", "install", "--silent", "--no-audit", "--prefix", TOOLS, SERVER], check=True
    )
    with tempfile.TemporaryDirectory() as name:
        for kind in PLACES:
            schema = subprocess.check_output([program, "schema", kind], cwd=name)
            Path(name, f"{kind}.json").write_bytes(schema)
        editor = Editor(Path(name))
        try:
            faults = check_examples(editor)
            for folder in sys.argv[2:]:
                faults += check_folder(editor, program, Path(folder))
        finally:
            editor.process.terminate()
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
