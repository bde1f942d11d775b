//! The ways to get an item that no loot table spells out.

use serde::Serialize;

use crate::game::built_in;
use crate::server::Server;
use crate::server::item::Item;

/// The names in JSON are promised to users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum GeneralSource {
    Shop,
    RandomDrops,
    ClassLoot,
    SpecialLoot,
    Scrapper,
}

impl Server {
    pub fn general_sources(&self, file_name: &str, item: &Item) -> Vec<GeneralSource> {
        let era = self.era();
        let ways = [
            (item.is_sold(), GeneralSource::Shop),
            (item.drops_at_random(era), GeneralSource::RandomDrops),
            (item.is_class_loot(), GeneralSource::ClassLoot),
            (self.setup.settings.drops_as_special_loot(file_name), GeneralSource::SpecialLoot),
            (built_in::scrap_tier(file_name).is_some() && era.has_scrap(), GeneralSource::Scrapper),
        ];
        let exists = item.exists && self.starts;
        ways.into_iter().filter(|(applies, _)| *applies && exists).map(|(_, way)| way).collect()
    }
}
