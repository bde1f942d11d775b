//! Reports, charts and baselines: the files that go where the user says.

use std::io::ErrorKind;
use std::path::Path;

use super::Session;
use super::writing::History;
use crate::cli::Outcome;
use crate::files::{Change, Changes, Files, display_path, folder_of};
use crate::host::journal::{self, reports};
use crate::host::write;
use crate::lint::CONFIG_FILE;
use crate::report::chart;
use crate::server::locate::PluginFolder;

/// A larger file would not fit the journal.
const MOST_BYTES_REPLACED: usize = 256 << 20;
/// For a file that the journal does not know as a report. Its bytes take up to six times their size in the journal, and a
/// record that fills the journal pushes out all earlier writes.
const MOST_FOREIGN_BYTES: usize = 32 << 20;
const READ_BY_PLUGIN: &str = "EliteMobs reads a file of that name and place";

/// What the formats are saved as.
const REPORT_ENDINGS: [&str; 9] =
    ["txt", "json", "csv", "md", "html", "xml", "sarif", "diff", "patch"];

/// What `lint` writes in the formats whose opening changes with the findings: text, GitLab's and GitHub's.
const LINT_PHRASES: [&str; 3] = [".\nChecked ", "\"check_name\": ", ",title=em-items"];

/// Whether a file has the look of a report of ours: it is blank, it opens as the new report does, it has
/// a phrase of `lint`, or it has a report's ending and names this program or the plugin.
///
/// Reports carry no mark, and the journal does not know those from another machine.
fn looks_like_report(path: &Path, content: &[u8], report: &str) -> bool {
    let Ok(text) = str::from_utf8(content) else { return false };
    let opening = |text| str::split_once(text, [',', ':']).map(|(opening, _)| opening);
    let is_ending =
        |ending: &&str| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(ending));
    let lower = text.to_ascii_lowercase();
    !text.contains(char::is_alphanumeric)
        || opening(text).is_some_and(|old| opening(report) == Some(old))
        || LINT_PHRASES.iter().any(|phrase| text.contains(phrase))
        || (REPORT_ENDINGS.iter().any(is_ending)
            && (lower.contains("em-items") || lower.contains("elitemobs")))
}

fn refusal<T>(path: &Path, why: &str) -> Outcome<T> {
    Err(format!("{} was not written, because {why}; choose another name", display_path(path))
        .into())
}

impl Session {
    /// Refuses a path whose file the plugin or em-items would read, directly or through a link.
    pub fn check_place_is_free(&self, path: &Path) -> Outcome<()> {
        let files = self.files();
        let spellings = [files.absolute(path), self.settled(path), files.real_path(path)];
        if spellings.iter().any(|path| path.ends_with(CONFIG_FILE)) {
            return refusal(path, "that is the name of em-items' configuration");
        }
        // A link in the plugin's folder can also lead to this path.
        let is_linked_from = |folder: PluginFolder| {
            self.disk.around().is_among(path, folder.owned_files(files).iter().map(AsRef::as_ref))
        };
        if spellings.iter().any(|path| PluginFolder::owning(files, path).is_some())
            || (files.is_file(path) && PluginFolder::here(files).is_some_and(is_linked_from))
        {
            return refusal(path, READ_BY_PLUGIN);
        }
        Ok(())
    }

    /// Refuses an `--output` that cannot be written or would cost a file, before the command runs.
    pub fn check_output_file(&self, other_arguments: &[&Path]) -> Outcome<()> {
        let (files, Some(path)) = (self.files(), &self.output_file) else { return Ok(()) };
        if write::is_stream(path) {
            return Ok(());
        }
        let (name, folder) = (display_path(path), folder_of(path));
        if !files.is_folder(folder) {
            let folder = display_path(folder);
            return Err(format!("cannot write {name}: the folder {folder} does not exist").into());
        }
        if files.entry(path).is_ok() && !files.is_file(path) {
            return Err(format!("cannot write {name}: it is not a regular file").into());
        }
        self.check_place_is_free(path)?;
        // The plugin has settings files that we do not know by name.
        if name.ends_with(".yml") && PluginFolder::around(files, folder).is_some() {
            return refusal(path, "EliteMobs may read any .yml file in its folder");
        }
        self.check_output_is_apart_from(other_arguments)
    }

