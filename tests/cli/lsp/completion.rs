use serde_json::Value;

use super::editor::{CURSOR, Editor, edited};
use super::*;

const QUEST: &str = "customquests/toll.yml";
const ARENA: &str = "customarenas/pit.yml";
const SCRIPT: &str = "eliteScript:\n  Roar:\n";

fn offers(editor: &mut Editor, path: &str, marked: &str) -> Vec<Value> {
    let place = editor.point(path, marked);
    editor.request("textDocument/completion", place)["items"]
        .as_array()
        .cloned()
        .unwrap_or_default()
}

fn loaded(folder: &Folder) -> Editor {
    let mut editor = Editor::start(folder);
    editor.diagnostics();
    editor
}

#[test]
fn keys_words_and_names_are_completed() {
    let folder = small_server();
    let mut editor = loaded(&folder);
    let in_script = |rest: &str| format!("{SCRIPT}{rest}");
    // The file, the text, the label to choose, and the cursor's line afterwards.
    #[rustfmt::skip]
    let cases = [
        (BLADE, "mat‸", "material", "material: "),
        (BLADE, "lo‸", "lore", "lore:"),
        (BLADE, "mat‸erail: PAPER", "material", "material: PAPER"),
        (BLADE, "consumable:\n  t‸", "tier", "  tier: "),
        (BLADE, "itemType: ‸", "UNIQUE", "itemType: UNIQUE"),
        (BLADE, "soulbound: f‸ # why", "false", "soulbound: false # why"),
        (BLADE, "name: '§6Меч 🗡\r\nmaterial: IRON_‸SW", "IRON_SWORD", "material: IRON_SWORD"),
        (BLADE, "enchantments:\n- SH‸,3", "SHARPNESS", "- SHARPNESS,3"),
        (BLADE, "enchantments:\n  - 'elitemobs:l‸", "elitemobs:lightning", "  - 'elitemobs:lightning"),
        (BLADE, "potionEffects:\n- ‸", "SPEED", "- SPEED"),
        (BLADE, "potionEffects: ['SPEED,0,self,‸']", "continuous", "potionEffects: ['SPEED,0,self,continuous']"),
        (WARDEN, "damageModifiers:\n- material=‸", "BOW", "- material=BOW"),
        (WARDEN, "eliteScript:\n  Roar:\n    Actions:\n    - scripts: [‸]", "Roar", "    - scripts: [Roar]"),
        ("SpecialItemSystems.yml", "enchantedBookWeightedDropChance:\n  bl‸", "blade.yml", "  blade: "),
        (WARDEN, "entityType: ‸", "HUSK", "entityType: HUSK"),
        (WARDEN, "uniqueLootList:\n- bl‸:0.5", "blade.yml", "- blade.yml:0.5"),
        (WARDEN, "name: [\nuniqueLootList:\n- chance=1:filename=‸", "blade.yml", "- chance=1:filename=blade.yml"),
        (WARDEN, "uniqueLootList:\n- filename=blade.yml:‸", "chance", "- filename=blade.yml:chance="),
        (WARDEN, "uniqueLootList:\n- material=‸:amount=2", "BREAD", "- material=BREAD:amount=2"),
        (WARDEN, "uniqueLootList:\n- filename: ‸", "blade.yml", "- filename: blade.yml"),
        (WARDEN, "uniqueLootList:\n- filename: blade.yml\n  ‸", "chance", "  chance: "),
        (WARDEN, "onDeathCommands:\n- em loot give $players ‸", "blade.yml", "- em loot give $players blade.yml"),
        (WARDEN, "powers:\n- ‸", "attack_fire.yml", "- attack_fire.yml"),
        (WARDEN, "powers:\n- summonType: ONCE\n  filename: ‸", "warden.yml", "  filename: warden.yml"),
        (WARDEN, "powers:\n- summonable:summonType=‸", "ON_HIT", "- summonable:summonType=ON_HIT"),
        (WARDEN, &in_script("    ‸"), "Actions", "    Actions:"),
        (WARDEN, &in_script("    Actions:\n    - action: PU‸"), "PUSH", "    - action: PUSH"),
        (WARDEN, &in_script("    Actions:\n    - target:\n        targetType: ‸"), "SELF", "        targetType: SELF"),
        (WARDEN, &in_script("    Actions:\n    - action: SUMMON_REINFORCEMENT\n      sValue: ‸"), "warden.yml", "      sValue: warden.yml"),
        (QUEST, "customObjectives:\n  A:\n    objectiveType: FETCH_ITEM\n    filename: ‸", "blade.yml", "    filename: blade.yml"),
        (QUEST, "name: '\ncustomObjectives:\n  A:\n    objectiveType: KILL_CUSTOM\n    filename: ‸", "warden.yml", "    filename: warden.yml"),
        (ARENA, "bossList:\n- wave=1:boss=‸", "warden.yml", "- wave=1:boss=warden.yml"),
        ("SpecialItemSystems.yml", "‸", "dropSpecialLoot", "dropSpecialLoot: "),
        (".em-items.yml", "ex‸", "exclude", "exclude:"),
    ];
    for (path, marked, label, line) in cases {
        let found = offers(&mut editor, path, marked);
        let chosen = found.iter().find(|item| item["label"] == label);
        let edit = chosen.unwrap_or_else(|| panic!("no {label} in {marked:?}"))["textEdit"].clone();
        assert_eq!(edited(&marked.replace(CURSOR, ""), &[edit]).lines().last(), Some(line));
    }
}

#[test]
fn what_cannot_stand_there_is_not_offered() {
    let folder = small_server();
    folder.write(".em-items.yml", "elitemobs: 10.7.2\n");
    let mut editor = loaded(&folder);
    for (path, marked, label) in [
        (BLADE, "‸\nmaterial: PAPER\n", "material"),
        (BLADE, "‸", "consumable"),
        (BLADE, "itemType: ‸", "CLASS_LOOT"),
        (BLADE, "# mat‸", "material"),
        (BLADE, "name: |\n  mat‸", "material"),
        (BLADE, "material: ‸", "WATER"),
        (WARDEN, "uniqueLootList:\n- ‸", "warden.yml"),
        (WARDEN, "uniqueLootList:\n- blade.yml:‸", "blade.yml"),
        (WARDEN, "uniqueLootList:\n- filename=blade.yml:chance=‸", "blade.yml"),
        (WARDEN, "uniqueLootList:\n- chance=1:‸", "chance"),
    ] {
        let found = offers(&mut editor, path, marked);
        assert!(found.iter().all(|item| item["label"] != label), "{label} in {marked:?}");
    }
}
