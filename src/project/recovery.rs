//! What a server owes players, by the records in its `enchantment_recovery/`.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::Choices;
use crate::files::{Files, Form, display_path};
use crate::server::locate::{PluginFolder, read_file};
use crate::server::recovery::{FOLDER, RecoveryRecord};

pub struct RecoveryRequest {
    /// A record, the folder of records, or a folder above it. `None` is the server at hand.
    pub path: Option<PathBuf>,
}

/// The records of one server, in the order of their paths.
#[derive(Default, Serialize)]
pub struct Recovery {
    /// The coins that are safe to hand over, in all.
    pub owed_coins: u64,
    pub records: Vec<RecordFile>,
    pub unreadable: Vec<UncountedFile>,
    /// The files of writes that the server did not finish.
    pub unfinished: Vec<String>,
}

#[derive(Serialize)]
pub struct RecordFile {
    pub file: String,
    #[serde(flatten)]
    pub record: RecoveryRecord,
}

#[derive(Serialize)]
pub struct UncountedFile {
    pub file: String,
    pub reason: String,
}

impl RecoveryRequest {
    /// Reads the records. Nothing is written.
    pub fn run(&self, files: &dyn Files, choices: &Choices) -> Result<Recovery, String> {
        let Some(path) = self.locate(files, choices)? else { return Ok(Recovery::default()) };
        let paths = record_paths(files, &path)
            .map_err(|error| format!("cannot read {}: {error}", display_path(&path)))?;
        let mut recovery = Recovery::default();
        let mut first_files = FxHashMap::default();
        for path in paths {
            let file = display_path(&path);
            if path.extension().is_some_and(|ending| ending == "tmp") {
                recovery.unfinished.push(file);
                continue;
            }
            let source = read_file(files, &path).map_err(|error| error.to_string());
            let mut parsed = source.and_then(|source| RecoveryRecord::parse(&source));
            // A copy of a record would have its debt paid twice.
            if let Ok(RecoveryRecord { transaction: Some(transaction), payment, .. }) = &parsed {
                let first = first_files
                    .entry((transaction.clone(), payment.clone()))
                    .or_insert(file.clone());
                if *first != file {
                    parsed = Err(format!("it repeats the transaction in {first}"));
                }
            }
            match parsed {
                Ok(record) => {
                    recovery.owed_coins += u64::from(record.owed);
                    recovery.records.push(RecordFile { file, record });
                }
                Err(reason) => recovery.unreadable.push(UncountedFile { file, reason }),
            }
        }
        Ok(recovery)
    }

    /// Where the records are. `None` for a server that never had to write one.
    fn locate(&self, files: &dyn Files, choices: &Choices) -> Result<Option<PathBuf>, String> {
        let path = self.path.as_deref();
        let start = path.unwrap_or(Path::new("."));
        let is_records = path.is_some_and(|path| !files.is_folder(path))
            || files.absolute(start).ends_with(FOLDER);
        let server = match path {
            None if choices.server.is_some() => choices.named_server(files)?,
            _ if is_records => return Ok(Some(start.to_owned())),
            _ if files.is_folder(&start.join(FOLDER)) => return Ok(Some(start.join(FOLDER))),
            None => Some(PluginFolder::here(files).ok_or("there is no EliteMobs folder here; name it, as in `em-items recovery plugins/EliteMobs`")?),
            Some(path) => PluginFolder::within(files, path),
        };
        Ok(match server {
            Some(server) => Some(server.path.join(FOLDER)).filter(|records| files.exists(records)),
            None => Some(start.to_owned()),
        })
    }
}

/// The path itself if it is a file, else the records and unfinished writes in that folder.
fn record_paths(files: &dyn Files, path: &Path) -> std::io::Result<Vec<PathBuf>> {
    if files.entry(path)?.form != Form::Folder {
        return Ok(vec![path.to_owned()]);
    }
    let mut paths = Vec::from_iter(files.list(path)?.into_iter().map(|(name, _)| path.join(name)));
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "yml" || ending == "tmp"));
    paths.sort();
    Ok(paths)
}
