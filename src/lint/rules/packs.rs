//! Rules about packs as the plugin imports them.

use super::prelude::*;
use crate::files::display_path;
use crate::game::behaviour::{STRICT_IMPORTER, UNZIPS_AS_STREAM};
use crate::server::pack::{Discard, Importer, META, Remark, StreamFault};
use crate::server::{File, Kind, Use};
use crate::yaml::Span;

pub(super) const RULES: &[&Rule] =
    &[&NOT_IMPORTED, &META_UNKNOWN, &DISCARDED, &PACK_OVERWRITES, &COLLISION, &SECOND_START];

const REJECTED: &str = "The server rejects the whole pack, and leaves it in imports.";
const RAT: &str = "entityType: SILVERFISH";
const STRONGER_RAT: &str = "entityType: SILVERFISH\nlevel: 5";

/// Reports what `to_draft` makes of each remark about the pack that the file comes with.
fn report_remarks(
    cx: &Context<'_>,
    report: &mut dyn FnMut(Draft) -> bool,
    to_draft: fn(&Context<'_>, &Remark) -> Option<Draft>,
) {
    let remarks = cx.file.place.import.iter().flat_map(|import| &import.remarks);
    for draft in remarks.filter_map(|remark| to_draft(cx, remark)) {
        if !report(draft) {
            return;
        }
    }
}

/// The effect of a mistake for which the strict importer takes nothing.
fn rejected(cx: &Context<'_>) -> String {
    match cx.file.place.import.as_ref().is_some_and(|import| import.is_pack_left_out) {
        true => format!("{REJECTED} Its files were not checked."),
        false => REJECTED.to_owned(),
    }
}

fn whole_file(message: impl Into<String>) -> Draft {
    Draft::new(Span::START, message).despite_switch().never_a_consequence()
}

const fn in_pack(bad_path: &'static str, good_path: &'static str) -> Example {
    Example { bad_path, good_path, ..Example::file("", RAT, RAT) }
        .beside("custombosses/rat.yml", RAT)
}

static NOT_IMPORTED: Rule = Rule {
    name: "pack-not-imported",
    level: Error,
    summary: "Something in imports is no pack, or a pack that cannot be read.",
    explanation: "At each start the plugin imports every .zip in imports, and every folder there \
        that has a pack.meta. A damaged zip stays where it is. One entry stops the whole import if it \
        points outside the pack, is called ./, or has a name that is not stored as UTF-8. So do, from 10.9, \
        two paths that differ only in case. Anything else in that folder gives a warning.",
    example: Example {
        good_path: "imports/mill/custombosses/mill_rat.yml",
        ..Example::file("imports/mill.zip", "<html>Please log in to download</html>", RAT)
    },
    check: Check::File(|cx, report| report_remarks(cx, report, not_imported)),
};

fn not_imported(cx: &Context<'_>, remark: &Remark) -> Option<Draft> {
    let name = || code(cx.file_name());
    Some(match remark {
        Remark::Refused(why) => whole_file(format!("{} was not checked: {why}", name()))
            .effect(match why.may_be_imported() {
                true => "The server may import it all the same.",
                false => "The server cannot import it.",
            })
            .level_if(why.may_be_imported(), Warning)
            .help(why.cure()),
        Remark::RefusedAsStream(fault) if cx.release.does(UNZIPS_AS_STREAM) => {
            let message = match fault {
                StreamFault::WrongChecksum(entry) => {
                    format!("{} has a wrong checksum in {}", code(entry), name())
                }
                StreamFault::StoredWithoutSize(entry) => format!(
                    "{} is stored in {} without compression, and with its size after it",
                    code(entry),
                    name()
                ),
            };
            whole_file(message)
                .level(Warning)
                .effect("Before about 10.4, the server cannot import such a zip.")
                .help("Zip it again with the default settings.")
        }
        Remark::CaseTwins(first, second) => {
            whole_file(format!("{} and {} differ only in case", code(first), code(second)))
                .about("case")
                .effect(rejected(cx))
                .help("Zip it again with only one of them.")
        }
        Remark::NotAPack { is_folder: true } => whole_file(format!("{} has no {META}", name()))
            .level(Warning)
            .effect("The server skips this folder, and its files were not checked as a pack.")
            .help(
                "Add a file `pack.meta` that holds only the word `elitemobs`, with no line break.",
            ),
        Remark::NotAPack { is_folder: false } => {
            let is_readme = [".txt", ".md"].iter().any(|end| cx.file_name().ends_with(end));
            whole_file(format!("{} does not end in .zip", name()))
                .level(if is_readme { Note } else { Warning })
                .effect("The server does not import it, and it was not checked.")
                .help("Put a pack here as a `.zip`, and single files into their own folders.")
        }
        _ => return None,
    })
}

static META_UNKNOWN: Rule = Rule {
    name: "pack-meta-unknown",
    level: Error,
    summary: "A pack's pack.meta does not hold exactly a plugin's name.",
    explanation: "The whole file is compared with elitemobs or betterstructures, in any case. Before \
        10.9, a final line break, which many editors add, is enough to lose the pack. A zip needs no pack.meta.",
    example: Example::file("imports/mill/pack.meta", "name: elitemobs", "elitemobs")
        .beside("imports/mill/custombosses/mill_rat.yml", RAT),
    check: Check::File(|cx, report| report_remarks(cx, report, unknown_plugin)),
};

fn unknown_plugin(cx: &Context<'_>, remark: &Remark) -> Option<Draft> {
    let Remark::UnknownPlugin(content) = remark else { return None };
    let bare = content.trim_start_matches('\u{FEFF}').trim();
    let is_meant =
        ["elitemobs", "betterstructures"].iter().any(|name| bare.eq_ignore_ascii_case(name));
    let message = match is_meant {
        true if content.starts_with('\u{FEFF}') => "pack.meta starts with a byte order mark".into(),
        true if content.ends_with(['\n', '\r']) => "pack.meta ends with a line break".into(),
        true => "pack.meta has a space or a line break beside the name".into(),
        false => format!("pack.meta holds {}, which is no plugin's name", code(bare)),
    };
    let name = code(if is_meant { bare } else { "elitemobs" });
    Some(
        whole_file(message)
            .effect(match cx.release.does(STRICT_IMPORTER) {
                true => format!("{REJECTED} Its files were not checked."),
                false => "The server imports none of the pack's bosses, items or other content, and deletes the pack. Those files were not checked.".to_owned(),
            })
            .help(format!("Leave only {name} in the file, with no line break, and save it as UTF-8 without BOM.")),
    )
}

static DISCARDED: Rule = Rule {
    name: "pack-part-discarded",
    level: Error,
    summary: "The importer does not know a name at the top of a pack.",
    explanation: "Only folders such as custombosses and customitems, directly at the top, are \
        imported. From 10.9 any other name there, even a readme, rejects the whole pack. Before, it is \
        deleted with the pack, and a readme gives a note. The usual cause is zipping the pack's folder \
        rather than what is in it.",
    example: in_pack(
        "imports/mill/Mill Pack/custombosses/mill_rat.yml",
        "imports/mill/custombosses/mill_rat.yml",
    ),
    check: Check::File(|cx, report| report_remarks(cx, report, discarded)),
};

fn discarded(cx: &Context<'_>, remark: &Remark) -> Option<Draft> {
    const LOST: &str =
        "The server does not import it, and deletes it with the pack. It was not checked.";
    const LAYOUT: &str = "Only folders such as `custombosses` and `customitems` are imported.";
    let why = match remark {
        Remark::Discarded(why) => why,
        Remark::Empty => {
            let draft = whole_file("this pack holds nothing that the server imports");
            return Some(draft.effect("The server deletes it.").help(LAYOUT));
        }
        _ => return None,
    };
    let name = code(cx.file_name());
    let is_being_written =
        cx.file.place.import.as_ref().is_some_and(|import| import.is_being_written());
    let lost =
        |message: String| whole_file(message).effect(LOST).level_if(is_being_written, Warning);
    let is_rejected = cx.release.does(STRICT_IMPORTER) && why.rejects_pack();
    let draft = match why {
        Discard::Harmless if is_rejected => lost(format!("the importer does not know {name}"))
            .help("Take it out of the pack."),
        Discard::Harmless => lost(format!("{name} is not imported")).level(Note),
        Discard::Wrapper => lost(format!("the pack's folders are wrapped in the folder {name}"))
            .help("Make the pack from what is inside it, so that folders such as `custombosses` are at the top."),
        Discard::InnerZip => lost(format!("{name} is a zip inside the pack"))
            .help("If it is a pack itself, take it out and put it into `imports`."),
        Discard::LooseFile => lost(format!("{name} lies loose at the top of the pack")).help(LAYOUT),
        Discard::UnknownFolder => {
            let near = crate::lint::nearest(cx.file_name(), Importer::of(cx.release).folders());
            let draft = lost(format!("the importer knows no folder {name}")).help(LAYOUT);
            near.iter().fold(draft, |draft, near| draft.did_you_mean(&near.name))
        }
        Discard::NotPassedOn => whole_file(format!("a BetterStructures pack does not pass on {name}"))
            .effect("It never reaches EliteMobs, and was not checked.")
            .help("Move it into a folder `elitemobs` at the top of the pack."),
        Discard::OtherPlugins => whole_file(format!("{name} is left to BetterStructures"))
            .effect("It does not reach EliteMobs, and was not checked.")
            .level(Note),
    };
    Some(if is_rejected { draft.effect(rejected(cx)).level(Error) } else { draft })
}

pub static PACK_OVERWRITES: Rule = Rule {
    name: "pack-overwrites",
    level: Warning,
    summary: "Importing the pack replaces a file or a world of the server.",
    explanation: "A file at the same path is replaced, and a world of the same name is deleted, \
        with no backup. That is how a pack is updated, and also how your own edits are lost. An \
        identical file gives a note, and one that switches off what your other files name an error.",
    example: Example {
        bad: STRONGER_RAT,
        ..in_pack("imports/mill/custombosses/rat.yml", "imports/mill/custombosses/mill_rat.yml")
    },
    check: Check::File(|cx, report| report_remarks(cx, report, overwrites)),
};

/// A draft for the server's references that this file of a pack breaks. The server's own files are
/// not reported on.
fn dangling_on_server(cx: &Context<'_>) -> Option<Draft> {
    let is_lost = cx.file.is_switched_off() || cx.file.item().is_some_and(|item| !item.exists);
    if !is_lost {
        return None;
    }
    let index = cx.server.index.find(cx.kind(), cx.file_name())?.file()?;
    let breaks = |at: &&Use| {
        let (user, named) = (&cx.server.files[at.file], cx.server.reference(**at));
        !user.place.selected
            && !user.is_switched_off()
            && named.is_followed
            && named.link.needs_enabled
    };
    let at = *cx.server.uses_of(index).iter().find(breaks)?;
    let (user, named) = (&cx.server.files[at.file], cx.server.reference(at));
    let message =
        format!("importing the pack switches off a file that {} names", user.place.display_path());
    Some(
        whole_file(message)
            .about("dangling")
            .level(Error)
            .effect(named.link.if_missing)
            .related(Some(at.file), Some(named.name.span(&user.source)), "named here")
            .help("Rename the pack's file, or make it load."),
    )
}

fn overwrites(cx: &Context<'_>, remark: &Remark) -> Option<Draft> {
    let is_other_text = matches!(remark, Remark::Replaces { is_identical: false, .. });
    if let Some(draft) = is_other_text.then(|| dangling_on_server(cx)).flatten() {
        return Some(draft);
    }
    Some(match remark {
        Remark::Replaces { path, is_identical: true, .. } => {
            whole_file(format!("this replaces an identical copy, {}", display_path(path)))
                .effect("Nothing is lost.")
                .level(Note)
                .said_once()
        }
        Remark::Replaces { path, is_one_of_many, .. } => {
            let draft = whole_file(format!("importing the pack overwrites {}", display_path(path)))
                .effect("The server keeps no backup, so any edits to it are lost.")
                .help("Keep a copy first. `em-items diff SERVER PACK` shows what changes.");
            if *is_one_of_many { draft.said_once() } else { draft }
        }
        Remark::ReplacesWorld(path) => {
            whole_file(format!("importing the pack deletes the world {}", display_path(path)))
                .effect("The pack's world takes its place, and whatever was built there is lost.")
                .help("Keep a copy of the world first.")
        }
        _ => return None,
    })
}

static COLLISION: Rule = Rule {
    name: "pack-name-collision",
    level: Warning,
    summary: "A file of the pack has the name of one in another of the server's subfolders.",
    explanation: "The import keeps both, and the plugin knows files by name alone, so only one of \
        the two is used. Identical copies give a note.",
    example: Example {
        bad: STRONGER_RAT,
        ..in_pack(
            "imports/mill/custombosses/mill/rat.yml",
            "imports/mill/custombosses/mill_rat.yml",
        )
    },
    check: Check::File(|cx, report| report_remarks(cx, report, collision)),
};

fn collision(cx: &Context<'_>, remark: &Remark) -> Option<Draft> {
    let Remark::Collides { path, inner, is_identical } = remark else { return None };
    let other = cx.server.id_at(inner);
    let is_said = |file: &File| {
        file.place.selected && file.facts.iter().any(|fact| matches!(fact, Fact::Shadowed { .. }))
    };
    if is_said(cx.file) || other.is_some_and(|other| is_said(&cx.server.files[other])) {
        return None;
    }
    let draft =
        whole_file(format!("{} has the same name as {}", code(cx.file_name()), display_path(path)))
            .help("Rename or delete one of them.")
            .related(other, None, "the other file");
    Some(match is_identical {
        true => draft.effect("The two are the same, so nothing is lost.").level(Note),
        false => draft
            .effect("The import keeps both, and the server uses only one of them.")
            .level_if(cx.kind() == Kind::Item, Error),
    })
}

static SECOND_START: Rule = Rule {
    name: "pack-needs-second-start",
    level: Note,
    summary: "A pack brings files that the plugin loads before it imports packs.",
    explanation: "Those are events and powers, and from 10.9 events and enchantments.",
    example: Example {
        bad: "isEnabled: true",
        ..in_pack("imports/mill/powers/flour_cloud.yml", "imports/mill/custombosses/mill_rat.yml")
    }
    .older(),
    check: Check::File(|cx, report| {
        report_remarks(cx, report, |_, remark| {
            let Remark::NeedsSecondStart(contents) = remark else { return None };
            Some(
                whole_file(format!("this pack's {contents} need a second start"))
                    .effect("The server loads those before it imports the pack.")
                    .help("After the import, restart the server once more."),
            )
        });
    }),
};
