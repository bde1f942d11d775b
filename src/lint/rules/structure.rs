//! Rules about the layout of YAML: spaces, indentation, keys and comments.

use super::prelude::*;
use crate::lint::edits::indentation;
use crate::lint::rule::STOPS_PLUGIN;
use crate::yaml::{Cause, Edit, Source, Span, SyntaxError, is_false_space, starts_entry};

pub(super) const RULES: &[&Rule] = &[
    &TAB_CHARACTER,
    &INVISIBLE_CHARACTER,
    &MISSING_SPACE,
    &BAD_INDENTATION,
    &DUPLICATE_KEY,
    &MISPLACED_COMMENT,
    &YAML_SYNTAX,
];

static TAB_CHARACTER: Rule = Rule {
    name: "tab-character",
    level: Error,
    summary: "A tab stands where YAML allows only spaces.",
    explanation: "The server refuses a tab as indentation, after a colon, dash or closing quote, and on \
        a line that is otherwise empty.",
    example: Example::item("lore:\n\t- Light and dry.", "lore:\n  - Light and dry."),
    check: Check::Syntax(|cx, error| {
        let Cause::Tabs(tabs) = &error.cause else { return None };
        let more = match tabs.len() - 1 {
            0 => String::new(),
            more => format!(" (and {more} more in this file)"),
        };
        let draft = Draft::new(error.span, format!("a tab is not allowed here{more}"))
            .label("this is a tab");
        Some(draft.help("Use spaces.").safe_fix(tabs_to_spaces(cx.source, tabs)))
    }),
};

/// The spaces for a line that is indented with tabs: those of a sibling above it, or two a tab.
fn indentation_for(source: &Source, line: Span, written: &str) -> String {
    let above =
        source.slice(source.line(source.line_number(line.start()).saturating_sub(1).max(1)));
    let is_entry = |text: &str| text.trim_start().starts_with('-');
    let is_sibling = starts_entry(above)
        && !above.contains(['\t', '#'])
        && !above.trim_end().ends_with(':')
        && is_entry(above) == is_entry(source.slice(line));
    if is_sibling {
        " ".repeat(above.len() - above.trim_start_matches(' ').len())
    } else {
        written.replace('\t', "  ")
    }
}

fn tabs_to_spaces(source: &Source, tabs: &[Span]) -> Vec<Edit> {
    let mut edits = Vec::new();
    // The last line that was indented with tabs, so that the lines below it follow suit.
    let mut previous = (0, "", String::new());
    for tabs in tabs.chunk_by(|a, b| source.line_number(a.start()) == source.line_number(b.start()))
    {
        let number = source.line_number(tabs[0].start());
        let (line, content) = (source.line(number), source.trimmed(source.line(number)));
        let leading = Span::new(line.start(), content.start());
        let (indenting, rest) = tabs.split_at(tabs.partition_point(|tab| leading.contains(*tab)));
        if !indenting.is_empty() {
            let written = source.slice(leading);
            let follows = (previous.0 + 1, previous.1) == (number, written);
            previous = (
                number,
                written,
                if follows { previous.2 } else { indentation_for(source, line, written) },
            );
            edits.push(Edit::replace(leading, if content.is_empty() { "" } else { &previous.2 }));
        }
        edits.extend(
            rest.iter().map(|&tab| {
                Edit::replace(tab, if tab.start() >= content.end() { "" } else { " " })
            }),
        );
    }
    edits
}

static INVISIBLE_CHARACTER: Rule = Rule {
    name: "invisible-character",
    level: Error,
    summary: "A control character or no-break space breaks the file.",
    explanation: "Text copied from a web page, a chat or a console can carry characters that you cannot \
        see. A control character fails the whole file. A no-break space is no indentation, so it \
        becomes part of a key.",
    example: Example::item(
        "material: PAPER\nconsumable:\n\u{A0}\u{A0}type: unbind",
        "material: PAPER\nconsumable:\n  type: unbind",
    ),
    check: Check::All(&[
        Check::Syntax(|cx, error| match error.cause {
            Cause::FalseSpace => Some(false_spaces(cx.source, error.span.start())),
            Cause::ControlCharacter => {
                let c = cx.source.slice(error.span).chars().next()?;
                let is_mojibake = ('\u{80}'..='\u{9F}').contains(&c);
                let help = if is_mojibake {
                    "It comes from text that was converted twice. Type the word again."
                } else {
                    "Delete it."
                };
                let draft = Draft::new(
                    error.span,
                    format!("the control character U+{:04X} is not allowed", u32::from(c)),
                );
                Some(
                    draft
                        .label("here")
                        .help(help)
                        .guess((!is_mojibake).then(|| Edit::delete(error.span))),
                )
            }
            _ => None,
        }),
        Check::Fact(|cx, fact| {
            let pair = super::keys::ignored_key(fact)
                .filter(|pair| pair.key.starts_with(is_false_space))?;
            let draft = false_spaces(cx.source, pair.key_span.start()).about(&pair.key);
            // The key or section above looks empty only because of this line.
            let above = cx
                .source
                .line(cx.source.line_number(pair.key_span.start()).saturating_sub(1).max(1));
            let heads_this = cx.source.slice(above).trim_end().ends_with(':');
            let explained = if heads_this { above.to(pair.span) } else { pair.span };
            Some(
                draft
                    .effect("It becomes part of the key, so the server ignores this line.")
                    .explains(explained),
            )
        }),
    ]),
};

