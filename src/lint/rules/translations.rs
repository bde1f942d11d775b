//! Rules about what is in a language file.

use super::prelude::*;
use crate::lint::count_of;
use crate::lint::example::Twist;
use crate::server::Kind;
use crate::server::translations::{CsvFault, CsvRefusal, FaultyRow};
use crate::yaml::Span;

pub(super) const RULES: &[&Rule] = &[
    &super::language::LANGUAGE_FILE,
    &super::language::HIDDEN_BY_TRANSLATION,
    &ENCODING,
    &HEADER,
    &QUOTE,
    &TEXT_LOST,
    &TEXT_EMPTY,
];

const OVERWRITTEN: &str =
    "The server logs it, and then overwrites the file in English: every translated text is lost.";
const SAVE_AS_CSV: &str = "Before the next start, save it with commas and as UTF-8. \
    LibreOffice asks for both; in Excel the separator follows the regional settings of Windows.";

const fn example(bad: &'static str, good: &'static str) -> Example {
    Example::file("translations/spanish.csv", bad, good).beside("config.yml", "language: spanish")
}

/// A mistake in the file of another language costs nothing for now.
fn graded(cx: &Context<'_>, draft: Draft) -> Draft {
    let in_use = cx.server.translation_file(cx.release).map(|id| &cx.server.files[id].place.inner);
    let is_language_known = cx.server.id_at(Kind::MainSettings.path()).is_some();
    if !is_language_known || in_use == Some(&cx.file.place.inner) {
        return draft;
    }
    let effect = format!("The server does not use this file now. If it did: {}", draft.effect);
    draft.effect(effect).level(Note)
}

fn faults<'a>(cx: &Context<'a>) -> &'a [FaultyRow] {
    cx.file.as_translation().map_or(&[], |translation| &translation.faults)
}

/// Reports the rows that `word` has a draft for, each under its key.
fn each_row(
    cx: &Context<'_>,
    report: &mut dyn FnMut(Draft) -> bool,
    word: impl Fn(&FaultyRow) -> Option<Draft>,
) {
    for row in faults(cx) {
        if word(row).is_some_and(|draft| !report(graded(cx, draft.about(&row.key)))) {
            break;
        }
    }
}

static ENCODING: Rule = Rule {
    name: "translation-encoding",
    level: Error,
    summary: "A language file is not saved as UTF-8.",
    explanation: "Excel's plain \"CSV\" is not UTF-8. Unlike a YAML file, which only loses letters, \
        the server then refuses the whole file and overwrites it in English.",
    example: Example {
        twist: Some(Twist::Windows1252),
        ..example("key,en,es\nblade.name,Dagger,Puñal", "key,en,es\nblade.name,Dagger,Puñal")
    },
    check: Check::File(not_utf8),
};

fn not_utf8(cx: &Context<'_>, report: &mut dyn FnMut(Draft) -> bool) {
    if cx.file.as_translation().is_some_and(|file| file.refusal == Some(CsvRefusal::NotUtf8)) {
        let first = cx.source.first_invalid().filter(|_| !cx.source.is_full_of_zeros());
        let draft = Draft::new(first.unwrap_or(Span::START), "this file is not saved as UTF-8")
            .label("not valid in UTF-8")
            .effect(OVERWRITTEN)
            .help(
                "Before the next start, save it as \"CSV UTF-8\". Or name its encoding to convert \
                it, as in `--fix --encoding windows-1252`.",
            );
        report(graded(cx, draft));
    }
}

static HEADER: Rule = Rule {
    name: "translation-header",
    level: Error,
    summary: "A language file does not start with key, en and the language's code, between commas.",
    explanation: "Excel saves with semicolons in most of Europe. The server then finds no column, and \
        overwrites the file in English. If only the language's column is missing, players get English, \
        and empty texts once the server has saved the file. In a language that is not in use, a mistake \
        is a note.",
    example: example("key;en;es\nblade.name;Blade;Espada", "key,en,es\nblade.name,Blade,Espada"),
    check: Check::File(|cx, report| {
        let refusal = cx.file.as_translation().and_then(|file| file.refusal.as_ref());
        if let Some(draft) = refusal.and_then(refused) {
            report(graded(cx, draft));
        }
        each_row(cx, report, |row| {
            let CsvFault::NoColumn { wanted, has_english } = &row.fault else { return None };
            let effect = match has_english {
                true => {
                    "Players see the English column. Once the server has saved the file with an \
                    empty column for the language, they see empty texts."
                }
                false => {
                    "The server takes the first row for the header, and uses no text of this file."
                }
            };
            let draft = Draft::new(row.span, format!("the header has no column {}", code(wanted)));
            Some(draft.effect(effect).help(format!(
                "Make {} the first row, with nothing above it but comments.",
                code(&format!("key,en,{wanted}"))
            )))
        });
    }),
};

