//! Rules about files that share a name.

use super::prelude::*;
use crate::yaml::Span;

pub static DUPLICATE_FILE_NAME: Rule = Rule {
    name: "duplicate-file-name",
    level: Error,
    summary: "Two files of one kind in different folders have the same name.",
    explanation: "Files are known by their name alone, so only one of the two exists. From 10.9 the \
        first item by path wins; otherwise the order of the directory decides. Outside items it is a \
        warning, and identical copies give a note.",
    example: Example::moved("customitems/b/blade.yml", "customitems/b/iron_blade.yml")
        .beside("customitems/a/blade.yml", "material: STONE_SWORD"),
    check: Check::All(&[
        Check::File(super::content::namesake),
        Check::Fact(|cx, fact| {
            let &Fact::Shadowed { by, identical } = fact else { return None };
            let other = cx.server.files.get(by)?.place.display_path();
            let effect = match (identical, cx.era.uses_markers()) {
                (true, _) => "The two are the same, so nothing is lost.".to_owned(),
                (false, true) => {
                    "Only one of the two is used, and the order of the directory picks which."
                        .to_owned()
                }
                (false, false) => format!("The server uses {other} and ignores this file."),
            };
            Some(
                Draft::new(
                    Span::START,
                    format!("{} has the same name as {other}", code(cx.file_name())),
                )
                .effect(effect)
                .help("Rename or delete one of them.")
                .related(Some(by), None, "the other file")
                .level_if(identical, Note),
            )
        }),
    ]),
};

pub static BUILT_IN_NAME_CLASH: Rule = Rule {
    name: "built-in-name-clash",
    level: Warning,
    summary: "A file in a subfolder has the name of a built-in item, boss or power.",
    explanation: "Up to 10.8, a built-in name is read only directly in its folder, and the plugin \
        writes that file if it is missing.",
    example: Example::moved("customitems/mine/owl_charm.yml", "customitems/mine/my_charm.yml")
        .older(),
    check: Check::All(&[
        Check::File(super::content::built_in_name_in_subfolder),
        Check::Fact(|cx, fact| {
            matches!(fact, Fact::BuiltInNameInSubfolder).then(|| {
                Draft::new(
                    Span::START,
                    format!("{} clashes with the name of a built-in item", code(cx.file_name())),
                )
                .effect(
                    "The server does not read this copy; it uses the one directly in customitems.",
                )
                .help("Rename this file, or move it there.")
            })
        }),
    ]),
};
