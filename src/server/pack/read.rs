//! Reads a pack's list of files, and those of them that the plugin loads.

use std::io;
use std::path::{Path, PathBuf};

use super::refusal::{JavaFault, Refusal};
use super::unzip::{self, Contents, StreamFault, Unzipped};
use super::{IMPORTS, META, is_hidden};
use crate::files::{Files, Form, WalkTrouble, display_path, folder_of};
use crate::yaml::{self, Cause, Limit, Source};

pub(super) const MOST_FILES_READ: usize = 20_000;
pub(super) const MOST_VALUES: usize = 300_000;

/// A zip or a folder for the importer, with its list of files.
#[derive(Default)]
pub struct Pack {
    /// As reached from the user's argument.
    pub path: PathBuf,
    pub(super) is_zip: bool,
    /// In a folder, only `pack.meta` has its bytes here.
    pub(super) contents: Contents,
    /// Why the importer takes nothing from this zip. The contents are then empty.
    pub(super) java_fault: Option<JavaFault>,
    /// Why the importer of an older release takes nothing from it.
    pub(super) stream_fault: Option<StreamFault>,
    /// The largest share that it uses of any limit, from 0 to 1.
    pub(super) share_of_limits: f64,
}

impl Pack {
    /// Reads a zip or a folder.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Pack, Refusal> {
        let is_zip = !files.is_folder(path);
        let empty = Pack { path: path.to_owned(), is_zip, ..Pack::default() };
        if !is_zip {
            return Ok(Pack { contents: list_folder(files, path)?, ..empty });
        }
        match unzip::unzip(&mut *files.open(path).map_err(unreadable)?) {
            Ok(Unzipped { contents, stream_fault, .. }) => {
                let share_of_limits = share_of_limits(&contents)?;
                Ok(Pack { contents, stream_fault, share_of_limits, ..empty })
            }
            // The zip is sound, so this is a verdict on the pack and no failure to read it.
            Err(Refusal::Java(fault)) => Ok(Pack { java_fault: Some(fault), ..empty }),
            Err(refusal) => Err(refusal),
        }
    }
}

fn unreadable(error: io::Error) -> Refusal {
    Refusal::Unreadable(error.to_string())
}

/// The largest share that the contents use of any limit. Fails if they are past one.
fn share_of_limits(contents: &Contents) -> Result<f64, Refusal> {
    let unpacked = || contents.values().flatten();
    if unpacked().count() > MOST_FILES_READ {
        return Err(Refusal::TooManyFiles);
    }
    // A small zip can hold many files that each stay just within the limits for one.
    let mut values = 0;
    for bytes in unpacked() {
        values += count_values(bytes);
        if values > MOST_VALUES {
            return Err(Refusal::TooManyValues);
        }
    }
    let shares = [
        (contents.len(), unzip::MOST_ENTRIES),
        (unpacked().count(), MOST_FILES_READ),
        (unpacked().map(Vec::len).sum(), unzip::MOST_BYTES),
        (values, MOST_VALUES),
    ];
    Ok(shares.iter().map(|&(used, limit)| used as f64 / limit as f64).fold(0.0, f64::max))
}

/// How many values a YAML file has. For one that does not parse, an estimate of the work it takes.
fn count_values(bytes: &[u8]) -> usize {
    let mut count = 0;
    match yaml::parse(&Source::new(bytes.to_vec())) {
        Ok(document) => {
            for entry in &document.root.entries {
                entry.node.walk(&mut |_| count += 1);
            }
            count
        }
        Err(error)
            if matches!(error.cause, Cause::Limit(Limit::Values | Limit::AliasExpansion)) =>
        {
            MOST_VALUES / 2
        }
        Err(_) => bytes.len() / 16,
    }
}

/// Lists a pack's folder. Hidden names at the top, such as `.git`, are no part of the pack
/// until the importer sees them, and what lies below them never matters.
fn list_folder(files: &dyn Files, folder: &Path) -> Result<Contents, Refusal> {
    let inside = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let is_visible = |path: &Path| !inside(path).iter().next().is_some_and(is_hidden);
    let mut contents = Contents::new();
    for found in files.walk(folder, is_visible) {
        if let Some(WalkTrouble::Failed(why)) = found.trouble {
            return Err(Refusal::Unreadable(format!("{}: {why}", display_path(&found.path))));
        }
        if found.entry.form == Form::File && is_visible(&found.path) {
            let name = display_path(&inside(&found.path));
            let meta = name.eq_ignore_ascii_case(META).then(|| files.read(&found.path, 1024));
            contents.insert(name, meta.transpose().map_err(unreadable)?);
        }
    }
    if folder_of(&files.absolute(folder)).ends_with(IMPORTS) {
        let hidden = files.names_in(folder).into_iter().filter(|name| is_hidden(name.as_ref()));
        contents.extend(hidden.map(|name| (name, None)));
    }
    Ok(contents)
}
