//! Powers and NPC scripts in Lua, which count by their names alone.

use crate::game::{Behaviour, Release};
use crate::server::{Kind, Setup};

/// The built-in powers are `.lua` files, which also answer to their old names.
const LUA_POWERS: Behaviour = Behaviour::since(10, 0, 4);
/// `x.yml` finds an admin's own `x.lua` too.
const PREFERS_LUA: Behaviour = Behaviour::since(10, 0, 5);

const BUILT_IN_WITHOUT_LUA: &str = "bonus_coins";

impl Setup {
    /// Whether a power's name leads to a Lua file, in place of any YAML file.
    pub fn is_lua_power(&self, name: &str, release: &Release) -> bool {
        let Some((stem, extension @ ("yml" | "yaml" | "lua"))) = name.rsplit_once('.') else {
            return false;
        };
        let is_own = || self.lua_powers.contains(&format!("{stem}.lua"));
        if stem != BUILT_IN_WITHOUT_LUA && Kind::Power.written_by(&format!("{stem}.yml")).is_some()
        {
            release.does(LUA_POWERS)
        } else {
            is_own() && (extension == "lua" || release.does(PREFERS_LUA))
        }
    }

    pub fn has_npc_script(&self, name: &str) -> bool {
        let file_name = format!("{}.lua", name.strip_suffix(".lua").unwrap_or(name));
        self.npc_scripts.contains(&file_name)
    }
}
