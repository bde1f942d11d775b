//! Colour codes that a release shows as text.

use super::reader::Reader;
use crate::yaml::Node;

pub(super) fn check(_: &mut Reader<'_>, _: &Node) {}
