//! One file, loaded by the reader for its kind.

use std::sync::Arc;

use super::content::ContentFile;
use super::fact::{Fact, Unreadable};
use super::item::{self, Item, Status};
use super::reader::Reader;
use super::settings::{self, SettingsRead};
use super::translations::{self, Translation};
use super::{EnchantmentFile, Setup, catalogue, loot, lua, selection, text};
use super::{Kind, Place, Reference};
use crate::game::behaviour::READS_BROKEN_FILES_AS_EMPTY;
use crate::game::kinds::item::SKIPS_BROKEN_BUILT_INS;
use crate::game::{PluginVersion, Release, built_in};
use crate::yaml::{self, Cause, Document, Limit, Source, SyntaxError};

pub enum Content {
    Nothing,
    Lua(Box<lua::Script>),
    /// No file is loaded. It is one of [`Server::pack_parts`](super::Server::pack_parts).
    PackPart,
    Item(Box<Item>),
    Game(Box<ContentFile>),
    Settings(Box<SettingsRead>),
    Enchantment(Box<EnchantmentFile>),
    EffectSwitchedOff(&'static str),
    Translation(Box<Translation>),
}

pub struct File {
    pub place: Place,
    pub source: Source,
    pub facts: Vec<Fact>,
    pub content: Content,
    /// The names that it gives other files.
    pub references: Vec<Reference>,
    /// Where its parent, phases and mount are among those. Other bosses ask for them, and must not
    /// each search a long loot list.
    pub(super) kin: Vec<usize>,
    /// The releases of the server's range with which it may load differently.
    pub turning_points: Vec<PluginVersion>,
    /// This file keeps the whole plugin from starting.
    pub stops_plugin: bool,
}

impl File {
    pub fn load(mut place: Place, read: Result<Source, Unreadable>, setup: &Setup) -> Arc<File> {
        let (source, unreadable) = match read {
            Ok(source) => (source, None),
            Err(cause) => (Source::from_text(""), Some(cause)),
        };
        place.settle_kind(&source);
        let release = setup.release();
        let mut reader = Reader::new(&source, place.kind, &release);
        let mut stops_plugin = selection::is_forbidden_link(&place, setup.era());
        if stops_plugin {
            reader.note(Fact::SymbolicLink);
        }
        let without_content = |status| match place.kind {
            Kind::Item => Content::Item(Box::new(Item::absent(status))),
            _ => Content::Nothing,
        };
        let content = if !place.is_read_in(setup.era()) {
            reader.note(Fact::NotRead);
            without_content(Status::Ignored)
        } else if let Some(cause) = unreadable {
            reader.note(Fact::Unreadable(cause));
            without_content(Status::Unreadable)
        } else if let Some(role) = place.script_role() {
            Content::Lua(Box::new(lua::read(&place, role, &mut reader, setup)))
        } else if place.translation_format().is_some() {
            translations::load(&place, &mut reader, setup)
        } else {
            let parsed = yaml::parse(&source).and_then(|read| within_loot_limit(read, place.kind));
            text::note_encoding(&mut reader);
            stops_plugin |=
                selection::fails_startup_scan(&place, &parsed, &mut reader, setup.era());
            match parsed {
                Ok(document) => read_document(&place, document, &mut reader, setup),
                Err(error) => after_syntax_error(&place, error, &mut reader, setup),
            }
        };
        let Reader { facts, references, .. } = reader;
        stops_plugin |= facts.iter().any(settings::stops_plugin);
        let turning_points = release.into_turning_points();
        let kin = (0..references.len()).filter(|&at| references[at].is_to_kin()).collect();
        Arc::new(File {
            place,
            source,
            facts,
            content,
            references,
            kin,
            turning_points,
            stops_plugin,
        })
    }

    /// What the findings about a part of a pack point at.
    pub(super) fn for_pack_part(place: Place) -> Arc<File> {
        Arc::new(File {
            place,
            source: Source::from_text(""),
            facts: Vec::new(),
            content: Content::PackPart,
            references: Vec::new(),
            kin: Vec::new(),
            turning_points: Vec::new(),
            stops_plugin: false,
        })
    }

    pub fn is_pack_part(&self) -> bool {
        matches!(self.content, Content::PackPart)
    }

    /// The file that this one would be with other content.
    pub fn with_source(&self, source: Source, setup: &Setup) -> Arc<File> {
        if self.is_pack_part() {
            return File::for_pack_part(self.place.clone());
        }
        File::load(self.place.clone(), Ok(source), setup)
    }

