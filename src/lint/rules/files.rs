//! Rules about files as a whole: their names, places, sizes and encodings.

use super::misfiled::FILE_IN_WRONG_FOLDER;
use super::namesakes::{BUILT_IN_NAME_CLASH, DUPLICATE_FILE_NAME};
use super::prelude::*;
use crate::game::enchantments::is_key_character;
use crate::lint::CONFIG_FILE;
use crate::lint::check::MOST_FINDINGS;
use crate::lint::example::Twist;
use crate::lint::rule::STOPS_PLUGIN;
use crate::server::fact::Unreadable;
use crate::server::locate::{Recognition, Stray, is_yaml_like};
use crate::server::{Kind, Place};
use crate::yaml::{Cause, Limit, Span};

pub(super) const RULES: &[&Rule] = &[
    &FILE_ENCODING,
    &FILE_NOT_READ,
    &FILE_IN_WRONG_FOLDER,
    &INVALID_FILE_NAME,
    &DUPLICATE_FILE_NAME,
    &BUILT_IN_NAME_CLASH,
    &FILE_ARCHIVED,
    &PLUGIN_WONT_START,
    &CONFIG_IN_PLUGIN_FOLDER,
    &FILE_UNREADABLE,
    &LIMIT_EXCEEDED,
];

/// The first bytes of the `._` files in which macOS keeps a file's attributes.
const APPLE_DOUBLE: &str = "\0\u{5}\u{16}\u{7}";

pub static FILE_ENCODING: Rule = Rule {
    name: "file-encoding",
    level: Error,
    summary: "The file is not saved as UTF-8.",
    explanation: "The server reads every file as UTF-8. It refuses UTF-16 (\"Unicode\" in Notepad). \
        In Windows-1252 (\"ANSI\"), each accented letter and each § turns into a replacement mark, \
        and is saved that way the next time the server rewrites the file. em-items edits no such file \
        until you name its encoding, as in `--fix --encoding windows-1252`. The server rejects a \
        Lua script that is not UTF-8, or that has a byte order mark.",
    example: Example::twisted(Twist::Windows1252, "name: '§6Café Mug'"),
    check: Check::All(&[
        Check::Syntax(|cx, error| {
            if cx.source.text().starts_with(APPLE_DOUBLE) {
                let message = "this is no YAML, but data that macOS keeps about another file";
                return Some(Draft::new(Span::START, message).help(
                    "Delete it. macOS leaves such `._` files in archives and on shared drives.",
                ));
            }
            (error.cause == Cause::ZeroBytes).then(|| {
                Draft::new(error.span, "this file is full of zero bytes, as one saved as UTF-16 is")
                    .help(
                        "If it is UTF-16, `--fix --encoding utf-16` converts it. In an editor, use \"Reopen with Encoding\" first, then save it as UTF-8.",
                    )
            })
        }),
        Check::Fact(invalid_utf8),
        Check::File(super::lua::encoding),
    ]),
};

fn invalid_utf8(_: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fact::InvalidUtf8(first) = fact else { return None };
    let draft = Draft::new(*first, "this file is not saved as UTF-8").label("not valid in UTF-8");
    let effect = "The server turns each such character into U+FFFD, a replacement mark, and saves it \
        that way when it rewrites the file.";
    let help = "In an editor, use \"Reopen with Encoding\" until the letters are right, and only then \
        save it as UTF-8. Or name its encoding to convert it: `--fix --encoding windows-1252` for \
        Western Europe, windows-1250 for Central Europe, windows-1251 for Cyrillic.";
    Some(draft.effect(effect).help(help).never_a_consequence())
}

static FILE_NOT_READ: Rule = Rule {
    name: "file-not-read",
    level: Warning,
    summary: "The server skips the file, because of its name or its place.",
    explanation: "Only names that end in exactly .yml are read, in the plugin's own folders, and \
        nothing is logged about the rest. Windows hides extensions, so Notepad's .yml.txt is easy \
        to miss. A name like .yml.bak or a folder like backup is taken to be set aside on purpose, \
        and gives a note.",
    example: Example::moved("customitems/blade.yml.txt", "customitems/blade.yml"),
    check: Check::All(&[Check::Fact(not_read), Check::File(super::lua::not_yet_read)]),
};

fn not_read(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let place = &cx.file.place;
    (matches!(fact, Fact::NotRead) && !place.is_folder).then(|| match &place.standing {
        Recognition::Stray(stray) => misplaced(place, stray),
        _ => wrong_extension(place.file_name()),
    })
}

fn is_backup_name(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    ![".yml", ".yaml", ".txt"].iter().any(|end| lower.ends_with(end)) && is_yaml_like(name)
}

