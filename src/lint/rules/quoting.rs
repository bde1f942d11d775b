//! Rules about text that needs quotes, and quotes that go wrong.

use super::prelude::*;
use crate::game::formatting::starts_with_code;
use crate::game::kinds::item::KEYS as ITEM_KEYS;
use crate::lint::edits::{indentation, is_in_brackets};
use crate::lint::meaning::{Meant, cleaned, meant_number, meant_switch};
use crate::yaml::{
    Cause, Edit, Source, Span, Style, quote, starts_entry, value_length, value_on_line,
};

pub(super) const RULES: &[&Rule] = &[
    &UNQUOTED_COLOUR,
    &UNQUOTED_TEXT,
    &UNESCAPED_QUOTE,
    &UNCLOSED_QUOTE,
    &BAD_ESCAPE,
    &CURLY_QUOTES,
];

/// Offers the text at the span in quotes. A quote at its end suggests that the first was lost.
fn put_in_quotes(source: &Source, draft: Draft, span: Span, is_certain: bool) -> Draft {
    let written = source.slice(span);
    let stray = ['\'', '"']
        .into_iter()
        .find(|&own| written.ends_with(own) && written.matches(own).count() % 2 == 1);
    let corrected =
        quote::quoted(stray.and_then(|own| written.strip_suffix(own)).unwrap_or(written));
    let help = format!("Put it in quotes: {}.", code(&corrected));
    draft.help(help).fix(
        is_certain && stray.is_none() && !written.contains(" #"),
        [Edit::replace(span, corrected)],
    )
}

static UNQUOTED_COLOUR: Rule = Rule {
    name: "unquoted-colour",
    level: Error,
    summary: "Text that starts with an & colour code has no quotes.",
    explanation: "To YAML, an & at the start of a value begins a label for that value. The colour and \
        the first word vanish without a message, or the whole file fails to load.",
    example: Example::item("name: &cEmber Axe", "name: '&cEmber Axe'"),
    check: Check::All(&[
        Check::Syntax(|cx, error| {
            (error.cause == Cause::UnquotedAmpersand)
                .then(|| unquoted_colour(cx.source, error.span.start()))
        }),
        Check::Fact(swallowed_first_word),
    ]),
};

fn unquoted_colour(source: &Source, start: usize) -> Draft {
    let mut rest = source.after(start);
    let in_brackets = is_in_brackets(source, start);
    if in_brackets {
        rest = rest.split([',', ']', '}']).next().unwrap_or(rest);
    }
    let span = Span::new(start, start + value_length(rest));
    let text = source.slice(span);
    let is_certain = !text
        .split_once(' ')
        .is_some_and(|(_, rest)| rest.starts_with(['\'', '"']) && text.ends_with(['\'', '"']));
    let draft =
        Draft::new(span, "text that starts with `&` needs quotes").about(text).label("no quotes");
    put_in_quotes(source, draft, span, is_certain)
}

/// Whether the anchor labels a list or section, as anchors are meant to.
fn heads_a_collection(source: &Source, anchor: Span) -> bool {
    let rest = source.after(anchor.end()).trim();
    if !rest.is_empty() {
        return rest.starts_with(['[', '{']);
    }
    let next = source.line(source.line_number(anchor.start()) + 1);
    let depth = |offset| indentation(source, offset).len();
    let is_key = source.before(anchor.start()).trim_end().ends_with(':');
    let next_text = source.slice(next).trim_start();
    starts_entry(next_text)
        && (depth(next.start()) > depth(anchor.start()) || (is_key && next_text.starts_with("- ")))
}

fn swallowed_first_word(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let &Fact::UnusedAnchor(anchor) = fact else { return None };
    let key = cx.source.before(anchor.start()).trim().strip_suffix(':');
    let draft = unquoted_colour(cx.source, anchor.start());
    let kept = cx.source.slice(Span::new(anchor.end(), draft.span.end())).trim();
    let holds_text = match key {
        Some("name" | "lore") | None => cx.is_item() || starts_with_code(cx.source.slice(anchor)),
        Some(key) => {
            starts_with_code(cx.source.slice(anchor))
                && !(cx.is_item() && ITEM_KEYS.iter().any(|own| own.name == key))
                && meant_number(kept).is_none()
                && meant_switch(kept).is_none()
        }
    };
    if !holds_text || heads_a_collection(cx.source, anchor) {
        return None;
    }
    let is_own_name =
        key == Some("name") && cx.file.item().is_some_and(|item| item.built_in.is_none());
    let effect = match kept {
        _ if key == Some("lore") => "The whole lore is lost, without a message.".to_owned(),
        "" if is_own_name => {
            "The whole name is lost, and the item is called \"Default name\".".to_owned()
        }
        _ if kept.is_empty()
            || (key.is_none() && (kept.starts_with(':') || kept.contains(": "))) =>
        {
            "The whole text is lost, without a message.".to_owned()
        }
        _ => format!(
            "The server drops the colour and the first word, and reads only {}.",
            code(kept)
        ),
    };
    let span = draft.span;
    Some(draft.effect(effect).explains(span))
}

