//! The texts that players see: from the translation where that wins, and else from the file.
//!
//! `None` stands for a text that the files do not give, such as that of a built-in item whose file
//! is absent. We hold none of the plugin's own texts.

use super::{Wording, key_prefix};
use crate::game::behaviour::COLOUR_TAGS;
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::game::{Release, enchantments, formatting};
use crate::server::{File, Kind, Server};
use crate::yaml;

/// Each stands for a boss's level in a coloured frame, after which the text is white.
const LEVEL_BADGES: [&str; 5] =
    ["$normalLevel", "$minibossLevel", "$bossLevel", "$reinforcementLevel", "$eventBossLevel"];

/// The key that holds the name of a file of this kind.
pub fn name_key(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Item | Kind::Boss | Kind::Quest | Kind::Npc | Kind::Package => Some("name"),
        Kind::Arena => Some("arenaName"),
        _ => None,
    }
}

/// The key that holds its lore.
pub fn lore_key(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Item => Some("lore"),
        Kind::Quest => Some("questLore"),
        _ => None,
    }
}

/// An item or a content file, which need not be on disk.
#[derive(Clone, Copy)]
struct Named<'a> {
    kind: Kind,
    file_name: &'a str,
    file: Option<&'a File>,
}

impl<'a> Named<'a> {
    fn of(file: &'a File) -> Named<'a> {
        let written = file.place.file_name();
        let file_name = file.item().map_or(written, |item| item.id(written));
        Named { kind: file.place.kind, file_name, file: Some(file) }
    }
}

impl Server {
    /// The name of an item, boss, quest, NPC, arena or package, with its colour codes.
    /// A boss's level badge is taken out, and its `$level` is filled in.
    pub fn game_name(&self, file: &File) -> Option<String> {
        self.name(Named::of(file))
    }

    /// The same by the exact file name, so also for a built-in one whose file is absent.
    pub fn game_name_of(&self, kind: Kind, file_name: &str) -> Option<String> {
        self.name(self.named(kind, file_name))
    }

    /// The [name](Self::game_name) without colours. `None` also if no letter is left.
    pub fn plain_name(&self, file: &File) -> Option<String> {
        Some(self.plain(&self.game_name(file)?)).filter(|name| !name.is_empty())
    }

    /// The same by the exact file name.
    pub fn plain_name_of(&self, kind: Kind, file_name: &str) -> Option<String> {
        Some(self.plain(&self.game_name_of(kind, file_name)?)).filter(|name| !name.is_empty())
    }

    /// The lore of an item or a quest, with its colour codes.
    pub fn game_lore(&self, file: &File) -> Option<Vec<String>> {
        self.lore(Named::of(file))
    }

    /// The same by the exact file name.
    pub fn game_lore_of(&self, kind: Kind, file_name: &str) -> Option<Vec<String>> {
        self.lore(self.named(kind, file_name))
    }

    /// A text without the codes that this release reads as colours, and without outer blanks.
    pub fn plain(&self, text: &str) -> String {
        let painted = formatting::paint_with(text, self.setup.release().does(COLOUR_TAGS));
        String::from_iter(painted.into_iter().map(|(letter, _)| letter)).trim().to_owned()
    }

    /// The plain name of an enchantment by its id. The game itself names those of Minecraft.
    pub fn enchantment_name(&self, id: &str) -> String {
        let own = id.strip_prefix(enchantments::OWN_PREFIX).and_then(|stem| {
            let (file_name, release) = (format!("{stem}.yml"), self.setup.release());
            // Nothing shows that the definitions of 10.9 go through the translation.
            let translated = self.translated_line(&file_name, "name", &release);
            translated.filter(|_| !release.does(ENCHANTMENT_DEFINITIONS)).or_else(|| {
                let mut files = self.files_in(Kind::Enchantment.path());
                written_line(files.find(|file| file.place.file_name() == file_name)?, "name")
            })
        });
        let plain = own.map(|name| self.plain(&name)).filter(|name| !name.is_empty());
        plain.unwrap_or_else(|| enchantments::display_name(id))
    }

    /// What the server calls its coins, without colours.
    pub fn coin_name(&self) -> Option<String> {
        const KEY: &str = "currencyName";
        let (path, release) = (Kind::Economy.path(), self.setup.release());
        let written =
            || Some(self.setup.settings.value(Kind::Economy.table(), KEY)?.as_text()?.to_owned());
        let name = self.translated_line(path, KEY, &release).or_else(written)?;
        Some(self.plain(&name)).filter(|name| !name.is_empty())
    }

