//! Reports and charts that go to a file. They can be made again, so the journal leaves them out.

use std::io::ErrorKind;
use std::path::Path;

use super::Session;
use super::writing::cause_of;
use crate::cli::Outcome;
use crate::files::{Change, Changes, shown, steps};
use crate::host::write;
use crate::report::chart;

impl Session {
    /// Makes a chart's file, or replaces a chart that em-items drew.
    pub fn write_chart(&self, path: &Path, svg: String) -> Outcome<()> {
        let before = self.content_to_replace(path)?;
        let is_chart = |bytes: &Vec<u8>| bytes.starts_with(chart::MARK.as_bytes());
        if !before.as_ref().is_none_or(is_chart) {
            let name = shown(path);
            return Err(format!(
                "{name} exists, and is not a chart that em-items drew. It was not overwritten; choose another name"
            )
            .into());
        }
        let done = match before {
            Some(_) => format!("Wrote {}, in place of the earlier chart.", shown(path)),
            None => format!("Wrote {}.", shown(path)),
        };
        self.put(path, Change::put(before, svg))?;
        self.console.tell(&self.console.err.wrapped(&done, "", ""));
        Ok(())
    }

    /// `None` for a file that does not exist.
    fn content_to_replace(&self, path: &Path) -> Outcome<Option<Vec<u8>>> {
        match self.files().read_regular(path, usize::MAX) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("cannot write {}: {error}", shown(path)).into()),
        }
    }

    fn put(&self, path: &Path, change: Change) -> Outcome<()> {
        let steps = steps::plan(self.files(), &Changes::from([(path.to_owned(), change)]));
        let taken = steps.iter().try_for_each(|step| write::take(step).map(drop));
        taken.map_err(|why| format!("cannot write {}: {}", shown(path), cause_of(&why)).into())
    }
}
