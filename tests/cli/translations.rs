//! Language files: the names that come from them, and what `lint` and `diff` say about them.

use serde_json::json;

use crate::support::*;

const SPANISH: &str = "translations/spanish.csv";

fn spanish_server(rows: &str) -> Folder {
    Folder::with(&[
        ("config.yml", "language: spanish\n"),
        ("customitems/blade.yml", "material: IRON_SWORD\nname: Blade\nlore: [Sharp, Old]\n"),
        (SPANISH, &format!("key,en,es\n{rows}")),
    ])
}

/// The name and lore of one item.
fn texts(folder: &Folder, arguments: &str) -> serde_json::Value {
    let item = &run(folder, &format!("items --format json {arguments}")).json()["items"][0];
    json!([item["name"], item["lore"]])
}

#[test]
fn items_have_the_texts_that_players_see() {
    for (rows, expected) in [
        (
            "blade.name,Blade,&cEspada\nblade.lore[1],Old,Vieja\n",
            json!(["&cEspada", ["", "Vieja"]]),
        ),
        ("blade.name,Sword\n", json!(["Sword", ["Sharp", "Old"]])),
        ("blade.name,Blade,\n", json!(["", ["Sharp", "Old"]])),
        ("blade.name,a,b\nblade.name,c,d\n", json!(["d", ["Sharp", "Old"]])),
        ("blade.name[0],a,b\nblade.lore,c,d\n", json!(["Blade", ["Sharp", "Old"]])),
        ("x.y,5\" nail,z\nblade.name,Blade,Espada\n", json!(["Blade", ["Sharp", "Old"]])),
    ] {
        assert_eq!(texts(&spanish_server(rows), "blade"), expected, "{rows}");
    }
    let folder = spanish_server("unbind_scroll.name,Scroll,Pergamino\n");
    assert_eq!(texts(&folder, "unbind_scroll"), json!(["Pergamino", null]));
}

#[test]
fn the_release_and_the_setting_choose_the_file() {
    let folder = spanish_server("blade.name,Blade,Espada\n");
    folder.write("translations/spanish.yml", "blade:\n  name: Hoja\n");
    for (language, release, expected) in [
        ("spanish.yml", "9.6.1", "Espada"),
        ("spanish.yml", "9.6.0", "Hoja"),
        ("spanish", "9.6.0", "Blade"),
        ("spanish.csv", "9.6.0", "Blade"),
        ("Spanish", "9.6.2", "Espada"),
        ("EN", "10.7.2", "Blade"),
    ] {
        folder.write("config.yml", format!("language: {language}\n"));
        let name = &texts(&folder, &format!("blade --elitemobs {release}"))[0];
        assert_eq!(name, expected, "{language} on {release}");
    }
}

const RELEASE: &str = "--elitemobs 10.7.2";

#[test]
fn each_mistake_in_a_csv_gives_one_finding() {
    for (content, expected) in [
        ("key;en;es\na.b;c;d\n", "1 error translation-header"),
        ("sep=,\nkey,en,es\n", "1 error translation-header"),
        ("key,en,spanish\na.b,c,d\n", "1 error translation-header"),
        ("a.b,c,d\n", "1 error translation-header"),
        ("# nothing\n", "1 error translation-header"),
        ("key,en,es\na.b,c,5\" clavo\na.c,d,e\n", "2 error translation-quote"),
        ("key,en,es\n\"a.b\",\"c\",\"d\n\"a.c\",\"d\",\"e\nx.y,z,z\n", "2 error translation-quote"),
        ("key,en,es\na.b,c,di \"hola\" ya\n", "2 warning translation-quote"),
        ("key,en,es\na.b,c,hola, amigo\n", "2 error translation-text-lost"),
        ("key,en,es\na.b,c,d\na.b,c,e\n", "2 warning translation-text-lost"),
        ("key,en,es\na.b[9999999999],c,d\n", "2 error translation-text-lost"),
        ("key,en,es\na.b,c,\na.c,d,\"\"\n", "2 warning translation-text-empty"),
        ("key,en,es\na.b,c\n", "2 warning translation-text-empty"),
        ("key,en,es\na.b[0],c,d\na.b[2],c,d\n", "3 warning translation-text-empty"),
    ] {
        let folder = spanish_server("");
        folder.write(SPANISH, content);
        assert_eq!(folder.lint(RELEASE), [format!("spanish.csv:{expected}")], "{content}");
    }
}

#[test]
fn what_the_plugin_reads_or_writes_itself_is_fine() {
    let folder = spanish_server("");
    folder.write(
        SPANISH,
        "\u{FEFF}Key, EN , es\r\n  # 5\" note\r\n,,\r\na.b,\"c\r\nd\",\"\"\"e\"\", f\"\r\n\
        a.c[0],d,e\r\na.c[1],f,\"\"\r\na.d,,\r\na.e,f,g\r\na.e,f,g\r\n",
    );
    folder.write("translations/spanish_data.csv", "not;read");
    assert_eq!(folder.lint(RELEASE), [""; 0]);
}

