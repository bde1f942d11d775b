//! Holds the server as it would be after a rename against the server as it is.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{EditedFile, Rename};
use crate::lint::{Finding, FindingDiff, Levels, Linter};
use crate::server::{File, Reference, Server};
use crate::yaml::{self, Node, Source, Span, Value};

/// The file that a reference leads to.
fn destination<'a>(server: &'a Server, named: &Reference) -> Option<&'a Arc<File>> {
    Some(&server.files[server.index.resolve(named)?.1.file()?])
}

/// Whether each reference of a file leads to the same file before and after the rename.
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

/// `None` unless each value that changes is a reference. An alias can copy a name into a message.
fn changes_only_references(edited: &EditedFile) -> Option<()> {
    let file = &edited.file;
    if file.place.is_script() {
        return Some(());
    }
    let (before, after) = (values_read(file, &file.source)?, values_read(file, &edited.after)?);
    let mut references: FxHashMap<Span, usize> = FxHashMap::default();
    for named in &file.references {
        *references.entry(named.name.value.span).or_default() += 1;
    }
    for ((span, old), (_, new)) in before.iter().zip(&after) {
        if old != new {
            let left = references.get_mut(span)?;
            *left = left.checked_sub(1)?;
        }
    }
    (before.len() == after.len()).then_some(())
}

/// Refuses a rename that changes what any reference leads to, or that brings a new problem.
pub(super) fn nothing_else_changes(
    before: &Server,
    after: &Server,
    rename: &Rename,
) -> Result<(), String> {
    let by_path: FxHashMap<_, _> =
        after.files.iter().map(|file| (file.place.path.as_os_str(), file)).collect();
    let [old_linter, new_linter] =
        [before, after].map(|server| Linter::new(server, Levels::unchanged()));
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
        if is_edited || Arc::ptr_eq(old, &rename.file) {
            let findings =
                FindingDiff::across_rewrite(old_linter.check(old), new_linter.check(new));
            if let Some(Finding { draft, .. }) = findings.new_problems().next() {
                return Err(format!(
                    "with this name, {} would have a new problem: {}",
                    path(),
                    draft.message
                ));
            }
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
    match rename.referrers().find(|edited| changes_only_references(edited).is_none()) {
        None => Ok(()),
        Some(edited) => Err(format!(
            "in {}, a YAML alias copies the name into a value that is no reference, and that would change too. Write the value out first",
            edited.file.place.display_path()
        )),
    }
}