static UNQUOTED_TEXT: Rule = Rule {
    name: "unquoted-text",
    level: Error,
    summary: "Text without quotes is misread.",
    explanation: "Text needs quotes if it holds a colon and a space, or a space and a #; if it starts \
        with one of * ! | > % @ [ {; or if it looks like a number, a date, or yes or no.",
    example: Example::item("name: Sword: The Return", "name: 'Sword: The Return'"),
    check: Check::All(&[
        Check::Syntax(|cx, error| {
            let text = cx.source.slice(error.span);
            let (message, is_certain) = match error.cause {
                // `a: 1  b: 2` is more likely two lines run together.
                Cause::ColonInText => {
                    ("text with a colon in it needs quotes".to_owned(), !joins_two_keys(text))
                }
                Cause::ReservedStart(first) => (
                    format!("text that starts with `{first}` needs quotes"),
                    holds_prose(cx.source, error.span)
                        && !is_in_brackets(cx.source, error.span.start()),
                ),
                _ => return None,
            };
            let draft = Draft::new(error.span, message).about(text).label("no quotes");
            Some(put_in_quotes(cx.source, draft, error.span, is_certain))
        }),
        Check::Fact(misread_text),
    ]),
};

fn joins_two_keys(text: &str) -> bool {
    ITEM_KEYS.iter().any(|key| text.contains(&format!("{}: ", key.name)))
}

/// Whether the value is a name, a lore line or a message, rather than a damaged list or number.
fn holds_prose(source: &Source, value: Span) -> bool {
    let key = source.before(value.start()).trim().trim_end_matches(':');
    let is_other_item_key = key != "name" && ITEM_KEYS.iter().any(|own| own.name == key);
    !key.is_empty() && !is_other_item_key && !source.slice(value).starts_with("- ")
}

fn misread_text(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let (draft, is_certain) = match fact {
        Fact::TextConverted(value) => {
            let draft = Draft::new(value.span, "YAML does not read this as text")
                .about(&value.text)
                .label("no quotes");
            let is_one_line = !cx.source.slice(value.span).contains(['\n', '\r']);
            let draft = draft.effect(format!("Players see {} instead.", code(&value.text)));
            if value.style == Style::Block || !is_one_line {
                return Some(draft.help("Write one line of text, in quotes."));
            }
            (draft, !cx.source.slice(value.span).starts_with("['"))
        }
        &Fact::CutByComment { value, comment } => {
            let span = if value.is_empty() { comment } else { value.to(comment) };
            let kept = cx.source.slice(value);
            let draft = Draft::new(span, "a `#` starts a comment here")
                .about(cx.source.slice(span))
                .label("no quotes");
            let effect = format!(
                "The server reads {} and ignores {}.",
                code(kept),
                code(cx.source.slice(comment))
            );
            (draft.effect(effect).level_if(!kept.is_empty(), Warning), false)
        }
        _ => return None,
    };
    let span = draft.span;
    Some(put_in_quotes(cx.source, draft, span, is_certain))
}

static UNESCAPED_QUOTE: Rule = Rule {
    name: "unescaped-quote",
    level: Error,
    summary: "An apostrophe or quote inside quoted text ends it early.",
    explanation: "Inside single quotes, write an apostrophe twice; a backslash does not help there. \
        Inside double quotes, put a backslash before a double quote.",
    example: Example::item("name: '&6Ferryman's Oar'", "name: '&6Ferryman''s Oar'"),
    check: Check::Syntax(|cx, error| {
        if let Cause::StrayQuote { continuation } = error.cause {
            return Some(
                Draft::new(error.span, "this quote ends a text that goes on in the next line")
                    .label("it ends here")
                    .also(continuation, "left over")
                    .help("Delete the next line if it is a leftover. Otherwise remove this quote."),
            );
        }
        let Cause::EarlyQuote { opening } = error.cause else { return None };
        let mark = cx.source.slice(opening);
        let rest = cx.source.after(error.span.end());
        let whole = Span::new(opening.start(), error.span.end() + value_length(rest));
        let inside = cx
            .source
            .slice(whole)
            .strip_prefix(mark)?
            .strip_suffix(mark)
            .filter(|_| whole.end() > error.span.end());
        let what = if mark == "'" { "apostrophe" } else { "quote" };
        let draft = Draft::new(error.span, format!("this {what} ends the text early"))
            .label("the text ends here");
        let Some(inside) = inside.filter(|_| !is_in_brackets(cx.source, opening.start())) else {
            let escaped = if mark == "'" { "''" } else { "\\\"" };
            return Some(draft.also(opening, "it starts here").help(format!(
                "Write `{escaped}` for this {what} if it is part of the text, and end the text with `{mark}`."
            )));
        };
        let escaped = match mark {
            "'" => inside.replace("\\'", "'").replace("''", "'").replace('\'', "''"),
            _ => inside.replace("\\\"", "\"").replace('"', "\\\""),
        };
        let corrected = format!("{mark}{escaped}{mark}");
        // `'a' 'b'` and `'a', 'b'` are more likely two values than one.
        let is_certain = ![" ", ", ", ",", " - ", ": "]
            .iter()
            .any(|gap| inside.contains(&format!("{mark}{gap}{mark}")));
        let how = if mark == "'" { "Write it twice, as `''`" } else { "Put a backslash before it" };
        Some(
            draft
                .help(format!("{how}: {}.", code(&corrected)))
                .fix(is_certain, [Edit::replace(whole, corrected)]),
        )
    }),
};