    fn named<'a>(&'a self, kind: Kind, file_name: &'a str) -> Named<'a> {
        let id = self.index.find(kind, file_name).and_then(|target| target.file());
        Named { kind, file_name, file: id.map(|id| &*self.files[id]) }
    }

    /// What the translation in use says for a key of a file.
    pub fn translated(&self, file_name: &str, key: &str, release: &Release) -> Option<Wording> {
        let (_, translation) = self.translation(release)?;
        Some(translation.text(&key_prefix(file_name), key)?.shown)
    }

    /// Rows with an index give no single text, so then the file's own counts.
    fn translated_line(&self, file_name: &str, key: &str, release: &Release) -> Option<String> {
        match self.translated(file_name, key, release)? {
            Wording::Line(line) => Some(line),
            Wording::Lines(_) => None,
        }
    }

    fn name(&self, named: Named<'_>) -> Option<String> {
        let (key, release) = (name_key(named.kind)?, self.setup.release());
        let inherited = |key| Some(self.inherited(named.file?, key, &release)?.text(key)?.into());
        let name = self.translated_line(named.file_name, key, &release).or_else(|| {
            named.file?.item().map_or_else(|| inherited(key), |item| item.name.clone())
        })?;
        if named.kind != Kind::Boss {
            return Some(name);
        }
        let level = inherited("level").filter(|level| level.parse::<u32>().is_ok());
        Some(without_badges(&name).replace("$level", level.as_deref().unwrap_or("?")))
    }

    fn lore(&self, named: Named<'_>) -> Option<Vec<String>> {
        let (key, release) = (lore_key(named.kind)?, self.setup.release());
        if let Some(Wording::Lines(lines)) = self.translated(named.file_name, key, &release) {
            return Some(lines);
        }
        let file = named.file?;
        if let Some(item) = file.item() {
            return item.lore.clone();
        }
        let values = file.values(&release)?;
        let is_known = values.entry(key).is_some() || !file.as_content()?.is_built_in;
        is_known.then(|| values.texts(key).map(|line| line.to_text().into_owned()).collect())
    }
}

fn written_line(file: &File, key: &str) -> Option<String> {
    Some(yaml::parse(&file.source).ok()?.root.get(key)?.node.to_text().into_owned())
}

/// A boss's name without its level badges and the blank after each.
fn without_badges(name: &str) -> String {
    let mut name = name.to_owned();
    for badge in LEVEL_BADGES {
        let mut parts = name.split(badge);
        let mut kept = parts.next().unwrap_or("").to_owned();
        for part in parts {
            if !kept.is_empty() && !part.is_empty() {
                kept += "&f";
            }
            kept += part.strip_prefix(' ').unwrap_or(part);
        }
        name = kept;
    }
    name.trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Memory;
    use crate::game::PluginVersion;
    use crate::server::Options;

    #[test]
    fn every_kind_has_its_name_without_level_badges() {
        let mut files = Memory::new("/server");
        for (path, text) in [
            ("config.yml", "language: german"),
            ("EconomySettings.yml", "currencyName: '&6Taler'"),
            ("custombosses/elder.yml", "name: '$bossLevel &cElder'"),
            ("custombosses/heir.yml", "extends: elder"),
            ("custombosses/rat.yml", "name: Rat\nlevel: 7"),
            ("customarenas/pit.yml", "arenaName: '&aPit'"),
            ("customquests/hunt.yml", "questLore: [Go]"),
            ("enchantments/drilling.yml", "name: '&bBohren'"),
            ("translations/german.csv", "key,en,de\nrat.name,Rat,&7Ratte [$level] $normalLevel"),
        ] {
            files.add(path, text);
        }
        let server = Server::load_here(&files, &Options::for_release(PluginVersion::CURRENT));
        assert_eq!(server.game_name_of(Kind::Boss, "heir.yml").unwrap(), "&cElder");
        assert_eq!(server.plain_name_of(Kind::Boss, "rat.yml").unwrap(), "Ratte [7]");
        assert_eq!(server.plain_name_of(Kind::Arena, "pit.yml").unwrap(), "Pit");
        assert_eq!(server.game_name_of(Kind::Quest, "hunt.yml"), None);
        assert_eq!(server.game_lore_of(Kind::Quest, "hunt.yml").unwrap(), ["Go"]);
        assert_eq!(server.enchantment_name("elitemobs:drilling"), "Bohren");
        assert_eq!(server.enchantment_name("minecraft:fire_aspect"), "Fire Aspect");
        assert_eq!(server.coin_name().unwrap(), "Taler");
    }
}
