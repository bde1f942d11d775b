//! `loot`, the item cards that share its figures, and the rules about loot entries.

mod chances;
mod dungeons;
mod income;
mod items;
mod output;
mod rules;

use serde_json::Value;

use crate::support::*;

const BLADE: (&str, &str) = ("customitems/blade.yml", "material: IRON_SWORD\nitemType: UNIQUE\n");
const CHARM: (&str, &str) = ("customitems/charm.yml", "material: FEATHER\nitemType: UNIQUE\n");

/// A server with these files, and the two items.
fn server(files: &[(&str, &str)]) -> Folder {
    Folder::with(&[&[BLADE, CHARM], files].concat())
}

fn source(folder: &Folder, arguments: &str) -> Value {
    let sources = list(&run(folder, &format!("loot --format json {arguments}")).json()["sources"]);
    assert_eq!(sources.len(), 1, "{sources:?}");
    sources[0].clone()
}

/// Each drop of one source as `name chance` and its limits, then what it never gives.
fn gives(folder: &Folder, arguments: &str) -> Vec<String> {
    let line = |drop: &Value| {
        let chance = drop["chance"].as_f64().map(|chance| (chance * 1e9).round() / 1e9);
        let name = drop["name"].as_str().unwrap_or(text(&drop["reward"]));
        let mut words = Vec::from_iter([name.to_owned()]);
        words.extend(chance.map(|chance| chance.to_string()));
        for key in ["wave", "difficulty", "difficulties", "permission", "reason"] {
            words.extend((!drop[key].is_null()).then(|| format!("{key}={}", drop[key])));
        }
        words.join(" ").replace('"', "")
    };
    let source = source(folder, arguments);
    list(&source["drops"]).iter().chain(&list(&source["never"])).map(line).collect()
}