static UNCLOSED_QUOTE: Rule = Rule {
    name: "unclosed-quote",
    level: Error,
    summary: "A quote is opened and not closed on its line.",
    explanation: "The text runs on to the next quote or to the end of the file, and takes the lines \
        in between with it.",
    example: Example::item(
        "name: '&6Release Scroll\nmaterial: PAPER",
        "name: '&6Release Scroll'\nmaterial: PAPER",
    ),
    check: Check::All(&[
        Check::Syntax(|cx, error| {
            (error.cause == Cause::UnclosedQuote).then(|| unclosed(cx.source, error.span.start()))
        }),
        Check::Fact(|cx, fact| {
            let Fact::SwallowedLines { value, line } = fact else { return None };
            value.is_quoted().then(|| {
                unclosed(cx.source, value.span.start())
                    .also(*line, "read as part of that text")
                    .effect("The lines up to the next quote become part of the text, and do nothing else.")
                    .explains(value.span)
            })
        }),
    ]),
};

fn unclosed(source: &Source, start: usize) -> Draft {
    let span = source.trimmed(Span::new(start, source.line_at(start).end()));
    let text = source.slice(span);
    let mark = text.get(..1).unwrap_or("'");
    let body = text[mark.len().min(text.len())..].trim_end_matches(['\'', '"', '’', '”', '`']);
    let corrected = format!("{mark}{body}{mark}");
    let is_whole_value = value_on_line(source, start).start() == start;
    Draft::new(span, "this quote is never closed")
        .label(format!("no closing {mark}"))
        .help(format!("End the text with `{mark}`: {}.", code(&corrected)))
        .guess(is_whole_value.then(|| Edit::replace(span, corrected)))
}

static BAD_ESCAPE: Rule = Rule {
    name: "bad-escape",
    level: Error,
    summary: "A backslash inside double quotes starts no known escape.",
    explanation: "Inside double quotes a backslash is special. Write it twice, or use single quotes.",
    example: Example::item("name: \"Hooray \\o/\"", "name: \"Hooray \\\\o/\""),
    check: Check::Syntax(|cx, error| {
        let text = (error.cause == Cause::BadEscape).then(|| cx.source.slice(error.span))?;
        let backslash = Span::new(error.span.start(), error.span.start() + 1);
        let draft =
            Draft::new(error.span, format!("{} means nothing inside double quotes", code(text)));
        // People put a backslash before punctuation to protect it, which it does not need.
        Some(if text.ends_with(['&', '/', '\'', '#', ':', '§']) {
            draft.help("Remove the backslash.").guess([Edit::delete(backslash)])
        } else {
            draft.help("Write `\\\\` for a backslash.").guess([Edit::replace(backslash, "\\\\")])
        })
    }),
};

static CURLY_QUOTES: Rule = Rule {
    name: "curly-quotes",
    level: Warning,
    summary: "A name or lore line stands in curly quotes.",
    explanation: "Word processors and chat programs turn straight quotes into curly ones, which YAML \
        treats as part of the text. If players should see them, put straight quotes around the whole.",
    example: Example::item("name: ‘&6Release Scroll’", "name: '&6Release Scroll'"),
    check: Check::Fact(|_, fact| {
        let Fact::CurlyQuotes(value) = fact else { return None };
        let meant = Meant { value: cleaned(&value.text).to_owned(), is_certain: false };
        Some(
            Draft::new(value.span, "these are curly quotes, which do not quote anything")
                .about(&value.text)
                .effect("Players see them as part of the text.")
                .offer_text(value, Some(meant)),
        )
    }),
};
