//! The item that is being enchanted, and its books.

use super::{Answer, Refused, stated, systems};
use crate::engine::{Breach, Listed, Origin, Pairing, Target, WeightRange, is_native};
use crate::server::Setup;
use crate::server::item::Item;

/// An item or a book whose weight is known.
pub struct Piece {
    /// Its file or its enchantments, as the user wrote them.
    pub name: String,
    /// With its colour codes.
    pub name_in_game: Option<String>,
    pub listed: Listed,
    /// `None` for a stated item without a material.
    pub target: Option<Target>,
    pub weight: WeightRange,
}

impl Piece {
    pub fn item(name: String, item: &Item, setup: &Setup) -> Answer<Piece> {
        let weight = item.drop_weight_range(setup).ok_or_else(|| match item.enchantments {
            Some(_) => format!("the weight of {name} does not follow from its file, since its drops get random enchantments; give a number instead"),
            None => format!("the weight of {name} does not follow from its file, since the plugin fills in its enchantments; give a number instead"),
        })?;
        let origin = if item.is_scalable() { Origin::ScalableFile } else { Origin::FixedFile };
        let listed = Listed { levels: item.listed(), origin };
        Ok(Piece {
            name,
            name_in_game: item.name.clone(),
            listed,
            target: Some(item.target()),
            weight,
        })
    }

    /// An item that the enchanter takes into its book slot.
    pub fn book(name: String, item: &Item, setup: &Setup) -> Answer<Piece> {
        if !item.is_book(setup.era()) {
            return Err(Refused::NotABook { name, era: setup.era() }.into());
        }
        Piece::item(name, item, setup)
    }

    /// An item or a book as a player holds it.
    pub fn stated(typed: &[&str], material: Option<&str>, setup: &Setup) -> Answer<Piece> {
        let levels = stated::levels(typed, &setup.enchantments)?;
        let listed = Listed { levels, origin: Origin::InGame };
        let material = material.map(|typed| systems::material(typed, setup)).transpose()?;
        let target = material.map(|(name, _)| Target::of_material(&name));
        let weight = setup.enchantments.weight_of(&listed);
        Ok(Piece { name: typed.join("+"), name_in_game: None, listed, target, weight })
    }

    pub fn file(&self) -> Option<&str> {
        (!self.listed.is_in_game()).then_some(&self.name)
    }
}

/// What of an attempt's item and books was not checked, because the user did not give it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unchecked {
    /// Only the item's weight is known.
    Item,
    /// A custom enchantment may not fit the item's material.
    Material,
}

impl Unchecked {
    pub(super) fn of(item: Option<&Piece>, books: &[&Piece], setup: &Setup) -> Option<Unchecked> {
        let Some(item) = item else { return (!books.is_empty()).then_some(Unchecked::Item) };
        let mut ids = books.iter().chain([&item]).flat_map(|piece| piece.listed.levels.keys());
        let must_fit = !setup.era().uses_markers() && ids.any(|id| !is_native(id));
        (must_fit && item.target.is_none()).then_some(Unchecked::Material)
    }
}

/// An item, and what comes of putting a book on it. Either may be unknown.
pub struct Subject {
    pub item: Option<Piece>,
    /// Without an item, the pairing holds what the book adds.
    pub book: Option<(Piece, Pairing)>,
    pub unchecked: Option<Unchecked>,
    breach: Option<Breach>,
}

impl Subject {
    pub fn new(item: Option<Piece>, book: Option<Piece>, setup: &Setup) -> Subject {
        let (rules, unknown) = (&setup.enchantments, Listed::default());
        let (target, listed) =
            item.as_ref().map_or((None, &unknown), |item| (item.target, &item.listed));
        let unchecked = Unchecked::of(item.as_ref(), &Vec::from_iter(&book), setup);
        let pairing = book.as_ref().map(|book| rules.pair(target, listed, &book.listed));
        Subject {
            book: book.zip(pairing),
            breach: rules.breach_of(target, listed),
            unchecked,
            item,
        }
    }

    pub fn is_known(&self) -> bool {
        self.item.is_some() || self.book.is_some()
    }

    /// Why the server refuses every drop before payment.
    pub fn refusal(&self) -> Option<Refused> {
        if let Some((_, pairing)) = &self.book {
            return pairing.is_certain.then(|| Refused::Pair(pairing.obstacles.clone()));
        }
        let breach = self.breach.as_ref().filter(|breach| breach.in_every_drop)?;
        Some(Refused::Item(breach.obstacles.clone()))
    }

    /// Why the server refuses some drops, where it takes others.
    pub fn partial_refusal(&self) -> Option<Refused> {
        let obstacles = match &self.book {
            Some((_, pairing)) => &pairing.obstacles,
            None => &self.breach.as_ref()?.obstacles,
        };
        (!obstacles.is_empty() && self.refusal().is_none())
            .then(|| Refused::Pair(obstacles.clone()))
    }

    /// The lowest and highest weight after a success. An unknown book has one level.
    pub fn weights_after(&self, lightest: u32, heaviest: u32) -> (u32, u32) {
        let (least, most) = match &self.book {
            Some((_, pairing)) if self.item.is_some() => {
                return (pairing.weight.min, pairing.weight.max);
            }
            Some((_, pairing)) => (pairing.weight.min, pairing.weight.max),
            None => (1, 1),
        };
        (lightest.saturating_add(least), heaviest.saturating_add(most))
    }
}
