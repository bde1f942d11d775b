//! The `.yml` beside a Lua power, which holds its switch, type, effect and cooldowns.

use crate::game::{Behaviour, Release};
use crate::server::{File, Server};

const SETTINGS_BESIDE_LUA: Behaviour = Behaviour::since(10, 9, 0);

impl Server {
    /// Whether a power's YAML file gives a Lua power its settings.
    pub fn sets_lua_power(&self, file: &File, release: &Release) -> bool {
        let Some(content) = file.as_content().filter(|content| content.has_lua_twin) else {
            return false;
        };
        let script = format!("{}.lua", file.place.inner.trim_end_matches(".yml"));
        let is_beside = self.files.binary_search_by(|other| other.place.inner.cmp(&script)).is_ok();
        // The plugin writes a built-in power that is absent at the top of the folder.
        (is_beside || (content.is_built_in && !file.place.is_in_subfolder()))
            && release.does(SETTINGS_BESIDE_LUA)
    }

    /// Whether a Lua power that is switched on takes what this file says at an offset.
    pub fn passes_to_lua_power(&self, file: &File, offset: usize, release: &Release) -> bool {
        let Some(values) = file.values(release) else { return false };
        let entry = values.map.entries.iter().rfind(|entry| entry.key_span.start() <= offset);
        self.sets_lua_power(file, release)
            && values.switch("isEnabled")
            && entry.is_some_and(|entry| entry.key != "eliteScript")
    }
}