#[test]
fn a_csv_from_excel_is_an_error_only_in_use_and_can_be_converted() {
    let folder = spanish_server("");
    folder.write(SPANISH, b"key,en,es\r\na.b,Year,A\xF1o\r\n");
    folder.write("translations/french.csv", "key;en;fr\n");
    let expected =
        ["french.csv:1 note translation-header", "spanish.csv:2 error translation-encoding"];
    assert_eq!(folder.lint(RELEASE), expected);
    run(&folder, "lint --fix --encoding windows-1252").expect(0, "spanish.csv");
    assert_eq!(folder.read(SPANISH), "key,en,es\r\na.b,Year,Año\r\n");
}

#[test]
fn comments_and_baselines_apply_to_a_csv() {
    let folder =
        spanish_server("# em-items: ignore[translation-text-lost]\na.b,c,d,e\na.c,d,e,f\n");
    assert_eq!(folder.lint(RELEASE), ["spanish.csv:4 error translation-text-lost"]);
    assert_eq!(run(&folder, "lint --write-baseline known.yml").code, 0);
    assert_eq!(folder.lint("--baseline known.yml"), [""; 0]);
}

#[test]
fn a_language_needs_its_file() {
    for (language, release, expected) in [
        ("en", "10.7.2", None),
        ("custom", "10.7.2", None),
        ("spanish.csv", "10.7.2", None),
        ("french", "10.7.2", Some("warning")),
        ("Spanish", "10.7.2", Some("warning")),
        ("no", "10.7.2", Some("warning")),
        ("french.yml", "9.4.2", Some("warning")),
        ("french", "9.4.2", Some("error")),
    ] {
        let folder = spanish_server("");
        folder.write("config.yml", format!("language: {language}\n"));
        let expected = expected.map(|level| format!("config.yml:1 {level} language-file"));
        let found = folder.lint(&format!("--elitemobs {release}"));
        assert_eq!(found, Vec::from_iter(expected), "{language} on {release}");
    }
}

#[test]
fn hidden_edits_are_said_once() {
    let folder =
        spanish_server("blade.name,Blade,Espada\nEconomySettings.currencyName,Coins,Fichas\n");
    for unedited in ["Coins", "Fichas"] {
        folder.write("EconomySettings.yml", format!("currencyName: {unedited}\n"));
        assert_eq!(folder.lint(RELEASE), [""; 0]);
    }
    folder.write("EconomySettings.yml", "currencyName: Doblones\n");
    folder.write("customitems/blade.yml", "material: IRON_SWORD\nname: '&cBlade'\n");
    assert_eq!(folder.lint(RELEASE), ["EconomySettings.yml:1 warning hidden-by-translation"]);
    run(&folder, "lint").expect(0, "also in 1 other file");
}

#[test]
fn a_yaml_translation_proves_an_edit_only_by_its_letters() {
    let folder = Folder::with(&[
        ("config.yml", "language: russian.yml\n"),
        ("customitems/blade.yml", "material: IRON_SWORD\nname: Blade\n"),
        ("translations/russian.yml", "blade:\n  name: Клинок\n"),
    ]);
    assert_eq!(folder.lint("--elitemobs 9.4.2"), [""; 0]);
    folder.write("customitems/blade.yml", "material: IRON_SWORD\nname: Меч\n");
    assert_eq!(folder.lint("--elitemobs 9.4.2"), ["blade.yml:2 warning hidden-by-translation"]);
    folder.write("translations/russian.yml", "blade: 'open\n");
    let expected = ["config.yml:1 warning language-file", "russian.yml:1 note language-file"];
    assert_eq!(folder.lint(RELEASE), expected);
}

#[test]
fn diff_follows_the_translation_and_not_the_file() {
    let old = spanish_server("blade.name,Blade,Espada\n");
    let new =
        spanish_server("blade.name,Blade,Hoja\nblade.lore[0],Sharp,Sharp\nblade.lore[1],Old,Old\n");
    // As the server leaves it, once it has copied the lore.
    new.write("customitems/blade.yml", "material: IRON_SWORD\n");
    let output = finish(command(&old).args(["diff", "--format", "json", "."]).arg(new.as_ref()));
    let changes = list(&output.json()["changes"]);
    let found = changes.iter().map(|one| json!([one["kind"], one["subject"]]));
    assert_eq!(
        Vec::from_iter(found),
        [json!(["translation", "name"]), json!(["file", "translation"])]
    );
    assert_eq!([&changes[0]["before"], &changes[0]["after"]], ["Espada", "Hoja"]);
    finish(command(&old).args(["diff", "."]).arg(new.as_ref()))
        .expect(0, "customitems/blade.yml \"Hoja\" translated name: Espada → Hoja");
}

#[test]
fn loot_has_the_names_that_players_see() {
    let folder = spanish_server("blade.name,Blade,&cEspada\nrat.name,Rat,$bossLevel Rata\n");
    folder.write("custombosses/rat.yml", "uniqueLootList:\n- filename=blade.yml:chance=0.5\n");
    run(&folder, "loot rat").expect(0, "(boss) \"Rata\"").expect(0, "\"Espada\"");
    let source = &run(&folder, "loot rat --format json").json()["sources"][0];
    assert_eq!([&source["game_name"], &source["drops"][0]["game_name"]], ["Rata", "Espada"]);
}
