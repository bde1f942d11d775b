//! The files that an answer rests on: whether settings can be trusted, and items by name.

use std::path::Path;

use super::{Answer, Refused};
use crate::files::display_path;
use crate::game::kinds::setting_key;
use crate::lint::{Finding, Severity};
use crate::project::Project;
use crate::server::item::{Item, Status};
use crate::server::locate::read_file;
use crate::server::settings::Override;
use crate::server::{File, Kind, Place, Server};

/// More from one file would bury the answer.
const MOST_FINDINGS: usize = 10;

/// A file of settings that does not parse, so that any answer would be a guess.
pub struct UnreadableSettings {
    pub file: String,
    pub findings: Vec<Finding>,
}

fn doubt_about(change: &Override, server: &Server) -> Option<String> {
    let &Override::Setting(name, value) = change else { return None };
    let key = setting_key(name)?;
    if !server.setup.releases.any(key.read) {
        return Some(format!("EliteMobs {} does not read {name}", server.setup.version));
    }
    (key.is_out_of_range(value) && value > 1.0 && value.is_finite())
        .then(|| format!("{name}={value} is above 1; for {value} percent, write {value}%"))
}

/// Overridden settings that seem mistaken, and a file that keeps the plugin from starting.
pub fn doubts(server: &Server) -> Vec<String> {
    let overrides = server.setup.options.overrides.iter();
    let stopped = server.files.iter().find(|file| file.stops_plugin).map(|file| {
        format!(
            "{} keeps the plugin from starting; `em-items lint` says why",
            file.place.display_path()
        )
    });
    overrides.filter_map(|change| doubt_about(change, server)).chain(stopped).collect()
}

impl Project<'_> {
    /// What is wrong in these kinds of settings file, apart from values that are overridden.
    pub fn check_settings(
        &self,
        server: &Server,
        kinds: &[Kind],
    ) -> Result<Vec<Finding>, UnreadableSettings> {
        let is_needed = |place: &Place| {
            place.is_in_effect && place.kind != Kind::Item && kinds.contains(&place.kind)
        };
        let is_overridden = |finding: &Finding| {
            let mut overrides = self.options.overrides.iter();
            overrides.any(|(Override::Setting(name, _) | Override::Weight(name, _))| {
                *name == finding.draft.subject
            })
        };
        let (linter, mut all) = (self.linter(server), Vec::new());
        for file in server.files.iter().filter(|file| is_needed(&file.place)) {
            let mut findings = linter.check(file);
            findings.retain(|finding| finding.severity > Severity::Note);
            if file.syntax_error().is_some() || file.unreadable().is_some() {
                return Err(UnreadableSettings {
                    file: file.place.display_path().to_string(),
                    findings,
                });
            }
            findings.retain(|finding| !is_overridden(finding));
            all.extend(findings.into_iter().take(MOST_FINDINGS));
        }
        Ok(all)
    }

    /// An item that loads, by its path or by its file name on this server. `warn` hears the errors in its file.
    pub fn find_item(&self, server: &Server, path: &Path, warn: impl Fn(&Finding)) -> Answer<Item> {
        let name = display_path(path);
        let on_server = |name: &str| {
            let found = server.item(name).or_else(|| server.item(&format!("{name}.yml")));
            found.map(|found| found.item.clone())
        };
        let item = match read_file(self.files, path) {
            Ok(source) => {
                let file = File::load(Place::of_item(path), Ok(source), &server.setup);
                let found = self.linter(server).check(&file);
                found
                    .iter()
                    .filter(|finding| finding.severity == Severity::Error)
                    .take(MOST_FINDINGS)
                    .for_each(warn);
                let file_name = path.file_name().unwrap_or_default().to_string_lossy();
                let loaded = file.item().filter(|item| item.status != Status::Archived).cloned();
                loaded
                    .or_else(|| on_server(&file_name.to_lowercase()))
                    .ok_or(format!("{name} is archived by this version"))?
            }
            Err(error) => on_server(&name).ok_or(format!("cannot read {name}: {error}"))?,
        };
        match item.status {
            Status::Loads => Ok(item),
            Status::Disabled => Err(Refused::SwitchedOff { name }.into()),
            Status::Rejected => Err(Refused::NotLoaded { name }.into()),
            _ => Err(format!("the server cannot read {name} as an item; `em-items lint` says why")
                .into()),
        }
    }
}
