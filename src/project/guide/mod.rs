//! What the players' guide says: only what players may see, under the names that they know.
//!
//! Nothing here holds a location, a command or a permission, so no renderer can publish one.

mod entries;
mod model;
mod upgrades;

use std::collections::BTreeMap;

pub use model::{
    EntryId, EntryKind, Farm, GuideDrop, GuideEntry, ItemDetails, Limit, LootList, What,
};
pub use upgrades::{HEAVIEST_GOAL, PlanStep, Scrapping, Upgrades};

use super::Project;
use super::calculator::systems::SETTINGS_OF_SERVICES;
use crate::engine::is_native;
use crate::files::display_path;
use crate::game::behaviour::COLOUR_TAGS;
use crate::lint::wording::listed;
use crate::server::loot::income::{PlayerChoice, Prize};
use crate::server::{Server, Setup};

pub struct GuideRequest<'a> {
    /// There must be one.
    pub projects: &'a [Project<'a>],
}

pub struct Guide {
    pub setup: Setup,
    /// `None` for a release from before the enchanter.
    pub upgrades: Option<Upgrades>,
    pub entries: Vec<GuideEntry>,
    /// The best places to farm, best first.
    pub best_for_coins: Vec<Farm>,
    pub best_for_books: Vec<Farm>,
    /// The server's names for its own enchantments, by id.
    pub custom_enchantments: BTreeMap<String, String>,
    pub coin_name: Option<String>,
    pub has_colour_tags: bool,
    /// For the admin alone: the paths of the files that do not load.
    pub left_out: Vec<String>,
    /// By file name.
    items: BTreeMap<String, EntryId>,
}

impl Guide {
    pub fn item(&self, file_name: &str) -> Option<EntryId> {
        self.items.get(file_name).copied()
    }

    pub fn count(&self, kind: EntryKind) -> usize {
        self.entries.iter().filter(|entry| entry.kind == kind).count()
    }
}

impl GuideRequest<'_> {
    pub fn build(&self) -> Result<Guide, String> {
        const MOST_NAMED: usize = 10;
        let [project] = self.projects else {
            let requests = self.projects.iter().filter_map(|project| project.request.as_ref());
            let folders = Vec::from_iter(requests.map(|one| display_path(&one.folder.path)));
            return Err(format!(
                "a guide is for one server, but there are several EliteMobs folders: {}. Name the one that you mean",
                listed(MOST_NAMED, folders.into_iter())
            ));
        };
        let server = project.load();
        check_figures_hold(&server)?;
        let mut custom_enchantments = BTreeMap::new();
        for id in server.setup.enchantments.ids().filter(|id| !is_native(id)) {
            custom_enchantments.insert(id.to_owned(), server.enchantment_name(id));
        }
        let earnings = server.earnings(PlayerChoice::default());
        let entries = entries::Entries::of(&earnings);
        let [best_for_coins, best_for_books] =
            [Prize::Coins, Prize::Books].map(|prize| entries.best_for(prize));
        let entries::Entries { all, items, left_out, .. } = entries;
        Ok(Guide {
            upgrades: Upgrades::of(&server, project.installed_challenges(&server)),
            best_for_coins,
            best_for_books,
            entries: all,
            items,
            left_out,
            custom_enchantments,
            coin_name: server.coin_name(),
            has_colour_tags: server.setup.release().does(COLOUR_TAGS),
            setup: server.setup,
        })
    }
}

/// Refuses a server for which every figure would be a guess.
fn check_figures_hold(server: &Server) -> Result<(), String> {
    for file in &server.files {
        let (path, kind) = (file.place.display_path(), file.place.kind);
        if file.stops_plugin {
            return Err(format!(
                "{path} keeps the plugin from starting, so there is no guide; `em-items lint` says why"
            ));
        }
        let is_unread = file.syntax_error().is_some() || file.unreadable().is_some();
        if is_unread && file.place.is_in_effect && SETTINGS_OF_SERVICES.contains(&kind) {
            return Err(format!(
                "the settings in {path} cannot be read, so there is no guide; `em-items lint` says why"
            ));
        }
    }
    Ok(())
}