fn refused(refusal: &CsvRefusal) -> Option<Draft> {
    let draft = match *refusal {
        CsvRefusal::NotUtf8 => return None,
        CsvRefusal::NoRows => {
            return Some(
                Draft::new(Span::START, "this language file has no rows")
                    .effect("The server logs it, and fills the file with English texts.")
                    .help("Restore it from a backup, or delete it and run `/em language`."),
            );
        }
        CsvRefusal::OneColumn { header, separator: Some(separator) } => {
            let name = match separator {
                ';' => "semicolons",
                '\t' => "tabs",
                _ => "bars",
            };
            Draft::new(header, format!("the columns are separated by {name}, not by commas"))
                .help(SAVE_AS_CSV)
        }
        CsvRefusal::OneColumn { header, separator: None } => {
            Draft::new(header, "the first row is no header: it has no comma").help(
                "Start the file with a row such as `key,en,es`, and any line above it with `#`.",
            )
        }
    };
    Some(draft.effect(OVERWRITTEN))
}

static QUOTE: Rule = Rule {
    name: "translation-quote",
    level: Error,
    summary: "A quote in a language file is not closed, or not doubled.",
    explanation: "To the server, a quote opens or closes wherever it stands. One that stays open takes \
        all the rows after it, without a message. A pair in the middle of a text is only left out, \
        which gives a warning.",
    example: example(
        "key,en,es\n\"blade.name\",\"Blade\",\"Espada",
        "key,en,es\n\"blade.name\",\"Blade\",\"Espada\"",
    ),
    check: Check::File(|cx, report| {
        const HELP: &str = "Put the whole text in quotes, and write each quote inside it twice.";
        each_row(cx, report, |row| {
            let draft = match &row.fault {
                CsvFault::OpenQuote { until } => {
                    let lost = until.map_or("all after it".to_owned(), |line| {
                        format!("those up to line {}", cx.source.line_number(line.start()))
                    });
                    Draft::new(row.span, "a quote in this row is never closed").effect(format!(
                        "This row and {lost} are lost without a message. The server then writes \
                        them again in English."
                    ))
                }
                CsvFault::StrayQuote(text) => {
                    Draft::new(row.span, "the quotes inside this text are left out")
                        .effect(format!("Players see {}.", code(text)))
                        .level(Warning)
                }
                _ => return None,
            };
            Some(draft.help(HELP))
        });
    }),
};

static TEXT_LOST: Rule = Rule {
    name: "translation-text-lost",
    level: Error,
    summary: "A translated text is cut at a comma, or a later row replaces it.",
    explanation: "Every comma outside quotes starts a new cell. Of two rows with one key, the last \
        counts, which gives a warning.",
    example: example(
        "key,en,es\nblade.name,Old blade,Espada, vieja",
        "key,en,es\nblade.name,Old blade,\"Espada, vieja\"",
    ),
    check: Check::File(|cx, report| {
        each_row(cx, report, |row| {
            Some(match &row.fault {
                CsvFault::ExtraCells(text) => {
                    Draft::new(row.span, "this row has more cells than the header")
                        .effect(format!(
                            "A comma outside quotes ends a text. Players see {}.",
                            code(text)
                        ))
                        .help("Put each text that has a comma in double quotes.")
                }
                CsvFault::Displaced(later) => Draft::new(
                    row.span,
                    format!("{} has a second row", code(&row.key)),
                )
                .label("never shown")
                .also(*later, "this one counts")
                .effect("The server takes the last, and drops the other when it saves the file.")
                .help("Remove one of them.")
                .level(Warning),
                CsvFault::IndexTooLarge => {
                    Draft::new(row.span, format!("the number in {} is too large", code(&row.key)))
                        .effect("Reading the file fails, and with it the start of EliteMobs.")
                        .help("Number the lines of a list from `[0]` up.")
                }
                _ => return None,
            })
        });
    }),
};

static TEXT_EMPTY: Rule = Rule {
    name: "translation-text-empty",
    level: Warning,
    summary: "A translated text is empty or missing, or a list skips a number.",
    explanation: "An empty cell does not mean English: players see nothing. A row that ends before the \
        language's column does, but only until the server saves the file and adds an empty cell. \
        Empty and missing cells are each reported once for a file.",
    example: example("key,en,es\nblade.name,Blade,", "key,en,es\nblade.name,Blade,Espada"),
    check: Check::File(|cx, report| {
        for (fault, subject, effect) in [
            (CsvFault::EmptyCell, "an empty", "Players see an empty text, not the English one."),
            (
                CsvFault::MissingCell,
                "no",
                "Players see the English text until the server saves the file, and then an empty one.",
            ),
        ] {
            let mut rows = faults(cx).iter().filter(|row| row.fault == fault);
            let Some(first) = rows.next() else { continue };
            let others = match rows.count() {
                0 => String::new(),
                count => format!(" (also {})", count_of(count, "later text")),
            };
            let message = format!("{} has {subject} translation{others}", code(&first.key));
            let draft = Draft::new(first.span, message)
                .about(if fault == CsvFault::EmptyCell { "empty" } else { "missing" })
                .effect(effect)
                .help("Translate it, or copy the English text into the language's column.");
            report(graded(cx, draft));
        }
        each_row(cx, report, |row| {
            let CsvFault::Gap(missing) = row.fault else { return None };
            let missing = code(&format!("{}[{missing}]", row.key));
            Some(
                Draft::new(row.span, format!("there is no row {missing}"))
                    .effect("Players see an empty line in its place.")
                    .help("Number the lines of a list from `[0]` up, without a gap."),
            )
        });
    }),
};
