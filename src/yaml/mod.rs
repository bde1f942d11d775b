//! Bytes to a spanned tree, in the server's dialect: SnakeYAML 2.2 as Paper drives it.
//!
//! libyaml does the parsing. [`bridge`] covers the places where SnakeYAML scans differently,
//! [`compose`] builds the tree, and [`section`] applies Bukkit's rules for keys.

mod bridge;
mod compose;
mod diagnose;
mod error;
pub mod java;
mod node;
pub mod quote;
mod resolve;
mod secrets;
mod section;
mod shadow;
mod source;
mod span;

pub use diagnose::{
    fence_length, is_false_space, is_text_after_hash, starts_entry, value_length, value_on_line,
    value_start,
};
pub use error::{Cause, Limit, Stage, SyntaxError};
pub use node::{Document, Entry, Map, Node, Overridden, Scalar, Style, Value};
pub use secrets::{HIDDEN, changed_secrets};
pub use source::{Position, Source};
pub use span::{Edit, Span};

/// Reads a file as the server does: dotted keys become sections.
pub fn parse(source: &Source) -> Result<Document, SyntaxError> {
    let mut document = parse_revealed(source.revealed())?;
    section::expand_dotted_keys(&mut document)?;
    Ok(without_secrets(document, source))
}

/// Reads a file in which a dot in a key is an ordinary character.
pub fn parse_verbatim_keys(source: &Source) -> Result<Document, SyntaxError> {
    Ok(without_secrets(parse_revealed(source.revealed())?, source))
}

fn without_secrets(mut document: Document, source: &Source) -> Document {
    if source.has_secrets() {
        secrets::mask_map(&mut document.root, source);
        for pair in &mut document.overridden {
            if source.hides(pair.earlier) || source.hides(pair.later) {
                pair.key = HIDDEN.to_owned();
            }
        }
    }
    document
}

fn parse_revealed(source: &Source) -> Result<Document, SyntaxError> {
    if source.text().len() > Limit::FILE_BYTES {
        return Err(SyntaxError::new(Cause::Limit(Limit::FileSize), Span::START));
    }
    if let Some(span) = bridge::first_forbidden_character(source.text()) {
        return Err(if source.is_full_of_zeros() {
            SyntaxError::new(Cause::ZeroBytes, Span::START)
        } else {
            SyntaxError::new(Cause::ControlCharacter, span)
        });
    }
    let prescan = bridge::prescan(source.text());
    let composed = compose::compose(source, &prescan);
    match (prescan.fault, composed) {
        (None, result) => result,
        // libyaml saw only the text before the bridge's fault, so its error may be an artefact.
        (Some(fault), Err(earlier)) if earlier.precedes(&fault) => Err(earlier),
        (Some(fault), _) => Err(fault),
    }
}

#[cfg(test)]
mod tests;