fn wrong_extension(name: &str) -> Draft {
    let lower = name.to_ascii_lowercase();
    let stem = &name[..lower.find(".yml").or(lower.rfind('.')).unwrap_or(name.len())];
    Draft::new(Span::START, format!("{} is never read", code(name)))
        .effect("The server reads only files whose names end in `.yml`, and skips others silently.")
        .help(format!("Rename it to {}.", code(&format!("{stem}.yml"))))
        .level_if(is_backup_name(name), Note)
}

fn misplaced(place: &Place, stray: &Stray) -> Draft {
    let (name, goal) = (place.file_name(), stray.belongs_at.as_str());
    let (goal_folder, _) = goal.rsplit_once('/').unwrap_or_default();
    let (folder, _) = place.inner.rsplit_once('/').unwrap_or_default();
    let draft = match folder == goal_folder {
        true => Draft::new(Span::START, format!("{} is never read", code(name)))
            .effect(format!("The server reads these settings only from {}.", code(goal)))
            .help("Give it that name, or copy its values into that file."),
        false => Draft::new(Span::START, format!("{} is never read in this folder", code(name)))
            .effect(
                "The server reads each kind of file from one folder, and skips others silently.",
            )
            .help(format!("Move it to {} in the EliteMobs folder.", code(goal))),
    };
    let draft = draft.level_if(stray.is_set_aside || is_backup_name(name), Note);
    let top = folder.split('/').next().unwrap_or_default();
    if stray.is_one_of_many { draft.about(top).said_once() } else { draft }
}

static INVALID_FILE_NAME: Rule = Rule {
    name: "invalid-file-name",
    level: Error,
    summary: "An item's file name holds a character that the game forbids.",
    explanation: "The file name becomes a tag on the item, so it may hold only the letters A to Z, \
        digits, and _ - and . characters. Folder names are free.",
    example: Example::moved("customitems/reed knife.yml", "customitems/reed_knife.yml"),
    check: Check::Fact(|cx, fact| {
        let is_legal = |c: char| is_key_character(c.to_ascii_lowercase());
        let name = matches!(fact, Fact::IllegalFileName).then(|| cx.file_name())?;
        let what = name.chars().find(|&c| !is_legal(c)).filter(|&c| c != ' ');
        let what = what.map_or("a space".to_owned(), |c| code(&c.to_string()));
        let legal = name.replace(|c| !is_legal(c), "_").replace("_.", ".");
        let example = if legal.starts_with("__") { "my_item.yml" } else { &legal };
        Some(
            Draft::new(Span::START, format!("an item's file name cannot hold {what}"))
                .effect("The item is never registered.")
                .help(format!(
                    "Use only A to Z, digits, `_`, `-` and `.`, as in {}.",
                    code(example)
                )),
        )
    }),
};

static FILE_ARCHIVED: Rule = Rule {
    name: "file-archived",
    level: Warning,
    summary: "The server will replace a built-in item file that is in the older format.",
    explanation: "From 10.9, each start moves outdated built-in files to plugins/MagmaCore/outdated \
        files and writes fresh defaults, so edits to them stop working. `em-items migrate` converts \
        them first and keeps the edits.",
    example: Example::file(
        "customitems/unbind_scroll.yml",
        "name: '&5Writ of Release'\nenchantments:\n- UNBIND,1",
        "name: '&5Writ of Release'\nconsumable:\n  type: unbind",
    ),
    check: Check::Fact(|cx, fact| {
        let &Fact::Archived(cause) = fact else { return None };
        cx.server.item(&cx.file_name().to_lowercase())?;
        Some(
            Draft::new(cause, "this built-in item is in the format from before 10.9")
                .label("outdated")
                .effect("The server moves the file to its archive and writes the default, so any edits are lost.")
                .help("Run `em-items migrate` to keep them. If the server runs an older version, pass `--elitemobs 10.8`.")
                .said_once(),
        )
    }),
};

static PLUGIN_WONT_START: Rule = Rule {
    name: "plugin-wont-start",
    level: Error,
    summary: "A symbolic link or an oversized file stops the whole plugin.",
    explanation: "From 10.9, a scan for outdated files runs before anything loads. It stops the plugin \
        at a symbolic link in or above customitems, and at a built-in item file over 4 MiB. A syntax \
        error or duplicate key in such a file stops it too, and is reported by the rule for that mistake.",
    example: Example::twisted(Twist::SymbolicLink, "material: IRON_SWORD"),
    check: Check::Fact(|_, fact| {
        let (message, help) = match fact {
            Fact::SymbolicLink => {
                ("this is a symbolic link", "Put the real file or folder in its place.")
            }
            Fact::TooLargeToScan => (
                "this built-in item file is over 4 MiB",
                "Shorten it, or delete it to get the default.",
            ),
            _ => return None,
        };
        Some(Draft::new(Span::START, message).effect(STOPS_PLUGIN).help(help))
    }),
};

