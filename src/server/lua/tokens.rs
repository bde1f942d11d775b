//! One pass over the tokens before full_moon parses them.
//!
//! full_moon recurses, in parsing and in `Drop`, so this pass refuses what would be too deep. It
//! also refuses what only LuaJ refuses, and patches what only full_moon refuses. A patch keeps all
//! offsets.

use full_moon::LuaVersion;
use full_moon::ast::Ast;
use full_moon::tokenizer::{
    Lexer, LexerResult, Position, StringLiteralQuoteType, Token, TokenType, TokenizerError,
    TokenizerErrorType,
};

use super::SyntaxFault;
use crate::yaml::{Limit, Span};

/// A block or bracket takes about as much stack as this many operators.
const LEVEL: usize = Limit::LUA_OPERATORS / Limit::LUA_NESTING;

/// full_moon takes `break` only at the end of a block, so it is given this label in its place.
const BREAK_AS_LABEL: &str = "::_::";

/// What people bring from other languages, with what Lua 5.2 has for it.
const FOREIGN: [(&str, &str); 19] = [
    ("```", "Remove this line and the last one, which a chat puts around code."),
    ("`", "Put a text between straight quotes."),
    ("!=", "Write `~=`."),
    ("&&", "Write `and`."),
    ("||", "Write `or`."),
    ("!", "Write `not`."),
    ("+=", "Write it out, as in `a = a + 1`."),
    ("-=", "Write it out, as in `a = a - 1`."),
    ("*=", "Write it out, as in `a = a * 2`."),
    ("/=", "Write it out, as in `a = a / 2`."),
    ("++", "Write it out, as in `a = a + 1`."),
    ("//", "A comment starts with `--`. To divide, write `math.floor(a / b)`."),
    ("/*", "A long comment stands between `--[[` and `]]`."),
    ("&", "Write `bit32.band(a, b)`."),
    ("|", "Write `bit32.bor(a, b)`."),
    ("<<", "Write `bit32.lshift(a, b)`."),
    (">>", "Write `bit32.rshift(a, b)`."),
    ("<const>", "Leave it out."),
    ("<close>", "Leave it out."),
];

pub(super) enum Refusal {
    Limit(Limit, Span),
    Syntax(SyntaxFault, Span),
}

pub(super) fn span_of(token: &Token) -> Span {
    between((token.start_position(), token.end_position()))
}

fn between((start, end): (Position, Position)) -> Span {
    Span::new(start.bytes(), end.bytes())
}

/// An open block or bracket, or the file itself.
#[derive(Default)]
struct Frame<'a> {
    opener: &'a str,
    span: Span,
    /// A loop before its `do`, or a function before the end of its parameters.
    is_in_head: bool,
    /// The depth of the tree above it.
    above: usize,
    /// Of the expression that is being read: its operators, and its highest bracket.
    operators: usize,
    inner: usize,
    /// The height of the highest finished expression.
    height: usize,
}

impl Frame<'_> {
    fn closer(&self) -> &'static str {
        match self.opener {
            "" => "",
            "(" => ")",
            "[" => "]",
            "{" => "}",
            "repeat" => "until",
            _ => "end",
        }
    }

    fn end_expression(&mut self) {
        self.height = self.height.max(self.operators + self.inner);
        (self.operators, self.inner) = (0, 0);
    }

    fn unclosed(&self) -> Refusal {
        let fault = SyntaxFault::Unclosed { opener: self.opener.to_owned(), closer: self.closer() };
        Refusal::Syntax(fault, self.span)
    }
}

#[derive(Default)]
struct Scan<'a> {
    innermost: Frame<'a>,
    outer: Vec<Frame<'a>>,
    /// A `;` here would be an empty statement.
    is_at_block_start: bool,
    patches: Vec<(Span, &'static str)>,
}

impl<'a> Scan<'a> {
    fn open(&mut self, opener: &'a str, span: Span) {
        let above = self.innermost.above + self.innermost.operators + LEVEL;
        let is_in_head = matches!(opener, "while" | "for" | "function");
        let frame = Frame { opener, span, above, is_in_head, ..Frame::default() };
        self.outer.push(std::mem::replace(&mut self.innermost, frame));
    }

    fn close(&mut self) {
        let outer = self.outer.pop().unwrap_or_default();
        let mut closed = std::mem::replace(&mut self.innermost, outer);
        closed.end_expression();
        self.innermost.inner = self.innermost.inner.max(closed.height + LEVEL);
    }

