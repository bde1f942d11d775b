//! `em-items recovery`.

use std::path::{Path, PathBuf};

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::files::display_path;
use crate::lint::Severity;
use crate::report;
use crate::server::locate::PluginFolder;
use crate::server::recovery::{FOLDER, Records};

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

/// Where the records are. `None` for a server that never had to write one.
fn locate(session: &Session, path: Option<&Path>) -> Outcome<Option<PathBuf>> {
    let (files, start) = (session.files(), path.unwrap_or(Path::new(".")));
    let is_records =
        path.is_some_and(|path| !files.is_folder(path)) || files.absolute(start).ends_with(FOLDER);
    let folder = match path {
        None if session.choices.server.is_some() => session.choices.named_server(files)?,
        _ if is_records => return Ok(Some(start.to_owned())),
        _ if files.is_folder(&start.join(FOLDER)) => return Ok(Some(start.join(FOLDER))),
        None => Some(PluginFolder::here(files).ok_or("there is no EliteMobs folder here; name it, as in `em-items recovery plugins/EliteMobs`")?),
        Some(path) => PluginFolder::within(files, path),
    };
    Ok(folder.map_or(Some(start.to_owned()), |folder| {
        Some(folder.path.join(FOLDER)).filter(|records| files.exists(records))
    }))
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let read = |path: PathBuf| {
        Records::read(session.files(), &path)
            .map_err(|error| format!("cannot read {}: {error}", display_path(&path)))
    };
    let records = locate(session, args.path.as_deref())?.map(read).transpose()?.unwrap_or_default();
    session.show(&report::recovery::page(&records), args.output.format)?;
    if args.output.format != report::Format::Human {
        for (path, why) in &records.unreadable {
            session.console.complain(
                Severity::Warning,
                &format!("{} is not counted: {why}", display_path(path)),
            );
        }
    }
    let is_one_file = args.path.as_deref().is_some_and(|path| session.files().is_file(path));
    let has_unreadable = !records.unreadable.is_empty();
    Ok(Exit::negative_if(has_unreadable).or_failed_if(has_unreadable && is_one_file))
}
