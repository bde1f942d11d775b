//! What the calculators share: a server whose settings can be trusted, items, and output.

use std::path::{Path, PathBuf};

use super::session::{FormatArg, Session};
use super::{Exit, Outcome, Stop, values};
use crate::engine::WeightRange;
use crate::files::shown;
use crate::game::kinds::setting_key;
use crate::lint::Severity;
use crate::project::Project;
use crate::report::economy::{self, odds::Subject};
use crate::report::{Format, Page, findings};
use crate::server::item::{Item, Status};
use crate::server::locate::{Request, Scope, read_file};
use crate::server::settings::Override;
use crate::server::{File, Kind, Place, Server};

pub const SPECIAL_ITEMS: Kind = Kind::SpecialItems;
/// What the weight of an item and the checks on a book depend on.
const ENCHANTING: [Kind; 3] = [SPECIAL_ITEMS, Kind::ItemSettings, Kind::Enchantment];

#[derive(clap::Args)]
pub struct CalculatorArgs {
    /// Try another value for one of the plugin's settings; repeat it for more
    #[arg(long, value_name = "KEY=VALUE", value_parser = values::setting_override)]
    set: Vec<Override>,
    #[command(flatten)]
    output: FormatArg,
}

pub struct Calculator<'a> {
    session: &'a Session,
    format: Format,
    project: Project<'a>,
    pub server: Server,
    warnings: Vec<String>,
}

impl CalculatorArgs {
    /// `needs` names the files whose settings the result rests on.
    pub fn open<'a>(
        &self,
        session: &'a Session,
        near: Option<&Path>,
        needs: &[Kind],
    ) -> Outcome<Calculator<'a>> {
        let scope = if needs == [SPECIAL_ITEMS] { Scope::Enchanter } else { Scope::Items };
        let request = near.map(|path| Request::around_file(session.files(), path));
        let mut project = session.project(request, scope)?;
        project.options.overrides.clone_from(&self.set);
        let server = project.load();
        let linter = project.linter(&server);
        let mut warnings: Vec<String> =
            self.set.iter().filter_map(|change| doubt_about(change, &server)).collect();
        warnings.extend(server.files.iter().find(|file| file.stops_plugin).map(|file| {
            format!(
                "{} keeps the plugin from starting; `em-items lint` says why",
                file.place.shown()
            )
        }));
        let is_needed = |file: &&std::sync::Arc<File>| {
            file.place.is_in_effect
                && file.place.kind != Kind::Item
                && needs.contains(&file.place.kind)
        };
        for file in server.files.iter().filter(is_needed) {
            let mut found = linter.check(file);
            found.retain(|finding| finding.severity > Severity::Note);
            if file.syntax_error().is_some() || file.unreadable().is_some() {
                found.iter().for_each(|finding| {
                    session.console.tell(&findings::one_finding(finding, session.console.err))
                });
                return Err(format!(
                    "the settings in {} cannot be read, so there is no answer",
                    file.place.shown()
                )
                .into());
            }
            let is_replaced = |subject: &str| {
                self.set.iter().any(|(Override::Setting(name, _) | Override::Weight(name, _))| {
                    *name == subject
                })
            };
            warnings.extend(
                found
                    .iter()
                    .filter(|finding| !is_replaced(&finding.draft.subject))
                    .take(10)
                    .map(findings::one_line),
            );
        }
        warnings.iter().for_each(|warning| session.console.complain(Severity::Warning, warning));
        Ok(Calculator { session, format: self.output.format, project, server, warnings })
    }

    /// For the enchanter, with or without item files.
    pub fn open_enchanter<'a>(
        &self,
        session: &'a Session,
        file: Option<&Path>,
    ) -> Outcome<Calculator<'a>> {
        let needs = if file.is_some() { &ENCHANTING } else { &ENCHANTING[..1] };
        let mut calculator = self.open(session, file, needs)?;
        calculator.server.setup.installed_challenges = calculator.project.installed_challenges();
        Ok(calculator)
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