    /// Refuses an `--output` that is one of these files, or one that this run has read.
    fn check_output_is_apart_from(&self, paths: &[&Path]) -> Outcome<()> {
        let Some(output) = &self.output_file else { return Ok(()) };
        let settled = self.settled(output);
        let is_named_alike =
            |path: &&Path| path.file_name() == output.file_name() && self.settled(path) == settled;
        if paths.iter().any(is_named_alike)
            || self.disk.around().is_among(output, paths.iter().copied())
            || self.disk.around().has_read(output)
        {
            return refusal(output, "this run reads or writes that file too");
        }
        Ok(())
    }

    /// Writes what was printed to the file of `--output`. A failed run with nothing to show writes
    /// nothing.
    pub fn write_output_file(&self, has_failed: bool) -> Outcome<()> {
        let Some(path) = &self.output_file else { return Ok(()) };
        let text = self.console.take_kept();
        if has_failed && text.is_empty() {
            return Ok(());
        }
        if write::is_stream(path) {
            return match write::append(path, &text) {
                Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                    Err(format!("cannot write {}: {error}", display_path(path)).into())
                }
                _ => Ok(()),
            };
        }
        self.check_output_is_apart_from(&[])?;
        let before = self.content_to_replace(path)?;
        let history = self.history_of_report(path, before.as_deref(), &text)?;
        self.write_all(&Changes::from([(path.clone(), Change::put(before, text))]), history)?;
        let mut done = format!("Wrote {}.", display_path(path));
        if history == History::ReportOverFile && self.keeps_journal {
            let again = if self.last_write.borrow().is_some() { "A second " } else { "" };
            done += &format!(" {again}`em-items undo` brings back the file that was there.");
        }
        self.console.say(&done);
        Ok(())
    }

    /// Refuses, before the run changes anything, an `--output` that it could not write afterwards.
    pub(super) fn check_output_can_follow(&self, written: &[&Path]) -> Outcome<()> {
        self.check_output_is_apart_from(written)?;
        if let Some(path) = self.output_file.as_ref().filter(|path| !write::is_stream(path)) {
            self.history_of_report(path, self.content_to_replace(path)?.as_deref(), "")?;
        }
        Ok(())
    }

    /// Where a report over this content stands for `undo`. Refuses any file but an earlier report.
    fn history_of_report(
        &self,
        path: &Path,
        before: Option<&[u8]>,
        report: &str,
    ) -> Outcome<History> {
        let Some(before) = before else { return Ok(History::Report) };
        if before == report.as_bytes() || self.is_earlier_report(path, before) {
            return Ok(History::Report);
        }
        if !looks_like_report(path, before, report) {
            return refusal(path, "the file that is there does not look like a report of em-items");
        }
        if before.len() > MOST_FOREIGN_BYTES && self.keeps_journal {
            let limit = MOST_FOREIGN_BYTES >> 20;
            let why = format!("a file of over {limit} MiB is there, which `undo` does not keep");
            return refusal(path, &why);
        }
        Ok(History::ReportOverFile)
    }

    fn is_earlier_report(&self, path: &Path, content: &[u8]) -> bool {
        journal::place().is_ok_and(|journal| {
            self.files().is_folder(&journal)
                && reports::is_earlier_report(&journal, &self.settled(path), content)
        })
    }

    /// Makes a chart's file, or replaces a chart that em-items drew.
    pub fn write_chart(&self, path: &Path, svg: String) -> Outcome<()> {
        self.check_place_is_free(path)?;
        let (name, before) = (display_path(path), self.content_to_replace(path)?);
        let done = match &before {
            None => format!("Wrote {name}."),
            Some(bytes) if bytes.starts_with(chart::MARK.as_bytes()) => {
                format!("Wrote {name}, in place of the earlier chart.")
            }
            Some(_) => {
                return Err(format!(
                    "{name} exists, and is not a chart that em-items drew. It was not overwritten; choose another name"
                )
                .into());
            }
        };
        let changes = Changes::from([(path.to_owned(), Change::put(before, svg))]);
        self.write_all(&changes, History::Report)?;
        self.console.say(&done);
        Ok(())
    }

    /// The file's bytes, or `None` if it does not exist.
    fn content_to_replace(&self, path: &Path) -> Outcome<Option<Vec<u8>>> {
        let why = match self.disk.peek(path, MOST_BYTES_REPLACED + 1) {
            Ok(bytes) if bytes.len() <= MOST_BYTES_REPLACED => return Ok(Some(bytes)),
            Ok(_) => {
                "a file of over 256 MiB is there, which `undo` could not bring back".to_owned()
            }
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => error.to_string(),
        };
        Err(format!("cannot write {}: {why}", display_path(path)).into())
    }
}
