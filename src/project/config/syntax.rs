//! Decodes a configuration or a baseline, and explains why one does not parse.

use std::path::Path;

use crate::files::Memory;
use crate::lint::{CONFIG_FILE, Draft, Levels, Linter};
use crate::server::{File, Options, Place, Server};
use crate::yaml::{Source, Span};

/// Decodes UTF-8, or what a byte order mark names, as PowerShell and Notepad write one.
pub fn decoded(bytes: &[u8]) -> Source {
    Source::from_text(&encoding_rs::UTF_8.decode(bytes).0)
}

/// Asks the linter why a file does not parse, so that it is worded as for the plugin's files.
pub fn syntax_mistakes(path: &Path, source: &Source) -> Vec<Draft> {
    if source.is_full_of_zeros() {
        let help =
            "PowerShell's `>>` adds UTF-16 to a file. Write it again in an editor, as UTF-8.";
        return vec![
            Draft::new(Span::START, "this file has text in UTF-16 without its mark").help(help),
        ];
    }
    let place = Place::new(path.to_owned(), CONFIG_FILE.to_owned());
    let server = Server::load_here(&Memory::new("/"), &Options::default());
    let file = File::load(place, Ok(source.clone()), &server.setup);
    let findings = Linter::new(&server, Levels::unchanged()).check(&file);
    let mistakes: Vec<Draft> =
        findings.into_iter().map(|finding| finding.draft.effect("")).collect();
    if mistakes.is_empty() {
        vec![Draft::new(Span::START, "this is not valid YAML")]
    } else {
        mistakes
    }
}
