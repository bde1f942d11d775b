//! The check of `behavior`, which names a Lua file by its path below `behaviors`.

use super::*;
use crate::game::kinds::boss::BUILT_IN_BEHAVIORS;
use crate::game::lua::Role;
use crate::lint::nearest;
use crate::yaml::{self, Scalar};

const KEY: &str = "behavior";
const FOLDER: &str = "behaviors/";

/// What a boss or a type of mob names, where the plugin uses it.
fn written(cx: &Context<'_>) -> Option<Scalar> {
    match cx.kind() {
        Kind::Boss => {
            let name = cx.values()?.entry(KEY)?.node.scalar();
            let is = |key| cx.server.inherited_switch(cx.file, key, cx.release);
            (is("ai") && !is("neutral")).then_some(name)
        }
        Kind::MobProperties if cx.source.text().contains(KEY) => {
            let root = yaml::parse(cx.source).ok()?.root;
            Some(Values::new(cx.kind(), &root, cx.release).entry(KEY)?.node.scalar())
        }
        _ => None,
    }
}

fn is_module(path: &str) -> bool {
    path.rsplit('/').skip(1).any(|folder| folder == "modules")
}

/// The file name without `.lua`, in lower case.
fn stem(path: &str) -> String {
    let name = path.trim().rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    name.strip_suffix(".lua").unwrap_or(&name).to_owned()
}

pub(super) fn missing(cx: &Context<'_>) -> Option<Draft> {
    let name = Part::whole(written(cx)?);
    let text = name.text();
    let programs = || {
        let listed =
            cx.setup.scripts.paths(Role::Behavior).filter_map(|path| path.strip_prefix(FOLDER));
        listed.chain(BUILT_IN_BEHAVIORS).filter(|path| !is_module(path))
    };
    if text.is_empty() || text.eq_ignore_ascii_case("native") || programs().any(|path| path == text)
    {
        return None;
    }
    let wanted = stem(text);
    let namesakes =
        std::collections::BTreeSet::from_iter(programs().filter(|path| stem(path) == wanted));
    let near = match namesakes.first() {
        Some(path) => Some(Suggestion { name: (*path).to_owned(), is_only: namesakes.len() == 1 }),
        None => nearest(text, programs().chain(["native"])),
    };
    let (message, help) = match is_module(text) {
        true => (
            format!("{} is a module, and no behavior", code(text)),
            "Name a file outside `modules`.",
        ),
        false => (
            format!("no behavior is called {}", code(text)),
            "Write its path below behaviors, with `/` and `.lua`, or `native`.",
        ),
    };
    let is_unproved =
        near.is_none() && !is_module(text) && !cx.setup.scripts.has_any(Role::Behavior);
    Some(
        Draft::new(name.span(cx.source), message)
            .about(text)
            .label(if is_unproved { "no behaviors are among these files" } else { "" })
            .level_if(is_unproved, Warning)
            .effect("The server logs it at spawn, and the boss does not appear.")
            .help(help)
            .respell(&name, near),
    )
}
