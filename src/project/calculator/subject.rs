//! The item that is being enchanted, and its books.

use super::{Answer, Refused};
use crate::engine::{Breach, Listed, Pairing, Target, WeightRange};
use crate::server::Setup;
use crate::server::item::Item;

/// An item or a book whose weight is known.
pub struct Piece {
    /// As the user wrote it.
    pub name: String,
    /// With its colour codes.
    pub name_in_game: Option<String>,
    pub listed: Listed,
    pub target: Target,
    pub weight: WeightRange,
}

impl Piece {
    pub fn item(name: String, item: &Item, setup: &Setup) -> Answer<Piece> {
        let weight = item.drop_weight_range(setup).ok_or_else(|| match item.enchantments {
            Some(_) => format!("the weight of {name} does not follow from its file, since its drops get random enchantments; give a number instead"),
            None => format!("the weight of {name} does not follow from its file, since the plugin fills in its enchantments; give a number instead"),
        })?;
        let listed = Listed { levels: item.listed(), is_scalable: item.is_scalable() };
        Ok(Piece { name, name_in_game: item.name.clone(), listed, target: item.target(), weight })
    }

    /// An item that the enchanter takes into its book slot.
    pub fn book(name: String, item: &Item, setup: &Setup) -> Answer<Piece> {
        if !item.is_book(setup.era()) {
            return Err(Refused::NotABook { name, era: setup.era() }.into());
        }
        Piece::item(name, item, setup)
    }
}

/// An item, and what comes of putting a book on it.
pub struct Subject {
    pub item: Piece,
    pub book: Option<(Piece, Pairing)>,
    breach: Option<Breach>,
}

impl Subject {
    pub fn new(item: Piece, book: Option<Piece>, setup: &Setup) -> Subject {
        let (rules, Listed { levels, is_scalable }) = (&setup.enchantments, &item.listed);
        let pair = |book: Piece| {
            let added = (&book.listed.levels, book.listed.is_scalable);
            let pairing = rules.pair(item.target, (levels, *is_scalable), added);
            (book, pairing)
        };
        let breach = rules.breach(Some(item.target), levels, *is_scalable);
        Subject { book: book.map(pair), breach, item }
    }

    /// Why the server refuses every drop before payment.
    pub fn refusal(&self) -> Option<Refused> {
        if let Some((_, pairing)) = &self.book {
            return pairing.obstacle.clone().filter(|_| pairing.is_certain).map(Refused::Pair);
        }
        let breach = self.breach.as_ref().filter(|breach| breach.in_every_drop)?;
        breach.obstacles.first().cloned().map(Refused::Item)
    }
}
