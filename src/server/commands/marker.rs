//! `$chance=0.25$`, which lets a command run only now and then.

use super::Command;
use crate::server::Part;
use crate::server::fields::MOST_FIELDS;
use crate::yaml::java;

const START: &str = "$chance=";

#[derive(Clone, Debug)]
pub enum MarkerFault {
    /// Holds what stands between `$chance=` and the next `$`.
    Unreadable(Part),
    /// No `$` of its own ends it.
    Unclosed(Part),
    AboveOne(Part),
    /// One that differs from the first.
    Second(Part),
    /// Its start, in another case.
    Misspelt(Part),
    /// Its start, in a key that takes none.
    NotRead(Part),
}

/// The text before and after the marker, with a fault that leaves the command intact.
/// It is an error if the marker, or a piece of it, is sent along.
pub(super) fn without_marker<'a>(
    command: &Command<'a>,
) -> Result<(Vec<&'a str>, Option<MarkerFault>), MarkerFault> {
    let text: &'a str = command.text.text();
    let Some(at) = text.to_ascii_lowercase().find(START) else { return Ok((vec![text], None)) };
    let (start, rest) = text[at..].split_at(START.len());
    if !command.key.takes_chance {
        return Err(MarkerFault::NotRead(command.part(start)));
    }
    if start != START {
        return Err(MarkerFault::Misspelt(command.part(start)));
    }
    let (written, after) = rest.split_at(rest.find('$').unwrap_or(rest.len()));
    let meets_placeholder = command.placeholders().any(|known| after.starts_with(known));
    // Placeholders are filled in first, so `$chance=0.$level$` works, with a chance that we do not know.
    if meets_placeholder && (written.is_empty() || written.ends_with('.')) {
        return Ok((Vec::new(), None));
    }
    if after.is_empty() || meets_placeholder || written.trim().contains(' ') {
        let number = written.split(' ').next().unwrap_or(written);
        return Err(MarkerFault::Unclosed(
            command.part(&text[at..at + START.len() + number.len()]),
        ));
    }
    let chance = java::parse_double(written)
        .ok_or_else(|| MarkerFault::Unreadable(command.part(written)))?;
    // Every copy of the marker is cut out.
    let pieces: Vec<&str> =
        text.splitn(MOST_FIELDS, &text[at..=at + START.len() + written.len()]).collect();
    for piece in &pieces {
        if let Some(at) = piece.find(START) {
            return Err(MarkerFault::Second(command.part(&piece[at..at + START.len()])));
        }
    }
    Ok((pieces, (chance > 1.0).then(|| MarkerFault::AboveOne(command.part(written)))))
}