    /// Takes a keyword or punctuation. False if it closes something that is not open.
    fn symbol(&mut self, word: &'a str, span: Span) -> bool {
        let was_at_block_start = self.is_at_block_start;
        self.is_at_block_start = matches!(word, ";" | "do" | "then" | "else" | "repeat");
        if matches!(word, "," | "=" | "return" | "elseif" | "if" | "while" | "for") {
            self.innermost.end_expression();
        }
        match word {
            "do" if self.innermost.is_in_head && self.innermost.opener != "function" => {
                self.innermost.is_in_head = false;
            }
            "(" | "[" | "{" | "do" | "if" | "while" | "for" | "repeat" | "function" => {
                self.open(word, span);
            }
            ")" | "]" | "}" | "end" | "until" if word != self.innermost.closer() => return false,
            ")" | "]" | "}" | "end" | "until" => {
                self.close();
                if word == "until" {
                    self.innermost.end_expression();
                } else if self.innermost.opener == "function" {
                    self.is_at_block_start = std::mem::take(&mut self.innermost.is_in_head);
                }
            }
            ";" if self.innermost.opener == "{" => {
                self.innermost.end_expression();
                self.is_at_block_start = false;
            }
            ";" if was_at_block_start => self.patches.push((span, " ")),
            "break" => self.patches.push((span, BREAK_AS_LABEL)),
            "and" | "or" | "not" | "+" | "-" | "*" | "/" | "%" | "^" | "#" | ".." | "==" | "~="
            | "<" | ">" | "<=" | ">=" => self.innermost.operators += 1,
            _ => {}
        }
        true
    }

    fn is_too_deep(&self) -> bool {
        let Frame { above, operators, inner, .. } = self.innermost;
        above + operators + inner > Limit::LUA_OPERATORS
    }
}

/// The text with the line ends and blanks that full_moon knows, and without a first line of `#`.
fn with_plain_blanks(text: &str) -> String {
    let skipped = if text.starts_with('#') { text.find('\n').unwrap_or(text.len()) } else { 0 };
    let mut plain = " ".repeat(skipped);
    let mut rest = text[skipped..].chars().peekable();
    // After `\z`, a text may go on over any number of lines.
    let mut skips_blanks = false;
    while let Some(character) = rest.next() {
        skips_blanks &= character.is_ascii_whitespace();
        plain.push(match character {
            _ if skips_blanks => ' ',
            // The plugin drops each `\r`, so by itself that ends no line.
            '\r' if rest.peek() != Some(&'\n') => ' ',
            '\u{B}' | '\u{C}' => ' ',
            other => other,
        });
        skips_blanks |= character == 'z' && is_escape_in_text(&plain);
    }
    plain
}

/// Whether this ends in `\z`, on a short line that has a quote and no comment.
fn is_escape_in_text(text: &str) -> bool {
    const LONGEST_LINE: usize = 1000;
    let Some(before) = text.strip_suffix("\\z") else { return false };
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_LINE))..];
    let line = near.rsplit('\n').next().unwrap_or(near);
    line.contains(['"', '\'']) && !line.contains("--")
}

fn foreign_at(text: &str, at: usize) -> Option<Refusal> {
    let &(written, instead) = FOREIGN.iter().find(|(word, _)| text[at..].starts_with(word))?;
    Some(Refusal::Syntax(
        SyntaxFault::Foreign { written, instead },
        Span::new(at, at + written.len()),
    ))
}

fn lexer_refusal(text: &str, error: &TokenizerError) -> Refusal {
    let start = text.floor_char_boundary(error.range().0.bytes());
    let first = text[start..].chars().next().unwrap_or(' ');
    let fault = match error.error() {
        TokenizerErrorType::UnclosedComment => SyntaxFault::UnclosedComment,
        TokenizerErrorType::UnclosedString => SyntaxFault::UnclosedText,
        TokenizerErrorType::InvalidNumber => SyntaxFault::BadNumber,
        _ => SyntaxFault::Character(first),
    };
    let span = Span::new(start, (start + first.len_utf8()).min(text.len()));
    foreign_at(text, start).unwrap_or(Refusal::Syntax(fault, span))
}

/// LuaJ refuses `[[` inside `[[ ]]`.
fn nested_brackets(written: &str, span: Span) -> Option<Refusal> {
    let body = written.trim_start_matches('-').strip_prefix("[[")?;
    let start = span.end() - body.len() + body.find("[[")?;
    Some(Refusal::Syntax(SyntaxFault::NestedLongBrackets, Span::new(start, start + 2)))
}

