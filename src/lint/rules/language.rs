//! Rules about the choice of a language, and what that does to the texts in other files.

use super::prelude::*;
use crate::game::behaviour::DELETES_TRANSLATED_KEYS;
use crate::lint::{count_of, nearest};
use crate::server::Kind;
use crate::server::translations::{
    self, COLUMNS, CSV_FILES, FOLDER, HiddenText, TranslationFormat, Wording,
};
use crate::yaml::{self, Node, Span};

/// The plugin makes this language from the server's own texts, for the admin to edit.
const CUSTOM: &str = "custom";
/// Further hidden texts of a file that get a label.
const MOST_LABELS: usize = 4;

pub(super) static LANGUAGE_FILE: Rule = Rule {
    name: "language-file",
    level: Warning,
    summary: "The language in config.yml names no file that the server reads.",
    explanation: "Only `/em language` downloads a translation. For a name without a file, the server \
        makes one in English, without a warning. From 9.6.1 it reads only NAME.csv; a YAML file that is \
        left over gives a note. Up to 9.6.0 it wants the exact name with .yml, and any other is an error.",
    example: Example::file("config.yml", "language: spansh", "language: spanish")
        .beside("translations/spanish.csv", "key,en,es"),
    check: Check::File(|cx, report| {
        let draft = match cx.file.place.translation_format() {
            Some(TranslationFormat::Yaml) => left_over(cx),
            None if cx.kind() == Kind::MainSettings && cx.file.place.is_in_effect => language(cx),
            _ => None,
        };
        if let Some(draft) = draft {
            report(draft);
        }
    }),
};

fn left_over(cx: &Context<'_>) -> Option<Draft> {
    let is_left_over = !cx.source.text().trim().is_empty()
        && translations::is_left_over(&cx.file.place, cx.setup, cx.release);
    is_left_over.then(|| {
        Draft::new(Span::START, "language files in YAML are no longer read")
            .about("yaml")
            .effect("From 9.6.1 the server reads only CSV files here, so this one was not checked.")
            .level(Note)
            .said_once()
    })
}

fn has_file(cx: &Context<'_>, name: &str) -> bool {
    cx.server.id_at(&format!("{FOLDER}/{name}")).is_some()
}

fn language(cx: &Context<'_>) -> Option<Draft> {
    let name = translations::language_of(cx.server)?;
    let root = yaml::parse(cx.source).ok()?.root;
    let node = &root.get("language")?.node;
    let wanted = translations::file_for(&node.to_text(), cx.release)?;
    let draft = if !cx.release.does(CSV_FILES) {
        older_language(cx, node, &name)?
    } else if node.as_bool().is_some() {
        let written = cx.source.slice(node.span);
        Draft::new(
            node.span,
            format!("the server reads the language {} as `{name}`", code(written)),
        )
        .effect(format!(
            "That does not count as English: the server takes its texts from {FOLDER}/{wanted}, \
                which it makes in English."
        ))
        .help("Write `english`, or choose a language with `/em language`.")
    } else if has_file(cx, &wanted) || name == CUSTOM {
        return None;
    } else {
        missing_csv(cx, node.span, &name, &wanted)
    };
    Some(draft.explains(node.span))
}

/// Up to 9.6.0.
fn older_language(cx: &Context<'_>, node: &Node, name: &str) -> Option<Draft> {
    const IN_ENGLISH: &str = "The server logs a warning for each text, and shows all in English.";
    let (written, meant) = (node.to_text(), format!("{name}.yml"));
    // Only a later release of the range can have made that file.
    if cx.setup.releases.any(CSV_FILES) && has_file(cx, &format!("{name}.csv")) {
        return None;
    }
    if written.ends_with(".yml") {
        // Some of these releases write their language files at the next start.
        let has_others = cx.server.files_in(FOLDER).next().is_some();
        return (has_others && !has_file(cx, &written)).then(|| {
            Draft::new(node.span, format!("there is no {FOLDER}/{written}"))
                .effect(IN_ENGLISH)
                .help("Write the exact name of a file in that folder.")
        });
    }
    let draft = Draft::new(node.span, "this release wants the language's whole file name")
        .effect(IN_ENGLISH)
        .level(Error);
    Some(match has_file(cx, &meant) {
        true => draft.did_you_mean(&meant).guess([node.scalar().rewritten(&meant)]),
        false => draft
            .help(format!("Write `english`, or the name of a file in {FOLDER} with its `.yml`.")),
    })
}

