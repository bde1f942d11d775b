//! Rules about text that needs quotes, and quotes that go wrong.

use super::prelude::*;
use crate::game::formatting::starts_with_code;
use crate::game::kinds::{Syntax, Type};
use crate::lint::edits::{indentation, is_in_brackets, unquoted_text};
use crate::lint::meaning::{Meant, cleaned, meant_number, meant_switch};
use crate::yaml::{
    Cause, Edit, Source, Span, Style, SyntaxError, quote, starts_entry, value_length, value_on_line,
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
/// Whether the text has a second reading is for the fixer's gate to say.
fn put_in_quotes(cx: &Context<'_>, draft: Draft, span: Span, is_certain: bool) -> Draft {
    let written = cx.source.slice(span);
    let is_lone = |&mark: &char| written.ends_with(mark) && written.matches(mark).count() % 2 == 1;
    let corrected = match ['\'', '"'].into_iter().find(is_lone) {
        Some(mark) => quote::quoted(&written[..written.len() - mark.len_utf8()]),
        None => quote::quoted(written),
    };
    let draft = draft.help(format!("Put it in quotes: {}.", code(&corrected)));
    offer_two_lines(cx, draft.fix(is_certain, [Edit::replace(span, corrected)]), span)
}

/// Offers a line break instead, where a key's value goes on with a second key.
fn offer_two_lines(cx: &Context<'_>, draft: Draft, value: Span) -> Draft {
    let (source, written) = (cx.source, cx.source.slice(value));
    let is_key = |word: &&str| {
        word.strip_suffix(':').is_some_and(|key| cx.kind().key_at_any_depth(key).is_some())
    };
    let second =
        key_before(source, value.start()).and_then(|_| written.split(' ').skip(1).find(is_key));
    let Some((second, at)) = second.and_then(|key| Some((key, written.find(&format!(" {key}"))?)))
    else {
        return draft;
    };
    let gap = Span::new(value.start() + written[..at].trim_end().len(), value.start() + at + 1);
    let line_break = format!("{}{}", source.newline(), indentation(source, value.start()));
    let help = format!(
        "Start a new line before {}. If it is part of the text, put the whole text in quotes.",
        code(second)
    );
    draft.help(help).guess([Edit::replace(gap, line_break)])
}

/// The key whose value starts at the offset, if it stands on the same line.
fn key_before(source: &Source, value: usize) -> Option<&str> {
    source.before(value).trim_end().strip_suffix(':').map(|key| key.trim_start_matches([' ', '-']))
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
                .then(|| unquoted_colour(cx, error.span.start()))
        }),
        Check::Fact(swallowed_first_word),
    ]),
};

fn unquoted_colour(cx: &Context<'_>, start: usize) -> Draft {
    let span = unquoted_text(cx.source, start);
    let draft = Draft::new(span, "text that starts with `&` needs quotes");
    put_in_quotes(cx, draft.about(cx.source.slice(span)).label("no quotes"), span, true)
}

