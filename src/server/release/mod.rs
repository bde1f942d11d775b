//! Tells which release of the plugin a server runs, and on which Minecraft.

mod challenges;
mod format;
mod jar;
mod log;
mod marks;
mod packs;
mod range;

use std::fmt;
use std::path::Path;

pub(super) use packs::for_older_items;

use super::locate::Listing;
use super::locate::signs::{PLUGIN_NAME, is_named};
use crate::files::Files;
use crate::game::{Minecraft, PluginVersion, Releases};

/// Why we take a server to run a certain release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VersionSource {
    Flag,
    Configuration,
    Log,
    Jar(String),
    /// The keys and files that each release added.
    GeneratedFiles,
    Enchantments,
    BuiltInItems,
    /// Nothing but the items shows it, and they are in the format from before 10.9.
    OlderItems,
    Default,
}

impl VersionSource {
    /// Nothing that the server installed or wrote, and nothing that the user said, proves it.
    pub fn is_assumed(&self) -> bool {
        matches!(self, VersionSource::OlderItems | VersionSource::Default)
    }
}

impl fmt::Display for VersionSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            VersionSource::Flag => f.write_str("from --elitemobs"),
            VersionSource::Configuration => f.write_str("from the configuration file"),
            VersionSource::Log => write!(f, "from {}", log::LOG),
            VersionSource::Jar(name) => write!(f, "from {name}"),
            VersionSource::GeneratedFiles => f.write_str("from the files that it generated"),
            VersionSource::Enchantments => f.write_str("from the files in enchantments/"),
            VersionSource::BuiltInItems => f.write_str("from the built-in item files"),
            VersionSource::OlderItems => {
                f.write_str("assumed from the format of the items; set it with --elitemobs")
            }
            VersionSource::Default => f.write_str("assumed; set it with --elitemobs"),
        }
    }
}

/// The releases that one source allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    pub releases: Releases,
    pub source: VersionSource,
}

impl Evidence {
    pub fn exactly(version: PluginVersion, source: VersionSource) -> Evidence {
        Evidence { releases: Releases::exactly(version), source }
    }
}

/// What a server's files show.
#[derive(Clone, Debug, Default)]
pub struct Detected {
    /// The release of the next start.
    pub release: Option<Evidence>,
    /// Weaker evidence that names other releases, as after swapping the jar.
    pub disagreeing: Option<Evidence>,
    /// With the file that says so.
    pub minecraft: Option<(Minecraft, &'static str)>,
}

/// Only a folder in `plugins/` has a server around it.
fn server_folder(plugin_folder: &Path) -> Option<&Path> {
    let plugins = plugin_folder.parent()?;
    plugins.file_name()?.eq_ignore_ascii_case("plugins").then(|| plugins.parent())?
}

impl Listing {
    /// From what the server installed or generated, never from an admin's own items.
    ///
    /// The jar's content comes first, because it runs at the next start whatever ran before. Its
    /// name comes after the log, because an update keeps the name. Generated files come last,
    /// because they outlast a downgrade.
    pub fn detect(&self, files: &dyn Files) -> Detected {
        let folder = self.plugin_folder.as_deref();
        let started = folder.and_then(server_folder).map(|server| log::last_start(files, server));
        let started = started.unwrap_or_default();
        // A jar reads no folder of another name.
        let plugins = folder.filter(|folder| is_named(folder, PLUGIN_NAME)).and_then(Path::parent);
        let jars = plugins.map(|plugins| jar::installed(files, plugins)).unwrap_or_default();
        let logged = started.plugin.map(|version| Evidence::exactly(version, VersionSource::Log));
        let by_name = jars.by_name.filter(|_| jars.by_content.is_none());
        let mut all =
            [jars.by_content, logged, by_name, self.generated(files)].into_iter().flatten();
        let release = all.next();
        let disagreeing = release
            .as_ref()
            .and_then(|best| all.find(|other| !other.releases.overlaps(best.releases)));
        Detected { release, disagreeing, minecraft: started.minecraft }
    }

    fn generated(&self, files: &dyn Files) -> Option<Evidence> {
        let folder = self.plugin_folder.as_deref();
        let by_format = (folder.and_then(|folder| format::of_enchantments(files, folder)))
            .or_else(|| format::of_built_in_items(files, self.items_folder.as_ref()?));
        // The format comes first: it decides how items are read, and marks outlast a downgrade.
        let Some(by_format) = by_format else {
            let releases = Releases::WITH_CONSUMABLES;
            return marks::has_marks_of_10_9(files, folder?)
                .then_some(Evidence { releases, source: VersionSource::GeneratedFiles });
        };
        let narrowed = folder
            .filter(|_| by_format.releases == Releases::WITH_MARKERS)
            .map(|folder| marks::releases(files, folder))
            .filter(|releases| *releases != by_format.releases)
            .map(|releases| Evidence { releases, source: VersionSource::GeneratedFiles });
        narrowed.or(Some(by_format))
    }
}
