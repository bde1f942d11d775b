//! `.em-items.yml`.
//!
//! It is read with our own YAML tree rather than with serde, so that a mistake gets a span.

use std::path::{Path, PathBuf};

use glob::Pattern;

use crate::files::{Files, Memory, folder_of, pattern, spelling};
use crate::game::kinds::{Key, Syntax, Type};
use crate::game::{Minecraft, PluginVersion};
use crate::lint::wording::{code, did_you_mean, one_of};
use crate::lint::{CONFIG_FILE, Draft, Levels, Linter, PatternBase, Severity, nearest, rules};
use crate::server::locate::Listing;
use crate::server::release::VersionSource;
use crate::server::{File, Options, Place, Presence, Server};
use crate::yaml::{self, Entry, Limit, Node, Source, Span};

pub const LEVELS: [&str; 4] = ["error", "warning", "note", "off"];

#[rustfmt::skip]
pub static KEYS: &[Key] = &[
    Key::new("elitemobs", Type::Text, "The plugin's version, such as 10.7.2 or 10.9, or next."),
    Key::new("minecraft", Type::Text, "The game's version, such as 1.21.4."),
    Key::new("exclude", Type::List(&Type::Text), "Files and folders that are read as context but never reported or changed."),
    Key::new("rules", Type::Special(Syntax::Unchecked), "A level for each rule that you name: error, warning, note or off."),
    Key::new("ignore", Type::Special(Syntax::Unchecked), "For each path pattern, the rules that do not apply there."),
    Key::new("extra-materials", Type::List(&Type::Text), "Material names that em-items does not know, but your server does."),
    Key::new("extra-enchantments", Type::List(&Type::Text), "Enchantment ids that other plugins provide, such as myplugin:glow."),
    Key::new("free-minecraft-models", Type::Switch, "Whether the FreeMinecraftModels plugin is installed."),
    Key::new("baseline", Type::Text, "The baseline file that lint uses without --baseline."),
];

#[derive(Clone, Debug, Default)]
pub struct Config {
    /// As the user would reach it. `None` where there is no such file.
    pub path: Option<PathBuf>,
    pub options: Options,
    pub baseline: Option<PathBuf>,
    exclude: Vec<Pattern>,
    pub levels: Levels,
}

/// The mistakes in a configuration file.
pub struct ConfigError {
    pub path: PathBuf,
    pub source: Source,
    pub mistakes: Vec<Draft>,
}

impl Config {
    /// The nearest configuration file at or above an absolute path.
    pub fn find(files: &dyn Files, start: &Path) -> Option<PathBuf> {
        let mut candidates = start.ancestors().map(|folder| folder.join(CONFIG_FILE));
        let path = candidates.find(|path| files.is_file(path))?;
        Some(path.strip_prefix(files.current_dir()).unwrap_or(&path).to_owned())
    }

    pub fn read(files: &dyn Files, path: &Path) -> Result<Config, Box<ConfigError>> {
        let fail =
            |source, mistakes| Box::new(ConfigError { path: path.to_owned(), source, mistakes });
        let bytes = files.read_regular(path, Limit::FILE_BYTES + 1).map_err(|why| {
            let mistake = Draft::new(Span::START, format!("cannot read it: {why}"));
            fail(Source::from_text(""), vec![mistake])
        })?;
        let source = decoded(&bytes);
        let Ok(document) = yaml::parse_verbatim_keys(&source) else {
            let mistakes = syntax_mistakes(path, &source);
            return Err(fail(source, mistakes));
        };
        let base = PatternBase {
            here: files.current_dir().to_owned(),
            folder: files.absolute(folder_of(path)),
            ignores_case: spelling::ignores_case(files, path),
        };
        let mut reader = ConfigReader {
            source: &source,
            config: Config {
                path: Some(path.to_owned()),
                levels: Levels { base, ..Levels::default() },
                ..Config::default()
            },
            mistakes: Vec::new(),
        };
        for pair in &document.overridden {
            let draft = Draft::new(pair.later, format!("{} is set twice", code(&pair.key)));
            reader
                .mistakes
                .push(draft.also(pair.earlier, "first set here").help("Keep one of them."));
        }
        document.root.entries.iter().for_each(|entry| reader.key(entry));
        let ConfigReader { config, mistakes, .. } = reader;
        if mistakes.is_empty() { Ok(config) } else { Err(fail(source, mistakes)) }
    }

