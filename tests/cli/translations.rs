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
