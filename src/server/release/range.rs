//! One server, seen as the other releases that it may be running.

use std::sync::Arc;

use crate::game::{PluginVersion, Release, built_in};
use crate::server::{File, Index, Kind, Server, Target, loot};

impl Server {
    /// The same folder, with the settings and the names that another release of its range has.
    ///
    /// It shares its files with this one, since a copy for each release would multiply the memory.
    /// Only those whose folder was renamed are loaded again.
    pub fn on(&self, version: PluginVersion) -> Server {
        let setup = self.setup.on(version, &self.files);
        let on_release = |file: &Arc<File>| match file.place.kind.table().former_path {
            Some((_, read))
                if file.as_content().is_some()
                    && read.holds_in(version) != read.holds_in(self.setup.version) =>
            {
                file.with_source(file.source.clone(), &setup)
            }
            _ => file.clone(),
        };
        let files: Vec<Arc<File>> = self.files.iter().map(on_release).collect();
        let index = Index::new(&files, &setup);
        Server {
            setup,
            files,
            pack_parts: self.pack_parts.clone(),
            index,
            origins: loot::Origins::new(),
            starts: self.starts,
        }
    }

    /// Lets the release note where a name in this file starts or stops leading somewhere.
    pub fn ask_about_names(&self, file: &File, release: &Release) {
        for named in &file.references {
            let kind = named.link.to;
            if let Some((_, reads_former_path)) = kind.table().former_path {
                _ = release.does(reads_former_path);
            }
            if kind == Kind::Power {
                self.setup.is_lua_power(&named.file_name(), release);
            }
            if matches!(self.index.resolve(named), Some((_, Target::File(_)))) {
                continue;
            }
            let name = named.file_name().to_ascii_lowercase();
            _ = match kind {
                Kind::Item => built_in::is_written(&name, release),
                _ => kind.writes(&name, release),
            };
        }
    }
}
