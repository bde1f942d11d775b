//! Files that come, go or stop parsing, and scripts that are edited.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::effect::{Effect, Subject};
use super::pairs::{Pair, States};
use crate::files::display_path;
use crate::game::kinds::{Key, Syntax, Type};
use crate::project::Project;
use crate::server::locate::read_file;
use crate::server::pack::Pack;
use crate::server::{File, Kind};
use crate::yaml::{HIDDEN, changed_secrets};

/// Where the plugin reads Lua scripts.
const SCRIPT_FOLDERS: [&str; 3] = ["enchantments", "powers", "npc_scripts"];

/// Loot lists and special loot are compared by what they give.
fn is_compared_as_loot(key: &Key) -> bool {
    matches!(key.value, Type::List(Type::Loot) | Type::Special(Syntax::SpecialLootWeights))
}

fn state_of(file: Option<&File>) -> Value {
    match file {
        None => Value::Null,
        Some(file) if file.unreadable().is_some() => json!("unreadable"),
        Some(file) if file.syntax_error().is_some() => json!("unparseable"),
        Some(_) => json!("loads"),
    }
}

impl States<'_> {
    /// For a file that is no item, and whose text differs.
    pub(super) fn file_effects(self, pair: Pair) -> Vec<Effect> {
        let site = self.site(pair);
        let states = self.files(pair).map(state_of);
        let is_sound = states.each_ref().map(|state| state.is_null() || state == "loads");
        // The server writes a missing settings file again, so its absence only means the defaults.
        if states[0] == states[1] || (site.kind.is_settings() && is_sound == [true; 2]) {
            let mut effects = self.key_effects(pair, is_compared_as_loot);
            effects.extend(self.item_level_effects(pair));
            effects.extend(self.secret_effects(pair));
            return effects;
        }
        let is_generated = self.is_built_in_content(pair)
            || match site.kind {
                Kind::Enchantment if states[1].is_null() => self.servers[1].era().uses_markers(),
                Kind::Enchantment => !self.servers[0].setup.saw_enchantments_folder,
                kind => matches!(kind, Kind::Other | Kind::PotionEffect),
            };
        let may_be_default =
            is_generated && states.iter().any(Value::is_null) && is_sound == [true; 2];
        let size = if is_sound[1] { f64::from(states[1].is_null()) } else { 2.0 };
        vec![Effect { may_be_default, ..Effect::new(site, Subject::File, states).of_size(size) }]
    }

    /// Says that a secret changed, and nothing of its values.
    fn secret_effects(self, pair: Pair) -> Vec<Effect> {
        let [Some(old), Some(new)] = self.files(pair) else { return Vec::new() };
        let values = || [HIDDEN, "(changed)"].map(Value::from);
        let effect = |key| Effect::new(self.site(pair), Subject::Key(key), values());
        changed_secrets(&old.source, &new.source).into_iter().map(effect).collect()
    }

    pub(super) fn script_effects(self, projects: [&Project<'_>; 2]) -> Vec<Effect> {
        let mut scripts: BTreeMap<(String, String), (String, [Value; 2])> = BTreeMap::new();
        for (side, project) in projects.into_iter().enumerate() {
            for (path, digest) in project.scripts() {
                let [top, name] = [path.split('/').next(), path.rsplit('/').next()]
                    .map(|part| part.unwrap_or_default().to_owned());
                let (inner, digests) = scripts.entry((top, name)).or_default();
                (*inner, digests[side]) = (path, digest);
            }
        }
        let effect = |(inner, digests): (String, [Value; 2])| {
            let twin = Path::new(&inner).with_extension("yml");
            let is_built_in = Kind::of(&inner).ever_writes(&twin.file_name()?.to_string_lossy());
            let may_be_default = is_built_in && digests[0].is_null();
            let effect = Effect::between(|| self.site_at(&inner), || Subject::Script, digests)?;
            Some(Effect { may_be_default, ..effect })
        };
        scripts.into_values().filter_map(effect).collect()
    }
}

impl Project<'_> {
    /// Each Lua file by its path from the EliteMobs folder, with a digest. A pack's come last.
    fn scripts(&self) -> Vec<(String, Value)> {
        let (files, folder) = (self.files, self.folder());
        let is_asked_for = |path: &Path| {
            let request = self.request.as_ref().filter(|request| !request.targets.is_empty());
            request.is_none_or(|request| request.covers(&files.absolute(path)))
        };
        let on_disk = SCRIPT_FOLDERS.iter().flat_map(|top| files.files_below(&folder.join(top)));
        let on_disk = on_disk
            .filter(|path| path.extension().is_some_and(|end| end == "lua") && is_asked_for(path));
        let digest_at = |path: &Path| {
            read_file(files, path).map_or(json!("unreadable"), |source| digest(source.text()))
        };
        let mut scripts: Vec<_> = on_disk
            .map(|path| {
                (display_path(path.strip_prefix(folder).unwrap_or(&path)), digest_at(&path))
            })
            .collect();
        let packs =
            self.selected_packs().into_iter().filter(|_| !self.listing.lua_powers.is_empty());
        for pack in packs.filter_map(|path| Pack::read(files, path).ok()) {
            scripts.extend(pack.scripts().into_iter().map(|(inner, path, bytes)| {
                (
                    inner,
                    bytes.map_or_else(
                        || digest_at(&path),
                        |bytes| digest(&String::from_utf8_lossy(bytes)),
                    ),
                )
            }));
        }
        scripts
    }
}

/// The same for any line ends.
fn digest(text: &str) -> Value {
    let digest = Sha256::digest(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n"));
    json!(digest[..4].iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}
