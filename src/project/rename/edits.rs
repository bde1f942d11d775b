//! The edits that point references at another name. Only the part before `.yml` changes, so a
//! missing extension, the quotes and the line breaks stay as they are.

use std::ops::Range;

use super::{EditedFile, stem_of};
use crate::server::{FileId, Part, Server, Use};
use crate::sort;
use crate::yaml::{Edit, Source, Span, Style};

/// Where the name stands in its value's text, without blanks and extension.
fn stem_range(name: &Part) -> Range<usize> {
    let written = name.text();
    let start = name.range.start + (written.len() - written.trim_start().len());
    start..start + stem_of(written.trim()).len()
}

/// Where the name stands in the file. `None` if an escape or a line break lies inside it.
pub fn stem_span(name: &Part, source: &Source) -> Option<Span> {
    let (value, range) = (&name.value, stem_range(name));
    let stem = &value.text[range.clone()];
    let spelt = match value.style {
        Style::SingleQuoted => stem.replace('\'', "''"),
        _ => stem.to_owned(),
    };
    // Escapes and folding elsewhere in the value shift offsets, but not the order of occurrences.
    let starts = |text: &str, word: &str| -> Vec<usize> {
        text.match_indices(word).map(|(at, _)| at).collect()
    };
    let (read, written) = (starts(&value.text, stem), starts(source.slice(value.span), &spelt));
    let nth =
        read.iter().position(|&at| at == range.start).filter(|_| read.len() == written.len())?;
    let start = value.span.start() + written[nth];
    Some(Span::new(start, start + spelt.len()))
}

/// The edits to these references, which all lie in one file, or why that file cannot change.
fn in_one_file(server: &Server, uses: &[Use], new_stem: &str) -> Result<EditedFile, String> {
    let file = &server.files[uses[0].file];
    let path = file.place.display_path();
    if file.place.import.is_some() {
        return Err(format!(
            "{path} names this file, and belongs to a pack that is not imported yet. Start the server once first"
        ));
    }
    if !file.place.selected {
        return Err(format!(
            "{path} names this file, but the configuration excludes it from changes. `--no-config` lifts that"
        ));
    }
    let mut edits = Vec::new();
    for &at in uses {
        let name = &server.reference(at).name;
        let Some(span) = stem_span(name, &file.source) else {
            let line = file.source.line_number(name.value.span.start());
            return Err(format!(
                "{path}:{line} spells the name with an escape or across lines; write it plainly first"
            ));
        };
        edits.push(Edit::replace(span, new_stem));
    }
    // The copies that a YAML alias makes share one span.
    sort::by_key(&mut edits, |edit| edit.span);
    edits.dedup();
    let after = file.source.edited(&edits).ok_or_else(|| {
        format!("{path} names this file, but is not UTF-8, so em-items does not edit it. `em-items lint` says how to convert it")
    })?;
    Ok(EditedFile { file: file.clone(), edits, after, is_translation: false })
}

/// The edits to every reference to the file with this index.
pub(super) fn for_references(
    server: &Server,
    index: FileId,
    new_stem: &str,
) -> Result<Vec<EditedFile>, String> {
    let by_file = server.uses_of(index).chunk_by(|first, second| first.file == second.file);
    by_file.map(|uses| in_one_file(server, uses, new_stem)).collect()
}
