//! What the calculators share: a server whose settings can be trusted, items, and output.

use std::path::{Path, PathBuf};

use super::session::{FormatArg, Session};
use super::{Exit, Outcome, Stop, values};
use crate::files::display_path;
use crate::lint::{Finding, Severity};
use crate::project::Project;
use crate::project::calculator::{
    self, Answer, NoAnswer, Piece, Refused, UnreadableSettings, stated,
};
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

/// The item to enchant, in place of a bare weight.
#[derive(clap::Args)]
pub struct ItemArgs {
    /// Start from a real drop of this item
    #[arg(long, value_name = "FILE", conflicts_with_all = ["enchant", "material"])]
    item: Option<PathBuf>,
    /// An enchantment on your item, such as sharpness,5; repeat it for more
    #[arg(long, value_name = "NAME,LEVEL")]
    enchant: Vec<String>,
    /// The material of that item, to check which custom enchantments fit it
    #[arg(long, requires = "enchant")]
    material: Option<String>,
}

impl ItemArgs {
    pub fn piece(&self, calculator: &Calculator<'_>) -> Answer<Option<Piece>> {
        let setup = &calculator.server.setup;
        let typed: Vec<&str> = self.enchant.iter().map(String::as_str).collect();
        match &self.item {
            Some(path) => Piece::item(display_path(path), &calculator.item(path)?, setup).map(Some),
            None if typed.is_empty() => Ok(None),
            None => Piece::stated(&typed, self.material.as_deref(), setup).map(Some),
        }
    }
}

/// Whether a book's text is no path, so that it may list enchantments.
pub fn may_be_stated(book: &str) -> bool {
    let lower = book.to_lowercase();
    !(book.contains(['/', '\\']) || lower.ends_with(".yml") || lower.ends_with(".yaml"))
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
        let load = |scope| {
            let mut project = session.project(request.clone(), scope)?;
            project.options.overrides.clone_from(&self.set);
            Outcome::Ok((project.load(), project))
        };
        let (mut server, mut project) = load(scope)?;
        // Where the server left no mark, only its items can tell the release.
        if scope < Scope::Items && server.setup.is_pack_alone() && server.setup.saw_plugin_folder {
            (server, project) = load(Scope::Items)?;
        }
        let complain = |UnreadableSettings { file, findings }| {
            for finding in &findings {
                session.console.tell(&findings::one_finding(finding, session.console.err));
            }
            format!("the settings in {file} cannot be read, so there is no answer")
        };
        let found = project.check_settings(&server, needs).map_err(complain)?;
        let mut warnings = calculator::doubts(&server);
        warnings.extend(
            calculator::doubt_about_release(&server.setup, needs == ENCHANTING).map(str::to_owned),
        );
        warnings.extend(found.iter().map(findings::one_line));
        warnings.iter().for_each(|warning| session.console.complain(Severity::Warning, warning));
        Ok(Calculator { session, format: self.output.format, project, server, warnings })
    }

    /// For the enchanter, with the item and the books that the user named.
    pub fn open_enchanter<'a>(
        &self,
        session: &'a Session,
        item: &ItemArgs,
        books: &[String],
    ) -> Outcome<Calculator<'a>> {
        let book_file = books.iter().find(|book| !may_be_stated(book)).map(Path::new);
        let has_items = item.item.is_some() || !item.enchant.is_empty() || !books.is_empty();
        let needs = if has_items { &ENCHANTING } else { &ENCHANTING[..1] };
        let mut calculator = self.open(session, item.item.as_deref().or(book_file), needs)?;
        let installed = calculator.project.installed_challenges(&calculator.server);
        calculator.server.setup.installed_challenges = installed;
        Ok(calculator)
    }
}

impl Calculator<'_> {
    fn show(&self, mut page: Page, exit: Exit) -> Outcome {
        economy::sign(&mut page, &self.server.setup);
        page.json(serde_json::json!({"warnings": self.warnings}));
        self.session.show(&page, self.format)?;
        Ok(exit)
    }

    /// Shows the page that `build` gives. A refusal is a result too, and goes to standard output.
    pub fn answer(&self, build: impl FnOnce() -> Result<(Page, Exit), Halt>) -> Outcome {
        let release = calculator::check_release(&self.server.setup).map_err(Halt::from);
        match release.and_then(|()| build()) {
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

    /// A book by its file, or by its enchantments. A single word may be either, and a file wins.
    pub fn book(&self, typed: &str) -> Answer<Piece> {
        let (path, setup) = (Path::new(typed), &self.server.setup);
        let as_file = self.item(path);
        if matches!(as_file, Err(NoAnswer::Failed(_))) && may_be_stated(typed) {
            let as_stated = Piece::stated(&[typed], None, setup);
            if as_stated.is_ok() || typed.contains(stated::SEPARATORS) || typed.contains(' ') {
                return as_stated;
            }
        }
        Piece::book(display_path(path), &as_file?, setup)
    }
}
