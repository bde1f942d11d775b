//! `em-items rename`.

use std::path::PathBuf;

use clap::ValueHint;

use super::output::HumanOrJson;
use super::session::Session;
use super::{Exit, Outcome};
use crate::project::arguments::Purpose;
use crate::project::rename::RenameRequest;
use crate::report;
use crate::server::locate::Omission;

#[derive(clap::Args)]
#[command(
    about = "Rename an item, boss or other file, and every reference to it",
    after_help = "\
Run it with the server stopped. `em-items undo` takes a rename back.

Examples:
  em-items rename harbor_blade tide_blade
  em-items rename custombosses/ferry_warden.yml toll_warden.yml --write"
)]
pub struct Args {
    /// The file, by its path or its bare name
    #[arg(value_name = "OLD", value_hint = ValueHint::FilePath)]
    old: PathBuf,
    /// Its new name, with or without .yml
    #[arg(value_name = "NEW")]
    new: String,
    /// Change the files, rather than show a diff
    #[arg(long)]
    write: bool,
    /// How to show the result
    #[arg(long, value_enum, default_value_t)]
    format: HumanOrJson,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let request =
        RenameRequest { old: args.old.to_string_lossy().into_owned(), new: args.new.clone() };
    let folders = request.folders(session.files(), &session.choices)?;
    let mut opened = session.open(&folders, Purpose::Changing)?;
    opened.coverage.passed_over.retain(|skipped| skipped.why != Omission::Foreign);
    session.name_passed_over(&opened.coverage.passed_over);
    let rename = request.plan(session.files(), &opened.projects)?;
    let is_human = args.format == HumanOrJson::Human;
    if args.write {
        opened.check_is_settled()?;
        session.write(&rename.changes())?;
    } else if is_human && !rename.edited.is_empty() {
        session.print_patch(&rename.edits())?;
        session.console.print("\n")?;
    }
    let page = report::rename::page(&rename, args.write);
    session.show(&page, args.format.into())?;
    Ok(Exit::Fine)
}
