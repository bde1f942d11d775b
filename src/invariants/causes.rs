//! Each reason to refuse a file has an input here, and a rule that reports it.

use std::mem::discriminant;

use super::*;
use crate::yaml::{Cause, Limit};

/// The cause that follows this one, with an input for it and its rule. A new cause does not compile
/// until it is in this chain.
fn next(cause: &Cause) -> (Cause, String, &'static str) {
    let at = Span::START;
    let (next, input, rule) = match cause {
        Cause::Other(_) => (Cause::ZeroBytes, "a\0:\0 \0b\0", "file-encoding"),
        Cause::ZeroBytes => (Cause::ControlCharacter, "name: \u{7}", "invisible-character"),
        Cause::ControlCharacter => (Cause::Tabs(Vec::new()), "lore:\n\t- a", "tab-character"),
        Cause::Tabs(_) => (Cause::UnquotedAmpersand, "name: &6&lAxe", "unquoted-colour"),
        Cause::UnquotedAmpersand => (Cause::ReservedStart('@'), "name: @Axe", "unquoted-text"),
        Cause::ReservedStart(_) => (Cause::ColonInText, "name: Axe: II", "unquoted-text"),
        Cause::ColonInText => {
            (Cause::EarlyQuote { opening: at }, "name: 'Jo's'", "unescaped-quote")
        }
        Cause::EarlyQuote { .. } => {
            (Cause::StrayQuote { continuation: at }, "name: 'Old'\n  Axe'", "unescaped-quote")
        }
        Cause::StrayQuote { .. } => (Cause::UnclosedQuote, "name: 'Axe", "unclosed-quote"),
        Cause::UnclosedQuote => (Cause::BadEscape, "name: \"\\o\"", "bad-escape"),
        Cause::BadEscape => (Cause::MissingSpace, "level: 1\nname:Axe", "missing-space"),
        Cause::MissingSpace => {
            (Cause::FalseSpace, "level: 1\nname:\u{A0}Axe", "invisible-character")
        }
        Cause::FalseSpace => (Cause::MissingColon, "level: 1\nname Axe", "yaml-syntax"),
        Cause::MissingColon => (Cause::Indentation, "level: 1\n  name: Axe", "bad-indentation"),
        Cause::Indentation => (Cause::MisplacedComment, "lore: [ # x\n  a]", "misplaced-comment"),
        Cause::MisplacedComment => (Cause::QuestionMarkInBrackets, "lore: [Who?]", "yaml-syntax"),
        Cause::QuestionMarkInBrackets => (Cause::UnclosedBracket, "lore: [a, b", "yaml-syntax"),
        Cause::UnclosedBracket => (Cause::CodeFence, "```\nname: Axe", "yaml-syntax"),
        Cause::CodeFence => (Cause::SecondDocument, "name: a\n---\nname: b", "yaml-syntax"),
        Cause::SecondDocument => (Cause::NotAMapping, "- name: Axe", "yaml-syntax"),
        Cause::NotAMapping => {
            return (Cause::TooDeep, format!("lore: {}", "[".repeat(200)), "yaml-syntax");
        }
        Cause::TooDeep => (Cause::Recursive, "a: &a\n  b: *a", "yaml-syntax"),
        Cause::Recursive => (Cause::EmptyKey, "name.: Axe", "yaml-syntax"),
        Cause::EmptyKey => (Cause::SerializedObject, "a:\n  ==: x", "yaml-syntax"),
        Cause::SerializedObject => (Cause::BadValue, "level: !!int x", "yaml-syntax"),
        Cause::BadValue => {
            let input = format!("{}a: 1", "a.".repeat(Limit::NESTING + 1));
            return (Cause::Limit(Limit::Nesting), input, "limit-exceeded");
        }
        Cause::Limit(_) => (Cause::Other(""), "\"name\": ]", "yaml-syntax"),
    };
    (next, input.to_owned(), rule)
}

#[test]
fn a_rule_reports_each_cause() {
    let mut cause = Cause::Other("");
    loop {
        let (wanted, input, rule) = next(&cause);
        let server = server(&PATHS[0], VERSIONS[0], format!("{input}\n").as_bytes());
        let found = &server.files[0].syntax_error().expect(&input).cause;
        assert_eq!(discriminant(found), discriminant(&wanted), "{input:?} gave {found:?}");
        let findings = Linter::new(&server, Levels::unchanged()).run();
        assert_eq!(findings.iter().map(|finding| finding.rule.name).collect::<Vec<_>>(), [rule]);
        if matches!(wanted, Cause::Other(_)) {
            return;
        }
        cause = wanted;
    }
}
