//! Rules about the layout of YAML: spaces, indentation, keys and comments.

use super::prelude::*;
use crate::lint::edits::indentation;
use crate::lint::rule::STOPS_PLUGIN;
use crate::lint::tabs::usual_spaces;
use crate::yaml::{
    Cause, Edit, Source, Span, SyntaxError, fence_length, is_false_space, starts_entry,
};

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
        a line that is otherwise empty. The fix is certain only if every width of a tab that makes \
        sense gives the same file.",
    example: Example::item("lore:\n\t- Light and dry.", "lore:\n  - Light and dry."),
    check: Check::Syntax(tab_character),
};

fn tab_character(cx: &Context<'_>, error: &SyntaxError) -> Option<Draft> {
    let Cause::Tabs(tabs) = &error.cause else { return None };
    let message = match tabs.len() - 1 {
        0 => "a tab is not allowed here".to_owned(),
        more => format!("a tab is not allowed here (and {more} more in this file)"),
    };
    let draft = Draft::new(error.span, message).label("this is a tab");
    Some(draft.help("Use spaces.").safe_fix(usual_spaces(cx.source, tabs)))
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
            Cause::FalseSpace => Some(false_spaces_throughout(cx.source, error.span.start())),
            Cause::ControlCharacter => control_character(cx.source, error.span),
            _ => None,
        }),
        Check::Fact(false_space_in_key),
    ]),
};

fn control_character(source: &Source, span: Span) -> Option<Draft> {
    let c = source.slice(span).chars().next()?;
    let message = format!("the control character U+{:04X} is not allowed", u32::from(c));
    let draft = Draft::new(span, message).label("here");
    Some(match c {
        '\u{80}'..='\u{9F}' => {
            draft.help("It comes from text that was converted twice. Type the word again.")
        }
        _ => draft.help("Delete it.").guess([Edit::delete(span)]),
    })
}

fn false_space_in_key(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let pair =
        super::keys::ignored_key(fact).filter(|pair| pair.key.starts_with(is_false_space))?;
    let draft = false_spaces(cx.source, pair.key_span.start()).about(&pair.key);
    // The key or section above looks empty only because of this line.
    let above = line_above(cx.source, pair.key_span.start());
    let heads_this = cx.source.slice(above).trim_end().ends_with(':');
    let explained = if heads_this { above.to(pair.span) } else { pair.span };
    let effect = "It becomes part of the key, so the server ignores this line.";
    Some(draft.effect(effect).explains(explained))
}

/// Ordinary spaces for the blanks that start at the offset.
fn true_spaces(source: &Source, start: usize) -> Edit {
    let rest = source.after(start);
    let run =
        &rest[..rest.len() - rest.trim_start_matches(|c| c == ' ' || is_false_space(c)).len()];
    let run = run.trim_end_matches(' ');
    let spaces = " ".repeat(run.chars().filter(|c| c.is_whitespace()).count());
    Edit::replace(Span::new(start, start + run.len()), spaces)
}

fn false_spaces(source: &Source, start: usize) -> Draft {
    let (message, help) = match source.after(start).chars().next() {
        Some('\u{FEFF}') => ("this is a byte order mark in the middle of the file", "Delete it."),
        Some('\u{200B}') => ("this is a zero-width space", "Delete it."),
        _ => (
            "this is a no-break space, which is not a space to YAML",
            "Type ordinary spaces instead.",
        ),
    };
    let edit = true_spaces(source, start);
    Draft::new(edit.span, message).label("here").help(help).safe_fix([edit])
}

/// Mends the indentation of all lines at once, since they only line up together.
fn false_spaces_throughout(source: &Source, start: usize) -> Draft {
    let first = true_spaces(source, start);
    let indentation_of = |number| {
        let line = source.line(number);
        let edit = true_spaces(source, line.start());
        // Wrapped text never starts in the first column, so what stands there is indentation.
        let is_structure = starts_entry(source.after(edit.span.end()))
            || source.slice(line).starts_with(is_false_space);
        (is_structure && !edit.span.is_empty() && !edit.span.touches(first.span)).then_some(edit)
    };
    let mut edits: Vec<Edit> = (1..=source.line_count()).filter_map(indentation_of).collect();
    edits.insert(edits.partition_point(|edit| edit.span < first.span), first);
    false_spaces(source, start).safe_fix(edits)
}

static MISSING_SPACE: Rule = Rule {
    name: "missing-space",
    level: Error,
    summary: "A colon or dash has no space after it.",
    explanation: "Without the space, YAML reads the key or the dash as part of the text.",
    example: Example::item("material:PAPER\nname: Note", "material: PAPER\nname: Note"),
    check: Check::All(&[
        Check::Syntax(|cx, error| {
            (error.cause == Cause::MissingSpace).then(|| missing_space(cx, error.span))
        }),
        Check::Fact(entry_read_as_key),
    ]),
};

/// `-Reach: 4` below a list is valid YAML, but no entry of it.
fn entry_read_as_key(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let pair = super::keys::ignored_key(fact)?;
    let (rest, start) = (pair.key.strip_prefix('-')?, pair.key_span.start());
    let above = cx.source.slice(line_above(cx.source, start)).trim();
    let is_entry = (above.starts_with("- ") || above.ends_with(':'))
        && cx.source.before(start).trim().is_empty()
        && cx.source.after(start).starts_with('-')
        && cx.kind().key_at_any_depth(rest).is_none();
    is_entry.then(|| {
        missing_space(cx, Span::new(start, start + 1))
            .about(&pair.key)
            .effect("The server takes this line for an unknown key, so the list lacks it.")
            .explains(pair.span)
    })
}

