//! Content packs by themselves, which have nothing but their content to tell their release.

use super::VersionSource;
use crate::game::PluginVersion;
use crate::server::item::Item;
use crate::server::{Fact, Kind, Options, Server};

/// Whether it has a route, or a key that 10.9 adds to every NPC or boss.
fn has_content_of_10_9(server: &Server) -> bool {
    let release = server.setup.release();
    server.files.iter().any(|file| {
        let has = |key| file.values(&release).is_some_and(|values| values.entry(key).is_some());
        match file.place.kind {
            Kind::Npc => has("transportRoutes"),
            Kind::Boss => has("classLoot"),
            kind => kind == Kind::Route,
        }
    })
}

/// The server loaded again for an older release, if 10.9 was only assumed and the items use the
/// older syntax, and nothing uses its own.
pub fn for_older_items(server: &Server, load: impl FnOnce(&Options) -> Server) -> Option<Server> {
    let has_fact = |server: &Server, is_it: fn(&Fact) -> bool| {
        server.files.iter().any(|file| file.facts.iter().any(is_it))
    };
    let has_item = |server: &Server, is_it: fn(&Item) -> bool| {
        server.files.iter().any(|file| file.item().is_some_and(is_it))
    };
    let has_custom_entry = |item: &Item| item.custom_entries().next().is_some();
    // The commonest signs of 10.9 show already, which saves the second load.
    if server.setup.version_source != VersionSource::Default
        || server.setup.options.version.is_some()
        || !has_fact(server, |fact| matches!(fact, Fact::OlderFormat(_)))
        || has_item(server, has_custom_entry)
        || has_item(server, Item::is_class_loot)
        || has_content_of_10_9(server)
    {
        return None;
    }
    let version = Some((PluginVersion::FOR_OLDER_PACKS, VersionSource::OlderItems));
    let older = load(&Options { version, ..server.setup.options.clone() });
    let is_newer = has_fact(&older, |fact| matches!(fact, Fact::NewerFormat(_)));
    (!is_newer && has_item(&older, has_custom_entry)).then_some(older)
}
