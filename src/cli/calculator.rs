//! What the calculators share: their arguments, and how an answer is shown.

use std::path::{Path, PathBuf};

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::lint::Severity;
use crate::project::calculator::{Calculation, Context, ItemChoice, LoadError, NoFigures};
use crate::project::typed::values;
use crate::report::{Page, economy, findings};
use crate::server::Setup;
use crate::server::settings::Override;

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
    pub fn choice(&self) -> Option<ItemChoice> {
        match &self.item {
            Some(path) => Some(ItemChoice::File(path.clone())),
            None if self.enchant.is_empty() => None,
            None => Some(ItemChoice::Stated {
                enchantments: self.enchant.clone(),
                material: self.material.clone(),
            }),
        }
    }
}

impl CalculatorArgs {
    /// Answers the request, warns of any doubts, and shows the page that `present` makes of the
    /// figures. A refusal is a result too, and goes to standard output.
    pub fn run<R: Calculation>(
        &self,
        session: &Session,
        request: &R,
        present: impl FnOnce(&R::Figures, &Setup) -> Outcome<(Page, Exit)>,
    ) -> Outcome {
        let context =
            Context { files: session.files(), choices: &session.choices, overrides: &self.set };
        let answer = match request.answer(&context) {
            Ok(answer) => answer,
            Err(LoadError::Open(error)) => return Err(session.cannot_open(error)),
            Err(LoadError::UnreadableSettings { file, findings }) => {
                for finding in &findings {
                    session.console.tell(&findings::one_finding(finding, session.console.err));
                }
                return Err(economy::unreadable_settings(&file).into());
            }
        };
        for warning in economy::warnings(&answer) {
            session.console.complain(Severity::Warning, &warning);
        }
        let (mut page, exit) = match &answer.figures {
            Ok(figures) => present(figures, &answer.setup)?,
            Err(NoFigures::Refused(reason)) => (economy::refusal(reason), Exit::Negative),
            Err(NoFigures::BadRequest(cause)) => return Err(cause.into()),
        };
        economy::add_basis(&mut page, &answer);
        session.show(&page, self.output.format)?;
        Ok(exit)
    }
}

/// Draws and writes a chart, if `--plot` named a file.
pub fn plot(
    session: &Session,
    path: Option<&Path>,
    draw: impl FnOnce() -> Result<String, String>,
) -> Outcome<()> {
    let Some(path) = path else { return Ok(()) };
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Err("--plot writes SVG, so the file's name must end in .svg".into());
    }
    session.write_chart(path, draw()?)
}