fn false_spaces(source: &Source, start: usize) -> Draft {
    let rest = source.after(start);
    let run = &rest[..rest.len() - rest.trim_start_matches(is_false_space).len()];
    let spaces = " ".repeat(run.chars().filter(|c| c.is_whitespace()).count());
    let (what, help) = match run.chars().next() {
        Some('\u{FEFF}') => ("a byte order mark in the middle of the file", "Delete it."),
        Some('\u{200B}') => ("a zero-width space", "Delete it."),
        _ => ("a no-break space, which is not a space to YAML", "Type ordinary spaces instead."),
    };
    let span = Span::new(start, start + run.len());
    Draft::new(span, format!("this is {what}"))
        .label("here")
        .help(help)
        .safe_fix([Edit::replace(span, spaces)])
}

static MISSING_SPACE: Rule = Rule {
    name: "missing-space",
    level: Error,
    summary: "A colon or dash has no space after it.",
    explanation: "Without the space, YAML reads the key or the dash as part of the text.",
    example: Example::item("material:PAPER\nname: Note", "material: PAPER\nname: Note"),
    check: Check::Syntax(|cx, error| {
        (error.cause == Cause::MissingSpace).then(|| missing_space(cx.source, error.span))
    }),
};

/// `mark` is the colon or dash.
pub(super) fn missing_space(source: &Source, mark: Span) -> Draft {
    let corrected =
        format!("{} {}", source.before(mark.end()).trim_start(), source.after(mark.end()));
    Draft::new(mark, format!("a space must follow this `{}`", source.slice(mark)))
        .label("no space after this")
        .help(format!("Write {}.", code(&corrected)))
        .safe_fix([Edit::insert(mark.end(), " ")])
}

static BAD_INDENTATION: Rule = Rule {
    name: "bad-indentation",
    level: Error,
    summary: "A line is not lined up with the lines that it belongs with.",
    explanation: "Keys of one section, and entries of one list, start in the same column. A list entry \
        that stands further right is read as more text of the entry above it.",
    example: Example::item(
        "enchantments:\n- SHARPNESS,1\n  - KNOCKBACK,2",
        "enchantments:\n- SHARPNESS,1\n- KNOCKBACK,2",
    ),
    check: Check::All(&[
        Check::Syntax(|cx, error| {
            (error.cause == Cause::Indentation).then(|| misindented(cx.source, error.span))
        }),
        Check::Fact(|cx, fact| {
            let Fact::SwallowedLines { value, line } = fact else { return None };
            (!value.is_quoted()).then(|| {
                let is_entry = cx.source.before(value.span.start()).trim() == "-";
                let column = indentation(cx.source, value.span.start());
                // The edit covers the line above, whose value changes too.
                let above = Span::new(value.span.start(), cx.source.line_at(line.start()).start());
                let edit = Edit::replace(
                    above.to(Span::at(line.start())),
                    format!("{}{column}", cx.source.slice(above)),
                );
                Draft::new(*line, "this entry is read as part of the line above")
                    .about(&value.text)
                    .label("indented too far")
                    .effect(format!("The server sees one value, {}.", code(&value.text)))
                    .help("Line its dash up with the other entries of its list.")
                    .safe_fix(is_entry.then_some(edit))
                    .explains(value.span)
            })
        }),
    ]),
};

fn misindented(source: &Source, line: Span) -> Draft {
    let own = Span::new(source.line_at(line.start()).start(), line.start());
    let is_entry = |line: Span| source.slice(line).trim_start().starts_with('-');
    let earlier =
        (1..source.line_number(line.start())).rev().take(1000).map(|number| source.line(number));
    let mut earlier = earlier.filter(|&other| {
        starts_entry(source.slice(other)) && !source.slice(other).trim_start().starts_with('#')
    });
    let sibling = earlier.find(|&other| is_entry(other) == is_entry(line));
    let column = sibling.map_or("", |other| indentation(source, other.start()));
    let draft = Draft::new(line, "this line is not lined up with the others")
        .label("check the spaces before this");
    if column.len() == own.len() {
        return draft.help("Line it up with the lines that it belongs with, and check that the line above is complete.");
    }
    draft
        .help(format!("It starts after {} spaces; try {}.", own.len(), column.len()))
        .guess([Edit::replace(own, column)])
}