fn missing_csv(cx: &Context<'_>, span: Span, name: &str, wanted: &str) -> Draft {
    let draft = Draft::new(span, format!("there is no {FOLDER}/{wanted}")).effect(
        "The server makes that file in English, and from then on takes its texts from there.",
    );
    if has_file(cx, &format!("{name}.yml")) {
        return draft.help(format!(
            "From 9.6.1, {name}.yml is not read. Get the language with `/em language`, and copy \
            your own texts over."
        ));
    }
    let files = cx.server.files_in(FOLDER).filter(|file| file.place.is_csv());
    let present =
        Vec::from_iter(files.filter_map(|file| file.place.file_name().strip_suffix(".csv")));
    if let Some(other) = present.iter().find(|other| other.eq_ignore_ascii_case(name)) {
        return draft
            .effect("On Windows the server finds it in spite of the capitals. On Linux it makes a new file, in English.")
            .help(format!("Give {other}.csv and the language the same name, in small letters."));
    }
    let known = COLUMNS.iter().map(|(language, _)| *language);
    let by_code = COLUMNS.iter().find(|(_, column)| column.eq_ignore_ascii_case(name));
    let near = nearest(name, present.iter().copied().chain(known)).map(|near| near.name);
    match by_code.map(|(language, _)| (*language).to_owned()).or(near) {
        Some(near) if present.contains(&near.as_str()) || near == "english" => {
            draft.did_you_mean(&near)
        }
        _ => draft.help("Only `/em language` downloads a translation: run that in the game."),
    }
}

pub(super) static HIDDEN_BY_TRANSLATION: Rule = Rule {
    name: "hidden-by-translation",
    level: Warning,
    summary: "A text was changed in its file, but players see the one in the language file.",
    explanation: "In any language but English, a name or message is copied to the language file once, \
        and from then on only that copy counts. A text is reported if it differs from both columns of \
        its row, once for the whole server. In a built-in file or a pack that still waits, the \
        difference may be an update, and is a note.",
    example: Example::file(
        "config.yml",
        "language: spanish\ntrackMessage: Caza a $name",
        "language: spanish",
    )
    .beside(
        "translations/spanish.csv",
        "key,en,es\nconfig.trackMessage,Follow $name,Sigue a $name",
    ),
    check: Check::File(|cx, report| {
        let place = &cx.file.place;
        let is_used = match place.kind {
            kind if kind == Kind::Item || kind.is_content() => {
                cx.server.id_in_use(cx.file).is_some()
            }
            _ => place.is_in_effect,
        };
        let hidden = if is_used { cx.server.hidden_texts(cx.file, cx.release) } else { Vec::new() };
        let Some((first, others)) = hidden.split_first() else { return };
        let Some(id) = cx.server.translation_file(cx.release) else { return };
        let translation = &cx.server.files[id].place;
        let more = match others.len() {
            0 => String::new(),
            count => format!(" and {} in this file", count_of(count, "more text")),
        };
        let message = format!("{} hides {}{more}", translation.file_name(), code(&first.key));
        let mut draft = Draft::new(first.span, message)
            .about(translation.file_name())
            .label("players do not see this")
            .related(Some(id), Some(first.translated.span), "they see this")
            .effect(effect_of_hiding(cx, first))
            .help(where_to_edit(cx, first, &translation.inner))
            .level_if(may_be_update(cx, &hidden), Note)
            .said_once();
        for other in others.iter().take(MOST_LABELS) {
            draft = draft.also(other.span, "nor this");
        }
        report(draft);
    }),
};

/// Whether the texts may be those of another version of the plugin or of a pack. A row that still
/// has its English text was copied from this very server, so there the file has changed since.
fn may_be_update(cx: &Context<'_>, hidden: &[HiddenText]) -> bool {
    let is_shipped = cx.file.place.import.is_some() || cx.kind().ever_writes(cx.file_name());
    let is_translated = |text: &HiddenText| {
        text.translated.english.as_ref().is_some_and(|english| *english != text.translated.shown)
    };
    is_shipped && hidden.iter().all(is_translated)
}

fn effect_of_hiding(cx: &Context<'_>, text: &HiddenText) -> String {
    let shown = match &text.translated.shown {
        Wording::Line(line) => code(line),
        Wording::Lines(_) => "the lines in the language file".to_owned(),
    };
    let is_deleted = cx.kind().is_settings() && cx.release.does(DELETES_TRANSLATED_KEYS);
    let fate = if is_deleted {
        " The server deletes your text from this file when it starts."
    } else {
        ""
    };
    format!("Players see {shown}.{fate}")
}

fn where_to_edit(cx: &Context<'_>, text: &HiddenText, translation: &str) -> String {
    let key = code(&format!("{}.{}", translations::key_prefix(cx.file_name()), text.key));
    let has_namesake = Kind::ALL.iter().any(|&kind| {
        kind != cx.kind()
            && translations::name_key(kind) == Some(&text.key)
            && cx.server.index.find(kind, cx.file_name()).is_some()
    });
    match has_namesake {
        true => format!(
            "A file of another kind has this name too, and both share {key} in {translation}. \
            Rename one with `em-items rename`, and then edit its text there."
        ),
        false => format!("Make such edits in {translation}; this one under {key}."),
    }
}
