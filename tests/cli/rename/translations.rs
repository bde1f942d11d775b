//! A file's translated texts follow it.

use crate::support::*;

const CSV: &str = "translations/spanish.csv";
const YAML: &str = "translations/french.yml";

fn server(more: &[(&str, &str)]) -> Folder {
    let files = [("customitems/blade.yml", "material: IRON_SWORD\n"), ("ItemSettings.yml", "")];
    Folder::with(&[&files, more].concat())
}

#[test]
fn a_name_that_only_the_translation_holds_is_kept() {
    let folder = fault("rename-loses-translation");
    run(&folder, "rename blade sabre --write").expect(0, "texts in 1 translation file follow");
    assert!(
        folder
            .read(&format!("plugins/EliteMobs/{CSV}"))
            .contains("\"sabre.name\",\"&6Harbor Blade\"")
    );
}

#[test]
fn only_the_keys_change_however_the_file_is_saved() {
    let csv = "\u{FEFF}key,en,es\n# blade.name, \"open\n\n@.name,Blade,Hoja\n \"@.lore[0]\",\"a\nblade.name,\"\"b\"\"\",c\nblade.v2.name,x\nold_blade.name,y\n@.lore[1],,";
    let yaml = "old_blade:\n  name: blade\n'@':   # mine\n  name: Lame\n@.lore:\n- a\n";
    for line_end in ["\n", "\r\n"] {
        let with = |text: &str, name| text.replace('@', name).replace('\n', line_end);
        let folder = server(&[
            (CSV, &with(csv, "blade")),
            ("translations/spanish_data.csv", "key,en\nblade.name,a\n"),
            ("customitems/blade.v2.yml", "material: BOW\n"),
        ]);
        let before = folder.contents();
        run(&folder, "rename blade sabre --write").expect(0, "Renamed");
        assert_eq!(folder.read(CSV), with(csv, "sabre"));
        assert_eq!(folder.read("translations/spanish_data.csv"), "key,en\nblade.name,a\n");
        run(&folder, "undo").expect(0, "Took back");
        assert_eq!(folder.contents(), before);

        let folder = server(&[(YAML, &with(yaml, "blade"))]);
        run(&folder, "rename blade sabre --write").expect(0, "Renamed");
        assert_eq!(folder.read(YAML), with(yaml, "sabre"));
    }
}

#[test]
fn a_namesake_of_another_kind_keeps_the_texts_that_it_shares() {
    let csv = "key,en\nblade.deathMessage,Gone\nblade.lore[0],Sharp\nblade.name,Blade\n";
    let yaml = "blade:\n  name: Lame\n  lore:\n  - a\nz: 1\n";
    let folder =
        server(&[(CSV, csv), (YAML, yaml), ("custombosses/blade.yml", "entityType: HUSK\n")]);
    run(&folder, "rename customitems/blade.yml sabre --write").expect(0, "Renamed");
    let copied = "key,en\nblade.deathMessage,Gone\nsabre.lore[0],Sharp\nblade.name,Blade\nsabre.name,Blade\n";
    assert_eq!(folder.read(CSV), copied);
    assert_eq!(
        folder.read(YAML),
        yaml.replace("z: 1", "sabre:\n  name: Lame\n  lore:\n  - a\nz: 1")
    );
    folder.write(CSV, format!("{copied}z.name,Z\n"));
    run(&folder, "undo").expect(0, "Took back");
    assert_eq!([folder.read(CSV), folder.read(YAML)], [format!("{csv}z.name,Z\n"), yaml.into()]);
}

#[test]
fn texts_that_cannot_follow_stop_the_rename() {
    let too_large = format!("key,en\n{}", " ".repeat(64 << 20));
    let too_many = "a,b\n".repeat(500_001);
    for (path, content, new, cause) in [
        (
            CSV,
            &b"key,en\nblade.name,a\nsabre.name,b\n"[..],
            "sabre",
            "already has `sabre.name` on line 3",
        ),
        (CSV, b"key,en\nsabre.lore[0],b\n", "sabre", "would become this file's text"),
        (CSV, b"key,en\nblade.name,Caf\xE9\n", "sabre", "is not UTF-8"),
        (CSV, too_large.as_bytes(), "sabre", "over the limit of 64 MiB"),
        (CSV, too_many.as_bytes(), "sabre", "a million cells"),
        (YAML, b"blade:\n  name: 'open\n", "sabre", "does not parse"),
        (YAML, b"blade:\n  name: a\n", "yes", "Choose another"),
    ] {
        let folder = server(&[]);
        folder.write(path, content);
        run(&folder, &format!("rename blade {new} --write")).expect(2, cause);
        assert!(folder.path("customitems/blade.yml").exists());
    }
}

#[test]
fn a_table_that_is_larger_than_any_yaml_file_is_carried_too() {
    let csv = format!("key,en\nother.name,{}\nblade.name,a\n", "x".repeat(9 << 20));
    let folder = server(&[(CSV, &csv)]);
    run(&folder, "rename blade sabre --write --no-undo").expect(0, "Renamed");
    assert!(folder.read(CSV) == csv.replace("blade", "sabre"));
}