static CONFIG_IN_PLUGIN_FOLDER: Rule = Rule {
    name: "config-in-plugin-folder",
    level: Warning,
    summary: "The configuration of em-items lies where the server loads it.",
    explanation: "The server loads every .yml file under customitems and its sibling folders, hidden \
        ones included.",
    example: Example {
        good_path: ".em-items.yml",
        ..Example::file("customitems/.em-items.yml", "minecraft: 1.21.4", "minecraft: 1.21.4")
    },
    check: Check::File(|cx, report| {
        if cx.file_name() == CONFIG_FILE && cx.file.place.kind != Kind::Other {
            let effect = if cx.is_item() {
                "The server loads it as an item: a wooden sword called \"Default name\" that drops and is sold."
            } else {
                "The server loads it as one of its own files, and rewrites it."
            };
            report(
                Draft::new(
                    Span::START,
                    format!("{CONFIG_FILE} lies in a folder that the server loads"),
                )
                .effect(effect)
                .help("Move it up, to the root of your repository.")
                .explains(Span::new(0, cx.source.text().len())),
            );
        }
    }),
};

static FILE_UNREADABLE: Rule = Rule {
    name: "file-unreadable",
    level: Error,
    summary: "em-items could not read the file.",
    explanation: "The file was not checked, and the others were. If the system refused access, the run \
        ends with exit code 2.",
    example: Example::twisted(Twist::Unreadable, "material: IRON_SWORD"),
    check: Check::Fact(|cx, fact| {
        let (message, help) = match fact {
            Fact::Unreadable(Unreadable::Failed(why)) => {
                (format!("cannot read this: {why}"), "Check its permissions.")
            }
            Fact::Unreadable(Unreadable::LfsPointer) => (
                "this is a Git LFS pointer that was not fetched".to_owned(),
                "Run `git lfs pull` to get the real file.",
            ),
            Fact::Unreadable(Unreadable::NotAFile(what)) if !cx.file.stops_plugin => {
                (format!("this is {what}"), "Remove it, or put a real file in its place.")
            }
            _ => return None,
        };
        Some(
            Draft::new(Span::START, message)
                .effect("It was not checked, and the server may not be able to load it.")
                .help(help),
        )
    }),
};

static LIMIT_EXCEEDED: Rule = Rule {
    name: "limit-exceeded",
    level: Error,
    summary: "The file is past one of the limits of em-items.",
    explanation: "The limits are far above what real files need: 8 MiB, 500,000 values, 16 MiB of text \
        copied by aliases, 200 levels of nesting, 100,000 loot entries and 1,000 findings for one file. \
        A Lua script may have 500,000 tokens, and 40 levels of nesting or 200 operators in one expression.",
    example: Example::twisted(Twist::Oversized, "material: IRON_SWORD"),
    check: Check::Syntax(|_, error| {
        let message = match error.cause {
            Cause::Limit(Limit::FileSize) => "this file is over the size limit of 8 MiB",
            Cause::Limit(Limit::CsvSize) => {
                "this file is over the limit of 64 MiB or a million cells"
            }
            Cause::Limit(Limit::Values) => "this file is over the limit of 500,000 values",
            Cause::Limit(Limit::AliasExpansion) => {
                "this file's aliases expand past the limit of 500,000 values or 16 MiB"
            }
            Cause::Limit(Limit::LootEntries) => "this list is over the limit of 100,000 entries",
            Cause::Limit(Limit::LuaTokens) => "this script is over the limit of 500,000 tokens",
            Cause::Limit(Limit::LuaNesting) => {
                "this script is past the limit of 40 levels of nesting, or 200 operators in one expression"
            }
            Cause::Limit(Limit::Nesting) => "this file is nested past the limit of 200 levels",
            _ => return None,
        };
        Some(
            Draft::new(error.span, message)
                .effect("em-items did not check it.")
                .help("Split it, or list it under `exclude`."),
        )
    }),
};

pub fn too_many_findings() -> (&'static Rule, Draft) {
    let draft =
        Draft::new(Span::START, format!("this file is over the limit of {MOST_FINDINGS} findings"));
    (
        &LIMIT_EXCEEDED,
        draft
            .about("findings")
            .effect("em-items did not check the rest.")
            .help("Fix these and run it again."),
    )
}
