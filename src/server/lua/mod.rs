//! Lua scripts: what the plugin makes of them, as far as their text proves it. Nothing is run.
//!
//! [`includes`] pastes a power together, [`tokens`] bounds it, full_moon parses it, and [`walk`]
//! follows the plugin's tables through it.

mod calls;
mod fault;
mod includes;
mod names;
mod returned;
mod scripts;
mod tokens;
mod value;
mod walk;

pub use fault::{Fault, IncludeFault, Located, NameFault, SyntaxFault};
pub use scripts::Scripts;

use super::fact::{Fact, MOST_FACTS};
use super::reader::Reader;
use super::{Content, File, Part, Place, Setup};
use crate::game::lua::{INCLUDES, Role};
use crate::yaml::{Cause, Limit, Scalar, Span, Style, SyntaxError};
use includes::Pasted;
use tokens::Refusal;

/// A script, loaded.
#[derive(Debug, Default)]
pub struct Script {
    pub faults: Vec<Located>,
    /// False if its text could not be searched for names.
    pub is_parsed: bool,
}

impl Place {
    /// What this file is for, if it is a Lua script.
    pub fn script_role(&self) -> Option<Role> {
        Role::of(&self.inner).filter(|_| !self.is_folder)
    }

    pub fn is_script(&self) -> bool {
        self.script_role().is_some()
    }
}

impl File {
    pub fn script(&self) -> Option<&Script> {
        if let Content::Lua(script) = &self.content { Some(script) } else { None }
    }

    /// Whether it is a script that does not parse.
    pub fn is_broken_script(&self) -> bool {
        self.script().is_some_and(|script| !script.is_parsed)
    }
}

pub(super) fn read(place: &Place, role: Role, reader: &mut Reader<'_>, setup: &Setup) -> Script {
    let (source, release) = (reader.source, reader.release);
    let only = |span, fault| Script { faults: vec![Located::at(span, fault)], is_parsed: false };
    if source.text().len() > Limit::FILE_BYTES {
        reader.note(Fact::Syntax(SyntaxError::new(Cause::Limit(Limit::FileSize), Span::START)));
        return Script::default();
    }
    let is_read = release.does(role.read());
    let mut script = if source.is_utf8_text() {
        let pasted = match role == Role::Power && release.does(INCLUDES) {
            true => Pasted::with_includes(&place.inner, source, &setup.scripts),
            false => Ok(Pasted::alone(source)),
        };
        match pasted {
            Ok(pasted) => analyse(&pasted, role, reader, setup),
            Err(fault) => Script { faults: vec![*fault], is_parsed: false },
        }
    } else {
        only(source.first_invalid().unwrap_or(Span::START), Fault::NotUtf8)
    };
    if role == Role::Include {
        // It may be a fragment. Its faults show in the powers that paste it in.
        script.faults.clear();
    } else if !is_read {
        script.faults = vec![Located::at(Span::START, Fault::NotYetRead)];
    } else if source.is_utf8_text() && source.has_byte_order_mark() {
        script.faults.insert(0, Located::at(Span::START, Fault::ByteOrderMark));
    }
    for reference in &mut reader.references {
        reference.is_followed &= is_read;
    }
    script
}

fn analyse(pasted: &Pasted<'_>, role: Role, reader: &mut Reader<'_>, setup: &Setup) -> Script {
    let tree = match tokens::parse(&pasted.text) {
        Ok(tree) => tree,
        Err(Refusal::Limit(limit, span)) => {
            reader
                .note(Fact::Syntax(SyntaxError::new(Cause::Limit(limit), pasted.in_script(span))));
            return Script::default();
        }
        Err(Refusal::Syntax(fault, span)) => {
            let faults = vec![pasted.locate(span, Fault::Syntax(fault))];
            return Script { faults, is_parsed: false };
        }
    };
    let found = walk::run(&tree, &pasted.text, role, reader.release, setup.minecraft);
    for (span, link, is_followed) in found.references {
        // An included file has its own references.
        if let Some(span) = pasted.written_in_script(span) {
            let text = reader.source.slice(span).into();
            let name = Part::whole(Scalar { text, span, style: Style::Plain });
            reader.refer_if(is_followed, link, name);
        }
    }
    let faults = found.faults.into_iter().take(MOST_FACTS + 1);
    Script {
        faults: faults.map(|(span, fault)| pasted.locate(span, fault)).collect(),
        is_parsed: true,
    }
}
