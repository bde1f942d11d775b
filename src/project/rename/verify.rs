//! Holds the server as it would be after a rename against the server as it is.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{EditedFile, Rename};
use crate::lint::{Levels, Linter, Severity};
use crate::server::{File, Reference, Server};
use crate::yaml::{self, Node, Source, Span, Value};

/// The file that a reference leads to.
fn destination<'a>(server: &'a Server, named: &Reference) -> Option<&'a Arc<File>> {
    Some(&server.files[server.index.resolve(named)?.1.file()?])
}

fn leads_to_the_same(servers: [&Server; 2], files: [&File; 2], rename: &Rename) -> bool {
    let is_same = |(old, new): (&Reference, &Reference)| {
        let wanted = destination(servers[0], old).map(|file| rename.path_after(file));
        old.is_followed == new.is_followed
            && wanted == destination(servers[1], new).map(|file| file.place.path.as_path())
    };
    files[0].references.len() == files[1].references.len()
        && files[0].references.iter().zip(&files[1].references).all(is_same)
}

/// The single values under the keys that the plugin reads. Other keys only hold templates.
fn values_read(file: &File, source: &Source) -> Option<Vec<(Span, String)>> {
    let mut values = Vec::new();
    let table = file.place.kind.table();
    for entry in &yaml::parse(source).ok()?.root.entries {
        if !table.has_all_keys || file.place.kind.key(&entry.key).is_some() {
            entry.node.walk(&mut |node: &Node| {
                if !matches!(node.value, Value::List(_) | Value::Map(_)) {
                    values.push((node.span, node.to_text().into_owned()));
                }
            });
        }
    }
    Some(values)
}

/// An alias can copy a name into a value that is no reference, such as a message.
fn changes_only_references(edited: &EditedFile) -> Option<bool> {
    let file = &edited.file;
    let (before, after) = (values_read(file, &file.source)?, values_read(file, &edited.after)?);
    let mut references: FxHashMap<Span, usize> = FxHashMap::default();
    for named in &file.references {
        *references.entry(named.name.value.span).or_default() += 1;
    }
    let mut changed = before.iter().zip(&after).filter(|(old, new)| old.1 != new.1);
    let is_reference = |((span, _), _): (&(Span, String), _)| {
        references.get_mut(span).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
    };
    Some(before.len() == after.len() && changed.all(is_reference))
}

/// The message of an error or warning that only the later file has.
fn new_finding(linters: &[Linter<'_>; 2], files: [&Arc<File>; 2]) -> Option<String> {
    let mut known: FxHashMap<&str, usize> = FxHashMap::default();
    for finding in linters[0].check(files[0]) {
        *known.entry(finding.rule.name).or_default() += 1;
    }
    let found = linters[1].check(files[1]).into_iter();
    let mut new = found.filter(|finding| {
        let left = known.get_mut(finding.rule.name).filter(|left| **left > 0);
        left.map(|left| *left -= 1).is_none() && finding.severity > Severity::Note
    });
    new.next().map(|finding| finding.draft.message)
}

/// Refuses a rename that changes what any reference leads to, or that brings a new problem.
pub(super) fn nothing_else_changes(
    before: &Server,
    after: &Server,
    rename: &Rename,
) -> Result<(), String> {
    let by_path: FxHashMap<_, _> =
        after.files.iter().map(|file| (file.place.path.as_os_str(), file)).collect();
    let linters = [before, after].map(|server| Linter::new(server, Levels::unchanged()));
    for old in &before.files {
        let path = || old.place.display_path();
        let new = by_path.get(rename.path_after(old).as_os_str());
        let Some(&new) = new.filter(|new| leads_to_the_same([before, after], [old, new], rename))
        else {
            return Err(format!(
                "with this name, the server would read the references in {} differently",
                path()
            ));
        };
        let is_edited = !std::ptr::eq(rename.source_after(old), &old.source);
        if (is_edited || Arc::ptr_eq(old, &rename.file))
            && let Some(message) = new_finding(&linters, [old, new])
        {
            return Err(format!("with this name, {} would have a new problem: {message}", path()));
        }
    }
    Ok(())
}

/// Refuses a change after which a file no longer leads to each file that it leads to now.
pub(super) fn references_survive(
    before: &Server,
    after: &Server,
    rename: Option<&Rename>,
) -> Result<(), String> {
    let path_after = |file: &Arc<File>| {
        rename.map_or(file.place.path.as_path(), |rename| rename.path_after(file)).to_owned()
    };
    let mut links = FxHashSet::default();
    for file in &after.files {
        let targets = file.references.iter().filter_map(|named| destination(after, named));
        links.extend(targets.map(|target| (file.place.path.clone(), target.place.path.clone())));
    }
    for file in &before.files {
        for target in file.references.iter().filter_map(|named| destination(before, named)) {
            if !links.contains(&(path_after(file), path_after(target))) {
                let (file, target) = (file.place.display_path(), target.place.display_path());
                return Err(format!("{file} would no longer lead to {target}"));
            }
        }
    }
    Ok(())
}

/// Refuses edits that reach, through a YAML alias, a value that is no reference.
pub(super) fn only_references_change(rename: &Rename) -> Result<(), String> {
    match rename.referrers().find(|edited| changes_only_references(edited) != Some(true)) {
        None => Ok(()),
        Some(edited) => Err(format!(
            "in {}, a YAML alias copies the name into a value that is no reference, and that would change too. Write the value out first",
            edited.file.place.display_path()
        )),
    }
}