impl Calculator<'_> {
    pub fn show(&self, mut page: Page, exit: Exit) -> Outcome {
        economy::sign(&mut page, &self.server.setup);
        page.json(serde_json::json!({"warnings": self.warnings}));
        self.session.show(&page, self.format)?;
        Ok(exit)
    }

    /// Shows the page that `build` gives. A refusal is a result too, and goes to standard output.
    pub fn answer(&self, build: impl FnOnce() -> Outcome<(Page, Exit)>) -> Outcome {
        match build() {
            Ok((page, exit)) => self.show(page, exit),
            Err(Stop::Refusal(reason)) => self.show(economy::refusal(&reason), Exit::Negative),
            Err(failure) => Err(failure),
        }
    }

    pub fn plot(
        &self,
        path: Option<&PathBuf>,
        draw: impl FnOnce() -> Result<String, String>,
    ) -> Outcome<()> {
        let Some(path) = path else { return Ok(()) };
        if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case("svg")) {
            return Err("--plot writes SVG, so the file's name must end in .svg".into());
        }
        self.session.write_chart(path, draw()?)
    }

    /// An item by its path, or by its file name on this server.
    pub fn item(&self, path: &Path) -> Outcome<Item> {
        let (name, server) = (shown(path), &self.server);
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let on_server = |name: &str| {
            server
                .item(name)
                .or_else(|| server.item(&format!("{name}.yml")))
                .map(|found| found.item.clone())
        };
        let item = match read_file(self.project.files, path) {
            Ok(source) => {
                let file = File::load(Place::of_item(path), Ok(source), &server.setup);
                let found = self.project.linter(server).check(&file);
                let errors =
                    found.iter().filter(|finding| finding.severity == Severity::Error).take(10);
                errors.for_each(|finding| {
                    self.session.console.complain(Severity::Warning, &findings::one_line(finding))
                });
                let own = file.item().filter(|item| item.status != Status::Archived).cloned();
                own.or_else(|| on_server(&file_name.to_lowercase()))
                    .ok_or(format!("{name} is archived by this version"))?
            }
            Err(error) => on_server(&name).ok_or(format!("cannot read {name}: {error}"))?,
        };
        match item.status {
            Status::Loads => Ok(item),
            Status::Disabled => {
                Err(Stop::Refusal(format!("{name} is switched off, so the item does not exist")))
            }
            Status::Rejected => Err(Stop::Refusal(format!(
                "the server does not load {name}; `em-items lint` says why"
            ))),
            _ => Err(format!("the server cannot read {name} as an item; `em-items lint` says why")
                .into()),
        }
    }

    /// An item that the enchanter takes into its book slot.
    pub fn book(&self, path: &Path) -> Outcome<Item> {
        let book = self.item(path)?;
        let needs = if self.server.era().uses_markers() {
            "the entry ENCHANTED_SOURCE,1"
        } else {
            "the material ENCHANTED_BOOK"
        };
        if !book.is_book(self.server.era()) {
            return Err(Stop::Refusal(format!(
                "{} is not a book to the enchanter; it needs {needs}",
                shown(path)
            )));
        }
        self.drop_weight(&book, path)?;
        Ok(book)
    }

    fn drop_weight(&self, item: &Item, path: &Path) -> Result<WeightRange, String> {
        item.drop_weight_range(&self.server.setup).ok_or_else(|| {
            let why = match item.enchantments {
                Some(_) => "its drops get random enchantments",
                None => "the plugin fills in its enchantments",
            };
            let name = shown(path);
            format!("the weight of {name} does not follow from its file, since {why}; give a number instead")
        })
    }

    /// An item with the weight of its drops, and what comes of putting the book on it.
    pub fn subject(&self, path: &Path, book: Option<&Path>) -> Outcome<Subject> {
        let (item, setup) = (self.item(path)?, &self.server.setup);
        let weight = self.drop_weight(&item, path)?;
        let pair = |path: &Path| -> Outcome<_> {
            let book = self.book(path)?;
            Ok((
                shown(path),
                setup.enchantments.pair(
                    item.target(),
                    (&item.listed(), item.is_scalable()),
                    (&book.listed(), book.is_scalable()),
                ),
            ))
        };
        Ok(Subject {
            file: shown(path),
            weight,
            book: book.map(pair).transpose()?,
            breach: item.breach(setup),
            item,
        })
    }
}
