//! The points of a transport route or a patrol.

use super::fault::{Expected, Fault};
use super::special::At;
use crate::server::reader::Reader;
use crate::yaml::{Node, java};

/// `x,y,z`, or a mapping with those three keys.
fn point_of(node: &Node) -> Option<[f64; 3]> {
    let numbers: Vec<Option<f64>> = match node.as_map() {
        Some(map) => {
            let number = |axis| java::parse_double(&map.get(axis)?.node.to_text());
            ["x", "y", "z"].map(number).into()
        }
        None => node.as_str()?.split(',').map(java::parse_double).collect(),
    };
    let [Some(x), Some(y), Some(z)] = numbers[..] else { return None };
    Some([x, y, z]).filter(|point| point.iter().all(|number| number.is_finite()))
}

impl Reader<'_> {
    /// Checks one point of a list, which needs two or more, and no two equal neighbours.
    pub(super) fn point(&mut self, at: At<'_>) {
        let Some(point) = point_of(at.node) else {
            return self.expect(false, at, Expected::Vector);
        };
        let list = at.entry.node.as_list().unwrap_or(&[]);
        let earlier = list.partition_point(|node| node.span.start() < at.node.span.start());
        let (span, lost) = (at.node.span, at.key_loss());
        if list.len() == 1 {
            self.fault(Fault::OnlyPoint { span, lost });
        } else if list[..earlier].last().and_then(point_of) == Some(point) {
            self.fault(Fault::RepeatedPoint { span, lost });
        }
    }
}
