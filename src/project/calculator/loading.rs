//! Loads what an answer rests on: a server whose settings can be trusted, and the items that were named.

use std::path::Path;

use super::{Answer, Context, LoadError, NoFigures, Refused, check_release};
use crate::files::display_path;
use crate::game::behaviour::{ENCHANTER, ENCHANTMENT_CAPS};
use crate::game::kinds::setting_key;
use crate::lint::{Finding, Severity};
use crate::project::{Project, lookup};
use crate::server::item::{Item, Status};
use crate::server::locate::{Request, Scope, read_file};
use crate::server::settings::Override;
use crate::server::{File, Kind, Place, Server};

/// More from one file would bury the answer.
const MOST_FINDINGS: usize = 10;

/// A loaded server, and the findings on the files that were used so far.
pub(super) struct Calculator<'a> {
    project: Project<'a>,
    pub server: Server,
    findings: Vec<Finding>,
    /// Warnings about what the user asked for.
    pub doubts: Vec<String>,
}

/// An item that the user named.
pub(super) struct NamedItem {
    /// As typed, or its file name if its name in the game was typed.
    pub name: String,
    pub file_name: String,
    pub item: Item,
}

impl Context<'_> {
    /// Loads the server, checks the kinds of file that the calculation `needs`, and runs it.
    /// A file that the user named, `near`, shows which server is meant.
    pub(super) fn calculate<T>(
        &self,
        near: Option<&Path>,
        needs: &[Kind],
        calculate: impl FnOnce(&mut Calculator<'_>) -> Result<T, NoFigures>,
    ) -> Result<Answer<T>, LoadError> {
        let scope = match needs {
            [Kind::SpecialItems] => Scope::Enchanter,
            _ if needs.contains(&Kind::Boss) => Scope::Everything,
            _ => Scope::Items,
        };
        let mut calculator = self.load(near, scope)?;
        // Where the server left no mark, only its items can tell the release.
        let setup = &calculator.server.setup;
        if scope < Scope::Items && setup.is_pack_alone() && setup.saw_plugin_folder {
            calculator = self.load(near, Scope::Items)?;
        }
        calculator.check_settings(needs)?;
        let figures = match check_release(&calculator.server.setup) {
            Ok(()) => calculate(&mut calculator),
            Err(refused) => Err(refused.into()),
        };
        let Calculator { server, findings, mut doubts, .. } = calculator;
        doubts.extend(doubts_about_server(&server, needs));
        Ok(Answer { doubts, setup: server.setup, findings, figures })
    }

    fn load(&self, near: Option<&Path>, scope: Scope) -> Result<Calculator<'_>, LoadError> {
        let request = near.map(|path| Request::around_file(self.files, path));
        let mut project =
            Project::open(self.files, request, scope, self.choices).map_err(LoadError::Open)?;
        project.options.overrides = self.overrides.to_vec();
        Ok(Calculator { server: project.load(), project, findings: Vec::new(), doubts: Vec::new() })
    }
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

/// Overrides that seem mistaken, a plugin that does not start, and releases that differ too much.
fn doubts_about_server(server: &Server, needs: &[Kind]) -> Vec<String> {
    let overrides = server.setup.options.overrides.iter();
    let mut doubts = Vec::from_iter(overrides.filter_map(|change| doubt_about(change, server)));
    if let Some(file) = server.files.iter().find(|file| file.stops_plugin) {
        let path = file.place.display_path();
        doubts.push(format!("{path} keeps the plugin from starting; `em-items lint` says why"));
    }
    let releases = server.setup.releases;
    let is_mixed = |behaviour| releases.any(behaviour) && !releases.all(behaviour);
    if is_mixed(ENCHANTER) {
        doubts.push("this server may be older than EliteMobs 8.4.0, where this system does not exist; name its release with --elitemobs".to_owned());
    } else if needs.contains(&Kind::Enchantment) && is_mixed(ENCHANTMENT_CAPS) {
        doubts.push("this server may be on either side of EliteMobs 8.6.0, which brought caps and leaves switched-off enchantments off; name its release with --elitemobs".to_owned());
    }
    doubts
}