static DUPLICATE_KEY: Rule = Rule {
    name: "duplicate-key",
    level: Error,
    summary: "A key is written twice, and the first is dropped.",
    explanation: "Only the last one counts; sections and lists are not merged. It is a warning outside \
        item and settings files, and a note if both say the same. From 10.9, any duplicate key in a \
        built-in book, scroll, ticket or scrap file stops the plugin from starting.",
    example: Example::item(
        "material: IRON_SWORD\nname: Blade\nmaterial: BOW",
        "material: IRON_SWORD\nname: Blade",
    ),
    check: Check::Fact(|cx, fact| {
        let Fact::Overridden(pair) = fact else { return None };
        let draft = Draft::new(pair.later, format!("{} is set twice", code(&pair.key)))
            .about(&pair.key)
            .label("this one counts")
            .also(pair.earlier, "this one is dropped")
            .help("Keep one of them.");
        let draft = if pair.key == "isEnabled" { draft.despite_switch() } else { draft };
        let concerns_items = cx.is_item() || cx.kind().is_settings();
        Some(match pair.loses_value {
            _ if cx.file.stops_plugin && pair.is_duplicate => draft.effect(STOPS_PLUGIN),
            true => draft
                .effect("The server drops the first, with everything under it.")
                .level_if(!concerns_items, Warning),
            false => {
                draft.effect("The server drops the first, and nothing is lost with it.").level(Note)
            }
        })
    }),
};

static MISPLACED_COMMENT: Rule = Rule {
    name: "misplaced-comment",
    level: Error,
    summary: "A comment stands where the server's parser cannot handle one.",
    explanation: "Although it is valid YAML, the server fails on a comment directly after ---, [ or {, \
        after a colon inside brackets, after `- |`, and between an anchor and its value.",
    example: Example::item(
        "lore: [ # two lines\n  Light, Dry]",
        "# two lines\nlore: [\n  Light, Dry]",
    ),
    check: Check::Syntax(|_, error| {
        (error.cause == Cause::MisplacedComment).then(|| {
            let (what, help) = match error.span.is_empty() {
                true => ("an empty line", "Remove it."),
                false => ("a comment", "Move it to a line of its own, above the key."),
            };
            Draft::new(error.span, format!("the server cannot read {what} in this place"))
                .label("here")
                .help(help)
        })
    }),
};

static YAML_SYNTAX: Rule = Rule {
    name: "yaml-syntax",
    level: Error,
    summary: "The file is not YAML that the server can load.",
    explanation: "This covers the mistakes without a rule of their own, such as a missing colon, an open \
        bracket, a second document or a pasted code fence. Up to 10.8, and in early builds of 10.9, \
        the server overwrites such a file with defaults.",
    example: Example::item("material: PAPER\nlore\n- A note.", "material: PAPER\nlore:\n- A note."),
    check: Check::Syntax(other_syntax),
};

fn other_syntax(cx: &Context<'_>, error: &SyntaxError) -> Option<Draft> {
    let (source, span) = (cx.source, error.span);
    let draft =
        |message: &str, help: &'static str| Draft::new(span, message).label("here").help(help);
    let remove_line = [Edit::delete(source.full_line(source.line_number(span.start())))];
    Some(match error.cause {
        Cause::MissingColon => {
            let text = source.slice(span);
            let key = text
                .split([' ', '='])
                .next()
                .filter(|key| !key.is_empty() && key.chars().all(char::is_alphanumeric));
            let draft = draft(
                "this line is neither `key: value` nor a list entry",
                "Add the colon or the dash, or put `#` before a comment.",
            );
            draft.guess(key.map(|key| {
                let rest = text[key.len()..].trim_start_matches([' ', '=']);
                let gap = Span::new(span.start() + key.len(), span.end() - rest.len());
                Edit::replace(gap, if rest.is_empty() { ":" } else { ": " })
            }))
        }
        Cause::CodeFence => {
            draft("this is a Markdown code fence", "Remove the lines of backticks.")
                .safe_fix(remove_line)
        }
        Cause::SecondDocument => {
            let is_last =
                source.text()[span.end()..].trim().is_empty() && source.slice(span).trim() == "---";
            draft(
                "a second document starts here",
                "A file holds one document. Remove the `---` or `...`, or split the file.",
            )
            .safe_fix(remove_line.into_iter().filter(|_| is_last))
        }
        Cause::NotAMapping => draft(
            "this file does not consist of `key: value` lines",
            "Start each top-level line with a key, without a dash.",
        ),
        Cause::UnclosedBracket => draft(
            "this bracket is not closed, or a comma is missing inside it",
            "Close it, or put the text in quotes.",
        ),
        Cause::QuestionMarkInBrackets => {
            draft("a `?` inside brackets needs quotes around its text", "Put that entry in quotes.")
        }
        Cause::TooDeep => {
            draft("this is nested more than 100 levels deep", "That is the server's limit.")
        }
        Cause::Recursive => draft("this section contains itself", "Remove the alias."),
        Cause::EmptyKey => {
            draft("a key cannot be empty or end in a dot", "Remove the dot, or name the key.")
        }
        Cause::SerializedObject => draft("the key `==` must name a server object", "Remove it."),
        Cause::BadValue => draft("the server cannot make a value of this", "Put it in quotes."),
        Cause::Other(problem) => draft(
            &format!("this is not valid YAML ({problem})"),
            "Check this line and the one above it.",
        ),
        _ => return None,
    })
}