/// Whether the anchor labels a list or section, as anchors are meant to.
fn heads_a_collection(source: &Source, anchor: Span) -> bool {
    let rest = source.after(anchor.end()).trim_start();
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
    let key = key_before(cx.source, anchor.start());
    let row = key.and_then(|key| cx.kind().key_at_any_depth(key));
    let draft = unquoted_colour(cx, anchor.start());
    let kept = cx.source.slice(Span::new(anchor.end(), draft.span.end())).trim();
    let is_coloured = starts_with_code(cx.source.slice(anchor));
    let holds_text = match row.map(|row| row.value) {
        Some(Type::Prose | Type::List(Type::Prose)) => is_coloured || cx.is_item(),
        None if key.is_none() => is_coloured || cx.is_item(),
        Some(Type::Text) if cx.is_item() => false,
        None | Some(Type::Text | Type::Special(Syntax::Announcement | Syntax::Unchecked)) => {
            is_coloured && meant_number(kept).is_none() && meant_switch(kept).is_none()
        }
        Some(_) => false,
    };
    if !holds_text || heads_a_collection(cx.source, anchor) {
        return None;
    }
    let is_own_name =
        key == Some("name") && cx.file.item().is_some_and(|item| item.built_in.is_none());
    let effect = match kept {
        _ if row.is_some_and(|row| matches!(row.value, Type::List(_))) => {
            "The whole list is lost, without a message.".to_owned()
        }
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
    check: Check::All(&[Check::Syntax(refused_text), Check::Fact(misread_text)]),
};

fn refused_text(cx: &Context<'_>, error: &SyntaxError) -> Option<Draft> {
    let (source, span) = (cx.source, error.span);
    let message = match error.cause {
        Cause::ColonInText => "text with a colon in it needs quotes".to_owned(),
        Cause::ReservedStart(_) if source.hides(span) => {
            "text that starts with this character needs quotes".to_owned()
        }
        Cause::ReservedStart(first) => format!("text that starts with `{first}` needs quotes"),
        _ => return None,
    };
    let draft = Draft::new(span, message).about(source.slice(span)).label("no quotes");
    let row = key_before(source, span.start()).and_then(|key| cx.kind().key_at_any_depth(key));
    let (message, help) = match row.map(|row| row.value) {
        Some(Type::Integer | Type::Number | Type::Chance) => {
            ("this is not a number that YAML can read", "Write a plain number, such as 5 or 0.5.")
        }
        Some(Type::Switch) => {
            ("this is not a switch that YAML can read", "Write `true` or `false`.")
        }
        Some(Type::List(_)) => (
            "this is not a list that YAML can read",
            "Put each entry on a line of its own, below the key and after a dash.",
        ),
        _ => return Some(put_in_quotes(cx, draft, span, !is_in_brackets(source, span.start()))),
    };
    let draft = Draft { message: message.to_owned(), ..draft }.label("here").help(help);
    Some(offer_two_lines(cx, draft, span))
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
    Some(put_in_quotes(cx, draft, span, is_certain))
}

static UNESCAPED_QUOTE: Rule = Rule {
    name: "unescaped-quote",
    level: Error,
    summary: "An apostrophe or quote inside quoted text ends it early.",
    explanation: "Inside single quotes, write an apostrophe twice; a backslash does not help there. \
        Inside double quotes, put a backslash before a double quote.",
    example: Example::item("name: '&6Ferryman's Oar'", "name: '&6Ferryman''s Oar'"),
    check: Check::Syntax(|cx, error| match error.cause {
        Cause::StrayQuote { continuation } => Some(
            Draft::new(error.span, "this quote ends a text that goes on in the next line")
                .label("it ends here")
                .also(continuation, "left over")
                .help("Delete the next line if it is a leftover. Otherwise remove this quote."),
        ),
        Cause::EarlyQuote { opening } => early_quote(cx, opening, error.span),
        _ => None,
    }),
};

fn early_quote(cx: &Context<'_>, opening: Span, early: Span) -> Option<Draft> {
    let (source, mark) = (cx.source, cx.source.slice(opening));
    let whole = Span::new(opening.start(), early.end() + value_length(source.after(early.end())));
    let inside = source.slice(whole).strip_prefix(mark)?.strip_suffix(mark);
    let inside =
        inside.filter(|_| whole.end() > early.end() && !is_in_brackets(source, opening.start()));
    let is_single = mark == "'";
    let message = if is_single {
        "this apostrophe ends the text early"
    } else {
        "this quote ends the text early"
    };
    let draft = Draft::new(early, message).label("the text ends here");
    let draft = match inside {
        None if is_single => draft.also(opening, "it starts here").help(
            "Write `''` for this apostrophe if it is part of the text, and end the text with `'`.",
        ),
        None => draft.also(opening, "it starts here").help(
            "Write `\\\"` for this quote if it is part of the text, and end the text with `\"`.",
        ),
        Some(inside) if is_single => {
            let corrected = quote::quoted(&inside.replace("\\'", "'").replace("''", "'"));
            let help = format!("Write it twice, as `''`: {}.", code(&corrected));
            draft.help(help).safe_fix([Edit::replace(whole, corrected)])
        }
        Some(inside) => {
            let corrected = format!("\"{}\"", inside.replace("\\\"", "\"").replace('"', "\\\""));
            let help = format!("Put a backslash before it: {}.", code(&corrected));
            draft.help(help).safe_fix([Edit::replace(whole, corrected)])
        }
    };
    Some(offer_two_lines(cx, draft, whole))
}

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
    check: Check::Syntax(bad_escape),
};

fn bad_escape(cx: &Context<'_>, error: &SyntaxError) -> Option<Draft> {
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
}

static CURLY_QUOTES: Rule = Rule {
    name: "curly-quotes",
    level: Warning,
    summary: "Text that players see stands in curly quotes.",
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
