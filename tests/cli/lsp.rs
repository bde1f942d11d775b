//! The language server, through its protocol.

mod actions;
mod completion;
mod diagnostics;
mod editor;
mod navigation;
mod protocol;
mod secrets;

use crate::support::*;

const BLADE: &str = "customitems/blade.yml";
const WARDEN: &str = "custombosses/warden.yml";
const ITEM: &str =
    "material: IRON_SWORD\nname: Blade\nenchantments:\n- SHARPNESS,4\nscalability: FIXED\n";
const BOSS: &str = "entityType: HUSK\nname: Warden\nuniqueLootList:\n- blade.yml:0.25\n";

/// A server with no mistake.
fn small_server() -> Folder {
    Folder::with(&[(BLADE, ITEM), (WARDEN, BOSS)])
}

#[test]
fn the_extension_has_the_programs_version() {
    let manifest = std::fs::read("editors/vscode/package.json").unwrap();
    let manifest: serde_json::Value = serde_json::from_slice(&manifest).unwrap();
    assert_eq!(manifest["version"], env!("CARGO_PKG_VERSION"));
}