    /// False where loading it again would lose what the walk, or the files beside it, settled.
    pub fn can_load_alone(&self) -> bool {
        self.unreadable().is_none() && self.item().is_none_or(|item| item.status != Status::Ignored)
    }

    /// Whether the plugin uses another item file of the same name.
    pub(super) fn is_shadowed(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::Shadowed { .. }))
    }

    pub fn item(&self) -> Option<&Item> {
        if let Content::Item(item) = &self.content { Some(item) } else { None }
    }

    pub fn as_content(&self) -> Option<&ContentFile> {
        if let Content::Game(content) = &self.content { Some(content) } else { None }
    }

    pub fn syntax_error(&self) -> Option<&SyntaxError> {
        self.facts
            .iter()
            .find_map(|fact| if let Fact::Syntax(error) = fact { Some(error) } else { None })
    }

    pub fn unreadable(&self) -> Option<&Unreadable> {
        self.facts
            .iter()
            .find_map(|fact| if let Fact::Unreadable(cause) = fact { Some(cause) } else { None })
    }

    /// Its author wrote `isEnabled: false`, so its mistakes cost nothing for now.
    pub fn is_switched_off(&self) -> bool {
        self.item().is_some_and(|item| item.status == Status::Disabled)
            || self.as_content().is_some_and(|content| !content.enabled)
    }
}

fn within_loot_limit(document: Document, kind: Kind) -> Result<Document, SyntaxError> {
    let list = loot::list_key(kind).and_then(|key| document.root.get(key));
    match list.filter(|list| list.node.as_list().is_some_and(|all| all.len() > Limit::LOOT_ENTRIES))
    {
        Some(list) => Err(SyntaxError::new(Cause::Limit(Limit::LootEntries), list.key_span)),
        None => Ok(document),
    }
}

fn read_document(
    place: &Place,
    document: Document,
    reader: &mut Reader<'_>,
    setup: &Setup,
) -> Content {
    text::note_losses(reader, &document);
    let root = &document.root;
    match place.kind {
        Kind::Item => {
            Content::Item(Box::new(match selection::archived_because(place, root, setup.era()) {
                Some(cause) => {
                    reader
                        .facts
                        .retain(|fact| matches!(fact, Fact::Overridden(_) | Fact::SymbolicLink));
                    reader.note(Fact::Archived(cause));
                    Item::absent(Status::Archived)
                }
                None => item::load(place.file_name(), &document, reader, setup),
            }))
        }
        kind if kind.is_content() => {
            Content::Game(Box::new(ContentFile::read(place, document, reader, setup)))
        }
        kind if kind.is_settings() => {
            Content::Settings(Box::new(settings::read(place, document.root, reader, setup)))
        }
        Kind::MobProperties | Kind::SkillBonus => {
            settings::check(place, root, reader, setup);
            Content::Nothing
        }
        Kind::Enchantment => catalogue::read_enchantment(place, root, reader, setup)
            .map_or(Content::Nothing, |file| Content::Enchantment(Box::new(file))),
        Kind::PotionEffect => catalogue::switched_off_effect(place, root, reader, setup)
            .map_or(Content::Nothing, Content::EffectSwitchedOff),
        _ => Content::Nothing,
    }
}

/// Whether an item file that does not parse gives the same item as an empty one.
fn counts_as_empty(place: &Place, release: &Release) -> bool {
    release.does(READS_BROKEN_FILES_AS_EMPTY)
        || (!release.does(SKIPS_BROKEN_BUILT_INS)
            && built_in::is_written(place.file_name(), release))
}

fn after_syntax_error(
    place: &Place,
    error: SyntaxError,
    reader: &mut Reader<'_>,
    setup: &Setup,
) -> Content {
    let item = match (&error.cause, error.stage) {
        _ if place.kind != Kind::Item => None,
        (Cause::Limit(_), _) => Some(Item::absent(Status::Unreadable)),
        (_, yaml::Stage::Parsing) if counts_as_empty(place, reader.release) => Some(Item {
            status: Status::Unparseable,
            ..Item::from_defaults(place.file_name(), reader.release, setup)
        }),
        _ => Some(Item::absent(Status::Unparseable)),
    };
    reader.note(Fact::Syntax(error));
    item.map_or(Content::Nothing, |item| Content::Item(Box::new(item)))
}