    /// Takes the excluded files out of the selection, and returns how many there were.
    pub fn apply_exclusions(&self, listing: &mut Listing) -> usize {
        let is_excluded = |place: &&mut Place| place.selected && self.excludes(place);
        let excluded = listing.places.iter_mut().filter(is_excluded);
        excluded.map(|place| place.selected = false).count()
    }

    /// Whether a pattern under `exclude` matches this file.
    pub fn excludes(&self, place: &Place) -> bool {
        self.exclude.iter().any(|pattern| self.levels.base.matches(pattern, place))
    }

    /// The patterns under `exclude` that match nothing in these listings, nor anywhere else.
    pub fn idle_exclusions(&self, files: &dyn Files, listings: &[&Listing]) -> Vec<&str> {
        let base = &self.levels.base;
        let is_used = |pattern: &Pattern| {
            let mut places = listings.iter().flat_map(|listing| &listing.places);
            // A run may cover only one of the servers that the configuration is for.
            let is_found =
                |path: PathBuf| pattern::expand(files, &path).is_ok_and(|found| !found.is_empty());
            places.any(|place| base.matches(pattern, place))
                || is_found(base.folder.join(pattern.as_str()))
                || is_found(base.folder.join("**").join(pattern.as_str()))
        };
        self.exclude.iter().filter(|pattern| !is_used(pattern)).map(Pattern::as_str).collect()
    }
}

/// The text of one of our own files. PowerShell and Notepad mark theirs with a byte order mark.
pub(super) fn decoded(bytes: &[u8]) -> Source {
    Source::from_text(&encoding_rs::UTF_8.decode(bytes).0)
}

/// The linter's own words for why one of our own files does not parse.
pub(super) fn syntax_mistakes(path: &Path, source: &Source) -> Vec<Draft> {
    if source.is_full_of_zeros() {
        let help =
            "PowerShell's `>>` adds UTF-16 to a file. Write it again in an editor, as UTF-8.";
        return vec![
            Draft::new(Span::START, "this file has text in UTF-16 without its mark").help(help),
        ];
    }
    let place = Place::new(path.to_owned(), CONFIG_FILE.to_owned());
    let server = Server::load_here(&Memory::new("/"), &Options::default());
    let file = File::load(place, Ok(source.clone()), &server.setup);
    let findings = Linter::new(&server, Levels::unchanged()).check(&file);
    let mistakes: Vec<Draft> =
        findings.into_iter().map(|finding| finding.draft.effect("")).collect();
    if mistakes.is_empty() {
        vec![Draft::new(Span::START, "this is not valid YAML")]
    } else {
        mistakes
    }
}

struct ConfigReader<'a> {
    source: &'a Source,
    config: Config,
    mistakes: Vec<Draft>,
}

