//! Minecraft's names for creatures, particles, blocks and biomes, and Bukkit's older names for them.

use std::sync::LazyLock;

use super::table::rows;
use super::{Minecraft, effects, materials};

/// A set of names that some key takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Material,
    /// A material that fits in an inventory.
    Item,
    Block,
    Biome,
    Entity,
    /// A living entity.
    Creature,
    Particle,
    /// A particle or an item.
    Trail,
    Effect,
}

struct NameRow {
    name: &'static str,
    since: Option<Minecraft>,
    until: Option<Minecraft>,
    kind: &'static str,
}

/// Sorted by name.
fn table(text: &'static str) -> Vec<NameRow> {
    let name = |[name, since, until, kind]: [&'static str; 4]| NameRow {
        name,
        since: Minecraft::from_cell(since),
        until: Minecraft::from_cell(until),
        kind,
    };
    rows(text).map(name).collect()
}

static BLOCKS: LazyLock<Vec<NameRow>> =
    LazyLock::new(|| table(include_str!("tables/minecraft-blocks.tsv")));
static BIOMES: LazyLock<Vec<NameRow>> =
    LazyLock::new(|| table(include_str!("tables/minecraft-biomes.tsv")));
static ENTITIES: LazyLock<Vec<NameRow>> =
    LazyLock::new(|| table(include_str!("tables/minecraft-entities.tsv")));
static PARTICLES: LazyLock<Vec<NameRow>> =
    LazyLock::new(|| table(include_str!("tables/minecraft-particles.tsv")));
static EFFECTS: LazyLock<Vec<String>> =
    LazyLock::new(|| effects::all().iter().map(|effect| effect.name.to_uppercase()).collect());

impl Vocabulary {
    pub const COUNT: usize = Vocabulary::Effect as usize + 1;

    fn rows(self) -> &'static [NameRow] {
        match self {
            Vocabulary::Block => &BLOCKS,
            Vocabulary::Biome => &BIOMES,
            Vocabulary::Entity | Vocabulary::Creature => &ENTITIES,
            _ => &PARTICLES,
        }
    }

    fn takes(self, row: &NameRow, minecraft: Minecraft) -> bool {
        row.since.is_none_or(|since| since <= minecraft)
            && row.until.is_none_or(|until| minecraft < until)
            && (self != Vocabulary::Creature || row.kind == "living")
    }

    /// By today's name, in upper case.
    pub fn has(self, name: &str, minecraft: Minecraft) -> bool {
        let material = || match name {
            "CHAIN" | "CHAIN_BLOCK" | "IRON_CHAIN" => materials::renamed("CHAIN", minecraft),
            _ => materials::find(name, minecraft),
        };
        match self {
            Vocabulary::Material => material().is_some(),
            Vocabulary::Item => material().is_some_and(materials::Material::can_be_an_item),
            Vocabulary::Trail => {
                Vocabulary::Particle.has(name, minecraft) || Vocabulary::Item.has(name, minecraft)
            }
            Vocabulary::Effect => effects::find(name)
                .is_some_and(|effect| materials::added_after(effect.name, minecraft).is_none()),
            // The table of blocks ends before that of materials.
            Vocabulary::Block
                if material().is_some_and(|found| {
                    found.name.contains("CHAIN") || found.since == Some(Minecraft::NEWEST)
                }) =>
            {
                true
            }
            _ => {
                let rows = self.rows();
                let from = &rows[rows.partition_point(|row| row.name < name)..];
                from.iter().take_while(|row| row.name == name).any(|row| self.takes(row, minecraft))
            }
        }
    }

    pub fn all(self, minecraft: Minecraft) -> Vec<&'static str> {
        match self {
            Vocabulary::Material | Vocabulary::Item => {
                let is_taken = |material: &&materials::Material| {
                    material.exists_in(minecraft)
                        && (self == Vocabulary::Material || material.can_be_an_item())
                };
                materials::all().iter().filter(is_taken).map(|material| material.name).collect()
            }
            Vocabulary::Trail => {
                [Vocabulary::Particle.all(minecraft), Vocabulary::Item.all(minecraft)].concat()
            }
            Vocabulary::Effect => EFFECTS.iter().map(String::as_str).collect(),
            _ => self
                .rows()
                .iter()
                .filter(|row| self.takes(row, minecraft))
                .map(|row| row.name)
                .collect(),
        }
    }
}

/// Who translates an old Bukkit name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldNames {
    Entities,
    Particles,
    /// The plugin's own, shorter list for scripts.
    ScriptParticles,
}

impl OldNames {
    /// Today's name for an upper-case one.
    pub fn translate(self, name: &str) -> Option<&'static str> {
        static ROWS: LazyLock<Vec<[&str; 3]>> =
            LazyLock::new(|| rows(include_str!("tables/old-bukkit-names.tsv")).collect());
        let table = match self {
            OldNames::Entities => "entity",
            OldNames::Particles => "particle",
            OldNames::ScriptParticles => "script particle",
        };
        ROWS.iter()
            .find(|[known_to, old, _]| *old == name && *known_to == table)
            .map(|[.., today]| *today)
    }
}

/// From here on, the server upper-cases the names of particles and entities that a plugin looks up,
/// and translates the old ones. Before, the old names were the real ones.
pub const FIRST_TO_TRANSLATE_NAMES: Minecraft = Minecraft::new(1, 20, 5);
pub const FIRST_WITH_MORE_PARTICLE_DATA: Minecraft = Minecraft::new(1, 21, 9);

/// The particles whose data is a colour, which scripts give and trails do not.
pub const DUSTS: [&str; 2] = ["DUST", "DUST_COLOR_TRANSITION"];

/// The first Minecraft in which a particle needs data, such as a block or a colour.
pub fn needs_data_from(particle: &str) -> Option<Minecraft> {
    match particle {
        "BLOCK" | "BLOCK_CRUMBLE" | "BLOCK_MARKER" | "DUST_PILLAR" | "FALLING_DUST" | "ITEM"
        | "SCULK_CHARGE" | "SHRIEK" | "TINTED_LEAVES" | "TRAIL" | "VIBRATION" => {
            Some(Minecraft::OLDEST)
        }
        _ if DUSTS.contains(&particle) => Some(Minecraft::OLDEST),
        "ENTITY_EFFECT" => Some(FIRST_TO_TRANSLATE_NAMES),
        "DRAGON_BREATH" | "EFFECT" | "FLASH" | "INSTANT_EFFECT" => {
            Some(FIRST_WITH_MORE_PARTICLE_DATA)
        }
        _ => None,
    }
}
