//! Colour codes that a release shows as text.

use super::Fact;
use super::reader::Reader;
use crate::game::behaviour::COLOUR_TAGS;
use crate::game::formatting;
use crate::yaml::Node;

pub(super) fn check(reader: &mut Reader<'_>, node: &Node) {
    let Some(text) = node.as_str() else { return };
    let mut codes = formatting::unread_codes(text);
    if let Some(code) = codes.find(|code| !code.is_tag || !reader.release.does(COLOUR_TAGS)) {
        reader.note(Fact::ColourShown { value: node.scalar(), code });
    }
}
