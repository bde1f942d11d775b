//! Minecraft's text form of NBT, read into JSON values.
//!
//! The NBT crates insist on lists of one type, which text components break since 1.21.5.

use serde_json::{Map, Value};

const DEEPEST: usize = 100;

/// The value that the whole text stands for. `None` if it is malformed.
pub(super) fn parse(text: &str) -> Option<Value> {
    let mut parser = Parser { rest: text };
    let value = parser.value(0)?;
    parser.rest.trim().is_empty().then_some(value)
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    /// Skips the symbol if it comes next, and returns whether it did.
    fn eat(&mut self, symbol: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(symbol) else { return false };
        self.rest = rest;
        true
    }

    /// Calls `element` for each comma-separated element, up to the closing symbol.
    fn sequence(
        &mut self,
        close: &str,
        mut element: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        while !self.eat(close) {
            element(self)?;
            if !self.eat(",") {
                return self.eat(close).then_some(());
            }
        }
        Some(())
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        if depth > DEEPEST {
            return None;
        }
        if self.eat("{") {
            let mut map = Map::new();
            self.sequence("}", |parser| {
                let key = parser.text()?;
                parser.eat(":").then_some(())?;
                map.insert(key, parser.value(depth + 1)?);
                Some(())
            })?;
            return Some(map.into());
        }
        if self.eat("[") {
            // An array of numbers starts with their type.
            for prefix in ["B;", "I;", "L;"] {
                self.eat(prefix);
            }
            let mut list = Vec::new();
            self.sequence("]", |parser| {
                list.push(parser.value(depth + 1)?);
                Some(())
            })?;
            return Some(list.into());
        }
        let is_quoted = self.rest.trim_start().starts_with(['"', '\'']);
        let text = self.text()?;
        let integer =
            text.trim_end_matches(['b', 'B', 's', 'S', 'i', 'I', 'l', 'L']).parse::<i64>();
        Some(integer.ok().filter(|_| !is_quoted).map_or(text.into(), Value::from))
    }

    /// Reads a bare word, or a text in quotes.
    fn text(&mut self) -> Option<String> {
        let rest = self.rest.trim_start();
        let mut chars = rest.chars();
        let quote = chars.next()?;
        if !matches!(quote, '"' | '\'') {
            let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"_-.+".contains(c));
            let (word, rest) = rest.split_at(length.unwrap_or(rest.len()));
            self.rest = rest;
            return (!word.is_empty()).then(|| word.to_owned());
        }
        let mut text = String::new();
        loop {
            text.push(match chars.next()? {
                c if c == quote => break,
                '\\' => match chars.next()? {
                    'n' => '\n',
                    't' => '\t',
                    'u' => {
                        let code =
                            u32::from_str_radix(&chars.by_ref().take(4).collect::<String>(), 16)
                                .ok()?;
                        char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
                    }
                    other => other,
                },
                c => c,
            });
        }
        self.rest = chars.as_str();
        Some(text)
    }
}