/// The line above the offset, which is empty for the first line.
fn line_above(source: &Source, offset: usize) -> Span {
    match source.line_number(offset) {
        0 | 1 => Span::START,
        number => source.line(number - 1),
    }
}

/// The draft for a colon or dash, at `mark`, that lacks the space after it.
pub(super) fn missing_space(cx: &Context<'_>, mark: Span) -> Draft {
    let source = cx.source;
    let (before, after) = (source.before(mark.start()).trim_start(), source.after(mark.end()));
    let written = source.slice(mark);
    // `-50% speed` and `https://…` may be whole texts that lack the dash before them.
    let is_certain = match written {
        "-" => after.starts_with(|c: char| c.is_alphabetic() || "&§'\"".contains(c)),
        _ => cx.kind().key_at_any_depth(before).is_some() || !may_be_text(cx, mark),
    };
    let corrected = code(&format!("{before}{written} {after}"));
    let help = match written {
        "-" if !is_certain => format!(
            "Write {corrected}, or {} if the dash is part of the text.",
            code(&format!("- -{after}"))
        ),
        _ => format!("Write {corrected}."),
    };
    Draft::new(mark, format!("a space must follow this `{written}`"))
        .label("no space after this")
        .help(help)
        .fix(is_certain, [Edit::insert(mark.end(), " ")])
}

/// Whether the line of this colon may be a list entry without its dash, or the rest of a text.
fn may_be_text(cx: &Context<'_>, colon: Span) -> bool {
    let source = cx.source;
    let above = source.slice(line_above(source, colon.start())).trim();
    let opens_mapping = !cx.is_item() && above.strip_prefix("- ").is_some_and(starts_entry);
    let follows_entry = above.starts_with('-') && !opens_mapping;
    let key = source.before(colon.start()).trim_start();
    follows_entry
        || key.contains('.')
        || !key.starts_with(char::is_alphabetic)
        || source.after(colon.end()).starts_with(['/', '\\', ':'])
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
        Check::Fact(swallowed_entry),
    ]),
};

fn swallowed_entry(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fact::SwallowedLines { value, line } = fact else { return None };
    if value.is_quoted() {
        return None;
    }
    let source = cx.source;
    let is_entry = source.before(value.span.start()).trim() == "-";
    let column = indentation(source, value.span.start());
    // The edit covers the line above, whose value changes too.
    let above = Span::new(value.span.start(), source.line_at(line.start()).start());
    let edit =
        Edit::replace(above.to(Span::at(line.start())), format!("{}{column}", source.slice(above)));
    Some(
        Draft::new(*line, "this entry is read as part of the line above")
            .about(&value.text)
            .label("indented too far")
            .effect(format!("The server sees one value, {}.", code(&value.text)))
            .help("Line its dash up with the other entries of its list.")
            .safe_fix(is_entry.then_some(edit))
            .explains(value.span),
    )
}

fn misindented(source: &Source, line: Span) -> Draft {
    let spaces = Span::new(source.line_at(line.start()).start(), line.start());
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
    if column.len() == spaces.len() {
        return draft.help("Line it up with the lines that it belongs with, and check that the line above is complete.");
    }
    draft
        .help(format!("It starts after {} spaces; try {}.", spaces.len(), column.len()))
        .guess([Edit::replace(spaces, column)])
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
    check: Check::Fact(duplicate_key),
};

fn duplicate_key(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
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
}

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
        let (message, help) = match error.span.is_empty() {
            _ if error.cause != Cause::MisplacedComment => return None,
            true => ("the server cannot read an empty line in this place", "Remove it."),
            false => (
                "the server cannot read a comment in this place",
                "Move it to a line of its own, above the key.",
            ),
        };
        Some(Draft::new(error.span, message).label("here").help(help))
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
        Cause::MissingColon => draft(
            "this line is neither `key: value` nor a list entry",
            "Add the colon or the dash, or put `#` before a comment.",
        )
        .guess(colon_after_first_word(source, span)),
        Cause::CodeFence => draft("this is a Markdown code fence", "Remove the backticks.")
            .safe_fix(without_fence(source, span)),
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

fn colon_after_first_word(source: &Source, line: Span) -> Option<Edit> {
    let text = source.slice(line);
    let is_word = |key: &&str| !key.is_empty() && key.chars().all(char::is_alphanumeric);
    let key = text.split([' ', '=']).next().filter(is_word)?;
    let rest = text[key.len()..].trim_start_matches([' ', '=']);
    let gap = Span::new(line.start() + key.len(), line.end() - rest.len());
    Some(Edit::replace(gap, if rest.is_empty() { ":" } else { ": " }))
}

/// Removes the fence on this line, and a closing one that is stuck to the end of a later line.
fn without_fence(source: &Source, line: Span) -> Vec<Edit> {
    let fence = Span::new(line.start(), line.start() + fence_length(source.slice(line)));
    let (number, rest) = (source.line_number(line.start()), source.after(fence.end()));
    // In "```yamlname: x", nothing shows where the fence ends.
    let is_run_together = ["yaml", "yml"].iter().any(|language| rest.starts_with(language));
    let opening = match rest.trim() {
        "" => source.full_line(number),
        _ if starts_entry(rest) && !is_run_together => fence,
        _ => return Vec::new(),
    };
    let closing = source.text()[opening.end()..].find("```").map(|at| opening.end() + at);
    let stuck = closing.filter(|&at| {
        !source.before(at).is_empty() && source.after(at).trim_end().trim_matches('`').is_empty()
    });
    let stuck = stuck.map(|at| {
        let spaces = source.before(at).len() - source.before(at).trim_end().len();
        Span::new((at - spaces).max(opening.end()), source.line_at(at).end())
    });
    [opening].into_iter().chain(stuck).map(Edit::delete).collect()
}