impl ConfigReader<'_> {
    /// The text as written, because YAML would make 10.10 the number 10.1 and `off` false.
    fn text(&self, node: &Node) -> String {
        node.as_str().unwrap_or(self.source.slice(node.span)).to_owned()
    }

    fn fail<T>(&mut self, span: Span, message: String, help: impl Into<String>) -> Option<T> {
        self.mistakes.push(Draft::new(span, message).label("here").help(help.into()));
        None
    }

    fn version<T: std::str::FromStr<Err = &'static str>>(&mut self, node: &Node) -> Option<T> {
        let text = self.text(node);
        text.parse().map_or_else(
            |why| {
                self.fail(
                    node.span,
                    format!("{} is not a version that em-items knows", code(&text)),
                    why,
                )
            },
            Some,
        )
    }

    /// A list, or a single value in its place.
    fn list(&mut self, node: &Node) -> Vec<(String, Span)> {
        let nodes = node.as_list().unwrap_or(std::slice::from_ref(node));
        let entry = |node: &Node| match node.survives_in_string_list() {
            true => Some((self.text(node), node.span)),
            false => self.fail(
                node.span,
                "this must be a list of names".to_owned(),
                "Write each after a dash, in quotes.",
            ),
        };
        nodes.iter().filter_map(entry).collect()
    }

    fn section<'n>(&mut self, entry: &'n Entry) -> &'n [Entry] {
        let entries = entry.node.as_map().map(|map| &map.entries[..]);
        entries
            .or_else(|| {
                self.fail(
                    entry.span(),
                    format!("{} must be a section", code(&entry.key)),
                    "Write indented `name: value` lines below it.",
                )
            })
            .unwrap_or(&[])
    }

    fn pattern(&mut self, text: &str, span: Span) -> Option<Pattern> {
        let unified = text.replace('\\', "/");
        let pattern = Pattern::new(unified.trim_start_matches("./").trim_matches('/'));
        pattern.map_or_else(
            |error| self.fail(span, format!("{} is not a valid pattern", code(text)), error.msg),
            Some,
        )
    }

    fn rule(&mut self, name: &str, span: Span) -> Option<&'static str> {
        rules::find(name).map(|rule| rule.name).or_else(|| {
            let (message, help) = rules::explain_unknown(name);
            self.fail(span, message, help)
        })
    }

    fn level(&mut self, node: &Node) -> Option<Option<Severity>> {
        let text = self.text(node);
        match Severity::ALL.into_iter().find(|level| level.name() == text) {
            None if node.as_bool() != Some(false) && text != "off" => self.fail(
                node.span,
                format!("{} is not a level", code(&text)),
                format!("Use {}.", one_of(&LEVELS)),
            ),
            level => Some(level),
        }
    }

    fn key(&mut self, entry: &Entry) {
        let node = &entry.node;
        match entry.key.as_str() {
            key if Key::find(KEYS, key).is_none() => {
                let names = Vec::from_iter(KEYS.iter().map(|key| key.name));
                let help = nearest(key, names.clone())
                    .map_or(format!("Use {}.", one_of(&names)), |near| did_you_mean(&near.name));
                self.fail::<()>(entry.key_span, format!("unknown key {}", code(key)), help);
            }
            _ if node.is_null() => {}
            "elitemobs" => {
                self.config.options.version = self
                    .version::<PluginVersion>(node)
                    .map(|own| (own, VersionSource::Configuration));
            }
            "minecraft" => self.config.options.minecraft = self.version::<Minecraft>(node),
            "exclude" => {
                self.config.exclude = self
                    .list(node)
                    .iter()
                    .filter_map(|(text, span)| self.pattern(text, *span))
                    .collect();
            }
            "rules" => {
                for rule in self.section(entry) {
                    let level = self.rule(&rule.key, rule.key_span).zip(self.level(&rule.node));
                    self.config.levels.by_rule.extend(level);
                }
            }
            "ignore" => {
                for path in self.section(entry) {
                    let names = self
                        .list(&path.node)
                        .iter()
                        .filter_map(|(name, span)| self.rule(name, *span))
                        .collect();
                    let pattern = self.pattern(&path.key, path.key_span);
                    self.config.levels.ignores.extend(pattern.map(|pattern| (pattern, names)));
                }
            }
            "extra-materials" => {
                self.config.options.extra_materials =
                    self.list(node).iter().map(|(name, _)| name.to_uppercase()).collect();
            }
            "extra-enchantments" => {
                self.config.options.extra_enchantments =
                    self.list(node).iter().map(|(id, _)| id.to_lowercase()).collect();
            }
            "free-minecraft-models" => {
                let is_installed = node.as_bool().or_else(|| {
                    self.fail(
                        node.span,
                        "this must be true or false".to_owned(),
                        "Leave the quotes out.",
                    )
                });
                self.config.options.models_plugin = is_installed
                    .map(|own| if own { Presence::Installed } else { Presence::Absent });
            }
            _ => {
                self.config.baseline =
                    Some(self.config.levels.base.folder.join(self.text(node).replace('\\', "/")))
            }
        }
    }
}
