//! What the calculators share: a server whose settings can be trusted, items, and output.

use std::path::{Path, PathBuf};

use super::session::{FormatArg, Session};
use super::{Exit, Outcome, Stop, values};
use crate::files::shown;
use crate::lint::{Finding, Severity};
use crate::project::Project;
use crate::project::calculator::{self, Answer, NoAnswer, Piece, Refused, UnreadableSettings};
use crate::report::{Format, Page, economy, findings};
use crate::server::item::Item;
use crate::server::locate::{Request, Scope};
use crate::server::settings::Override;
use crate::server::{Kind, Server};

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

/// Why a calculator has no page to show.
pub enum Halt {
    Refused(Refused),
    Stop(Stop),
}

impl<T: Into<NoAnswer>> From<T> for Halt {
    fn from(cause: T) -> Halt {
        match cause.into() {
            NoAnswer::Refused(reason) => Halt::Refused(reason),
            NoAnswer::Failed(cause) => Halt::Stop(cause.into()),
        }
    }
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
        let complain = |UnreadableSettings { file, findings }| {
            for finding in &findings {
                session.console.tell(&findings::one_finding(finding, session.console.err));
            }
            format!("the settings in {file} cannot be read, so there is no answer")
        };
        let found = project.check_settings(&server, needs).map_err(complain)?;
        let mut warnings = calculator::doubts(&server);
        warnings.extend(found.iter().map(findings::one_line));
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

impl Calculator<'_> {
    pub fn show(&self, mut page: Page, exit: Exit) -> Outcome {
        economy::sign(&mut page, &self.server.setup);
        page.json(serde_json::json!({"warnings": self.warnings}));
        self.session.show(&page, self.format)?;
        Ok(exit)
    }

    /// Shows the page that `build` gives. A refusal is a result too, and goes to standard output.
    pub fn answer(&self, build: impl FnOnce() -> Result<(Page, Exit), Halt>) -> Outcome {
        match build() {
            Ok((page, exit)) => self.show(page, exit),
            Err(Halt::Refused(reason)) => self.show(economy::refusal(&reason), Exit::Negative),
            Err(Halt::Stop(stop)) => Err(stop),
        }
    }

    pub fn plot(
        &self,
        path: Option<&PathBuf>,
        draw: impl FnOnce() -> Result<String, String>,
    ) -> Result<(), Halt> {
        let Some(path) = path else { return Ok(()) };
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
            return Err("--plot writes SVG, so the file's name must end in .svg".to_owned().into());
        }
        self.session.write_chart(path, draw()?).map_err(Halt::Stop)
    }

    /// An item by its path, or by its file name on this server.
    pub fn item(&self, path: &Path) -> Answer<Item> {
        let warn = |finding: &Finding| {
            self.session.console.complain(Severity::Warning, &findings::one_line(finding))
        };
        self.project.find_item(&self.server, path, warn)
    }

    pub fn item_to_enchant(&self, path: &Path) -> Answer<Piece> {
        Piece::item(shown(path), &self.item(path)?, &self.server.setup)
    }

    pub fn book(&self, path: &Path) -> Answer<Piece> {
        Piece::book(shown(path), &self.item(path)?, &self.server.setup)
    }
}