/// Where the scan ends early.
enum Stop {
    /// Nothing may be parsed.
    Refused(Refusal),
    /// The parser may find a mistake up to this offset, which is then the better one to show.
    Unbalanced(Refusal, usize),
}

fn scan<'a>(text: &'a str, scan: &mut Scan<'a>) -> Result<(), Stop> {
    let mut lexer = Lexer::new_lazy(text, LuaVersion::lua52());
    let (mut count, mut at) = (0, 0);
    loop {
        // full_moon panics at a token that starts with a backtick.
        if text.as_bytes().get(at) == Some(&b'`')
            && let Some(refusal) = foreign_at(text, at)
        {
            return Err(Stop::Refused(refusal));
        }
        let Some(result) = lexer.process_next() else { break };
        let token = match result {
            LexerResult::Ok(token) => token,
            LexerResult::Fatal(errors) | LexerResult::Recovered(_, errors) => {
                let Some(error) = errors.first() else { continue };
                return Err(Stop::Refused(lexer_refusal(text, error)));
            }
        };
        let span = span_of(&token);
        let written = text.get(span.range()).unwrap_or("");
        (count, at) = (count + 1, span.end());
        if count > Limit::VALUES {
            return Err(Stop::Refused(Refusal::Limit(Limit::LuaTokens, Span::START)));
        }
        let refusal = match token.token_type() {
            TokenType::Symbol { .. } => {
                if !scan.symbol(written, span) {
                    let refusal = match scan.outer.is_empty() {
                        true => unexpected(written, "nothing is open here", span),
                        false => scan.innermost.unclosed(),
                    };
                    return Err(Stop::Unbalanced(refusal, span.start()));
                }
                let too_deep =
                    scan.is_too_deep().then_some(Refusal::Limit(Limit::LuaNesting, span));
                foreign_at(text, span.start()).or(too_deep)
            }
            TokenType::MultiLineComment { .. }
            | TokenType::StringLiteral { quote_type: StringLiteralQuoteType::Brackets, .. } => {
                nested_brackets(written, span)
            }
            _ => None,
        };
        if let Some(refusal) = refusal {
            return Err(Stop::Refused(refusal));
        }
        scan.is_at_block_start &= token.token_type().is_trivia()
            || matches!(token.token_type(), TokenType::Symbol { .. });
    }
    match scan.outer.is_empty() {
        true => Ok(()),
        false => Err(Stop::Unbalanced(scan.innermost.unclosed(), text.len())),
    }
}

fn unexpected(token: &str, reason: &str, span: Span) -> Refusal {
    let fault = SyntaxFault::Unexpected { token: token.to_owned(), reason: reason.to_owned() };
    Refusal::Syntax(fault, span)
}

/// Parses a script as LuaJ does, or gives its first mistake.
pub(super) fn parse(written: &str) -> Result<Ast, Refusal> {
    let text = with_plain_blanks(written);
    let mut state = Scan::default();
    let unbalanced = match scan(&text, &mut state) {
        Ok(()) => None,
        Err(Stop::Refused(refusal)) => return Err(refusal),
        Err(Stop::Unbalanced(refusal, end)) => Some((refusal, end)),
    };
    let mut patched = text[..unbalanced.as_ref().map_or(text.len(), |(_, end)| *end)].to_owned();
    for &(span, patch) in &state.patches {
        patched.replace_range(span.range(), patch);
    }
    if unbalanced.is_some() {
        // With all that is open closed, only an earlier mistake is left to find.
        for frame in std::iter::once(&state.innermost).chain(state.outer.iter().rev()) {
            let condition = if frame.closer() == "until" { " true" } else { "" };
            patched.extend(["\n", frame.closer(), condition]);
        }
    }
    let result = full_moon::parse_fallible(&patched, LuaVersion::lua52());
    let first = result.errors().first().map(|error| {
        let span = match error {
            full_moon::Error::AstError(error) => span_of(error.token()),
            other => between(other.range()),
        };
        (span, error.error_message())
    });
    match (first, unbalanced) {
        (Some((span, _)), Some((refusal, end))) if span.end() > end => Err(refusal),
        (Some((span, reason)), _) => {
            Err(unexpected(written.get(span.range()).unwrap_or(""), &reason, span))
        }
        (None, Some((refusal, _))) => Err(refusal),
        (None, None) => Ok(result.into_ast()),
    }
}
