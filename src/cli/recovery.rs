//! `em-items recovery`.

use std::path::PathBuf;

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::lint::Severity;
use crate::project::recovery::{RecoveryRequest, UncountedFile};
use crate::report;

#[derive(clap::Args)]
#[command(after_help = "\
It never changes a record.

Example:
  em-items recovery plugins/EliteMobs/enchantment_recovery")]
pub struct Args {
    /// A record, the enchantment_recovery folder, or a folder above it
    path: Option<PathBuf>,
    #[command(flatten)]
    output: FormatArg,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let request = RecoveryRequest { path: args.path.clone() };
    let recovery = request.run(session.files(), &session.choices)?;
    session.show(&report::recovery::page(&recovery), args.output.format)?;
    if args.output.format != report::Format::Human {
        for UncountedFile { file, reason } in &recovery.unreadable {
            session
                .console
                .complain(Severity::Warning, &format!("{file} is not counted: {reason}"));
        }
    }
    let is_one_file = args.path.as_deref().is_some_and(|path| session.files().is_file(path));
    let has_unreadable = !recovery.unreadable.is_empty();
    Ok(Exit::negative_if(has_unreadable).or_failed_if(has_unreadable && is_one_file))
}
