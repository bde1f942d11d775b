//! Reports and charts that go to a file. They can be made again, so the journal leaves them out.

use std::io::ErrorKind;
use std::path::Path;

use super::Session;
use super::writing::cause_of;
use crate::cli::Outcome;
use crate::files::{Change, Changes, display_path, folder_of, steps};
use crate::host::write;
use crate::project::baseline::Baseline;
use crate::report::chart;
use crate::server::locate::PluginFolder;
use crate::server::locate::signs::is_named;

/// No report is such a file, and a server has many.
const NO_REPORTS: [&str; 8] = ["yml", "yaml", "lua", "jar", "zip", "properties", "dat", "db"];

const SERVERS_OWN: [&str; 6] = [
    "ops.json",
    "whitelist.json",
    "banned-ips.json",
    "banned-players.json",
    "usercache.json",
    "eula.txt",
];

impl Session {
    /// Refuses an `--output` that cannot be written or would cost a file, before the command runs.
    pub fn check_output_file(&self) -> Outcome<()> {
        let (files, Some(path)) = (self.files(), &self.output_file) else { return Ok(()) };
        let (name, folder) = (display_path(path), folder_of(path));
        if !files.is_folder(folder) {
            return Err(format!(
                "cannot write {name}: the folder {} does not exist",
                display_path(folder)
            )
            .into());
        }
        let has_ending =
            |ending: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        let is_baseline = || has_ending(&"json") && Baseline::to_update(files, path).is_ok();
        let would_do_harm = match self.content_to_replace(path)? {
            Some(_) => {
                NO_REPORTS.iter().any(has_ending)
                    || SERVERS_OWN.iter().any(|name| is_named(path, name))
                    || is_baseline()
            }
            None => has_ending(&"yml") && PluginFolder::around(files, folder).is_some(),
        };
        match would_do_harm {
            true => Err(format!("--output does not write {name}, which is no name for a report; choose another, such as report.txt").into()),
            false => Ok(()),
        }
    }

    /// Writes what was printed to the file of `--output`. After a failure with nothing to show, an
    /// earlier report is emptied, so that nobody takes it for this run's.
    pub fn write_output_file(&self, has_failed: bool) -> Outcome<()> {
        let Some(path) = &self.output_file else { return Ok(()) };
        let (before, text) = (self.content_to_replace(path)?, self.console.take_kept());
        let has_nothing = has_failed && text.is_empty();
        if !has_nothing || before.is_some() {
            self.put(path, Change::put(before, text))?;
        }
        if !has_nothing {
            self.console.say(&format!("Wrote {}.", display_path(path)));
        }
        Ok(())
    }

    /// Makes a chart's file, or replaces a chart that em-items drew.
    pub fn write_chart(&self, path: &Path, svg: String) -> Outcome<()> {
        let before = self.content_to_replace(path)?;
        let is_chart = |bytes: &Vec<u8>| bytes.starts_with(chart::MARK.as_bytes());
        if !before.as_ref().is_none_or(is_chart) {
            let name = display_path(path);
            return Err(format!(
                "{name} exists, and is not a chart that em-items drew. It was not overwritten; choose another name"
            )
            .into());
        }
        let done = match before {
            Some(_) => format!("Wrote {}, in place of the earlier chart.", display_path(path)),
            None => format!("Wrote {}.", display_path(path)),
        };
        self.put(path, Change::put(before, svg))?;
        self.console.say(&done);
        Ok(())
    }

    /// `None` for a file that does not exist.
    fn content_to_replace(&self, path: &Path) -> Outcome<Option<Vec<u8>>> {
        match self.files().read_regular(path, usize::MAX) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("cannot write {}: {error}", display_path(path)).into()),
        }
    }

    fn put(&self, path: &Path, change: Change) -> Outcome<()> {
        let steps = steps::plan(self.files(), &Changes::from([(path.to_owned(), change)]));
        let taken = steps.iter().try_for_each(|step| write::take(step).map(drop));
        taken.map_err(|why| {
            format!("cannot write {}: {}", display_path(path), cause_of(&why)).into()
        })
    }
}