impl Calculator<'_> {
    /// Notes what is wrong in these kinds of settings file, apart from values that are overridden.
    fn check_settings(&mut self, kinds: &[Kind]) -> Result<(), LoadError> {
        let is_needed = |place: &Place| {
            place.is_in_effect
                && !matches!(place.kind, Kind::Item | Kind::Boss)
                && kinds.contains(&place.kind)
        };
        let is_overridden = |finding: &Finding| {
            let mut overrides = self.project.options.overrides.iter();
            overrides.any(|(Override::Setting(name, _) | Override::Weight(name, _))| {
                *name == finding.draft.subject
            })
        };
        let linter = self.project.linter(&self.server);
        for file in self.server.files.iter().filter(|file| is_needed(&file.place)) {
            let mut findings = linter.check(file);
            findings.retain(|finding| finding.severity > Severity::Note);
            if file.syntax_error().is_some() || file.unreadable().is_some() {
                let file = file.place.display_path();
                return Err(LoadError::UnreadableSettings { file, findings });
            }
            findings.retain(|finding| !is_overridden(finding));
            self.findings.extend(findings.into_iter().take(MOST_FINDINGS));
        }
        Ok(())
    }

    /// How many enchantment challenges can come up. `None` where the folder cannot tell.
    pub fn installed_challenges(&self) -> Option<usize> {
        self.project.installed_challenges(&self.server)
    }

    /// Whether this is the path of a file, or the file name of an item.
    pub fn has_item_file(&self, typed: &str) -> bool {
        self.project.files.is_file(Path::new(typed))
            || !lookup::by_name(std::slice::from_ref(&self.server), &[Kind::Item], typed).is_empty()
    }

    /// An item that loads, by its path, its file name or its name in the game.
    pub fn item(&mut self, path: &Path) -> Result<NamedItem, NoFigures> {
        let name = display_path(path);
        let (file_name, item) = match lookup::is_path(self.project.files, path) {
            true => self.item_in_file(path)?,
            false => self.item_named(&name)?,
        };
        let name = if self.has_item_file(&name) { name } else { file_name.clone() };
        match item.status {
            Status::Loads => Ok(NamedItem { name, file_name, item }),
            Status::Disabled => Err(Refused::SwitchedOff { name }.into()),
            Status::Rejected => Err(Refused::NotLoaded { name }.into()),
            _ => Err(format!("the server cannot read {name} as an item; `em-items lint` says why")
                .into()),
        }
    }

    /// Loads an item's file, and notes its errors. The item comes with its file name.
    fn item_in_file(&mut self, path: &Path) -> Result<(String, Item), String> {
        let (name, server) = (display_path(path), &self.server);
        let source = match read_file(self.project.files, path) {
            Ok(source) => source,
            // A pack's folder may have the name of one of its items.
            Err(error) => {
                return self.item_named(&name).or(Err(format!("cannot read {name}: {error}")));
            }
        };
        let file = File::load(Place::of_item(path), Ok(source), &server.setup);
        let mut errors = self.project.linter(server).check(&file);
        errors.retain(|finding| finding.severity == Severity::Error);
        self.findings.extend(errors.into_iter().take(MOST_FINDINGS));
        // The plugin writes its own item again in place of a file that it archives.
        let built_in = || Some(server.item(&file.place.file_name().to_lowercase())?.item);
        let item = file.item().filter(|item| item.status != Status::Archived).or_else(built_in);
        let item = item.ok_or(format!("{name} is archived by this version"))?;
        Ok((file.place.file_name().to_owned(), item.clone()))
    }

    fn item_named(&self, typed: &str) -> Result<(String, Item), String> {
        let servers = std::slice::from_ref(&self.server);
        let found = lookup::by_any_name(servers, &[Kind::Item], typed);
        let unknown = || lookup::unknown(servers, &[Kind::Item], typed);
        let name = found.first().ok_or_else(unknown)?.name;
        if found.iter().any(|other| other.name != name) {
            let names = lookup::choices(found.iter().map(|found| found.name));
            return Err(format!("{typed} may be {names}; type one of them exactly"));
        }
        let used = self.server.item(name).or_else(|| self.server.item(&name.to_lowercase()));
        let used = used
            .ok_or_else(|| format!("the server does not use {name}; `em-items lint` says why"))?;
        Ok((name.to_owned(), used.item.clone()))
    }
}
