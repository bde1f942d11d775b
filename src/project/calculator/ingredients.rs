//! The item that is being enchanted, its books, and what comes of putting them together.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::loading::{Calculator, NamedItem};
use super::{Answer, Context, LoadError, NoFigures, Refused};
use crate::engine::{
    Breach, EnchantmentRules, Enchantments, Obstacle, Target, WeightRange, add_levels, is_native,
};
use crate::game::enchantments::display_name;
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::lint::wording::listed;
use crate::project::{lookup, typed};
use crate::server::item::Item;
use crate::server::{Kind, Setup};

/// The item to enchant, as the user gives it.
pub enum ItemChoice {
    /// A path, or a name on the server.
    File(PathBuf),
    /// What a player's own item carries, as typed.
    Stated { enchantments: Vec<String>, material: Option<String> },
}

/// How the levels of a real item follow from its list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LevelSource {
    /// A file whose drops keep all that is not switched off.
    Fixed,
    /// A file whose drops draw half of the Minecraft levels.
    Scalable,
    /// The list is what the item carries, even if the server would not make it so.
    Stated,
}

impl LevelSource {
    fn rules(self, rules: &EnchantmentRules) -> Cow<'_, EnchantmentRules> {
        match self {
            LevelSource::Stated => Cow::Owned(rules.for_existing_items()),
            _ => Cow::Borrowed(rules),
        }
    }
}

/// An item or a book whose weight is known.
pub struct ItemStack {
    /// Its file or its enchantments, as the user wrote them.
    pub name: String,
    /// As loot lists know it. `None` for one that was stated.
    pub file_name: Option<String>,
    /// With its colour codes.
    pub name_in_game: Option<String>,
    pub listed: Enchantments,
    pub levels: LevelSource,
    pub weight: WeightRange,
    /// `None` for a stated item without a material.
    target: Option<Target>,
    /// The lowest and the highest level that a drop can have of each enchantment.
    lowest: Enchantments,
    highest: Enchantments,
    breach: Option<Breach>,
}

impl ItemStack {
    fn new(
        listed: Enchantments,
        levels: LevelSource,
        target: Option<Target>,
        rules: &EnchantmentRules,
    ) -> ItemStack {
        let (rules, is_scalable) = (levels.rules(rules), levels == LevelSource::Scalable);
        let [lowest, highest] = rules.level_bounds(&listed, is_scalable);
        ItemStack {
            name: String::new(),
            file_name: None,
            name_in_game: None,
            weight: rules.drop_weight(&listed, is_scalable),
            breach: rules.breach(target, &listed, is_scalable),
            listed,
            levels,
            target,
            lowest,
            highest,
        }
    }

    /// A drop of an item file.
    pub fn dropped(name: String, item: &Item, setup: &Setup) -> Result<ItemStack, String> {
        if item.drop_weight_range(setup).is_none() {
            let cause = match item.enchantments {
                Some(_) => "its drops get random enchantments",
                None => "the plugin fills in its enchantments",
            };
            return Err(format!(
                "the weight of {name} does not follow from its file, since {cause}; give a number instead"
            ));
        }
        let levels = if item.is_scalable() { LevelSource::Scalable } else { LevelSource::Fixed };
        let stack = ItemStack::new(item.listed(), levels, Some(item.target()), &setup.enchantments);
        Ok(ItemStack { name, name_in_game: item.name.clone(), ..stack })
    }

    fn named(named: NamedItem, setup: &Setup) -> Result<ItemStack, String> {
        let stack = ItemStack::dropped(named.name, &named.item, setup)?;
        Ok(ItemStack { file_name: Some(named.item.id(&named.file_name).to_owned()), ..stack })
    }

    /// An item or a book as a player holds it.
    fn stated(
        texts: &[String],
        material: Option<&str>,
        setup: &Setup,
    ) -> Result<ItemStack, String> {
        let listed = typed::levels(texts, &setup.enchantments)?;
        let material = material.map(|name| typed::material(name, setup.minecraft)).transpose()?;
        let target = material.map(|(name, _)| Target::of_material(&name));
        let stack = ItemStack::new(listed, LevelSource::Stated, target, &setup.enchantments);
        Ok(ItemStack { name: texts.join("+"), ..stack })
    }

    /// Takes from a book what the enchanter would not put on the item, and returns a warning about that.
    fn drop_switched_off(&mut self, rules: &EnchantmentRules) -> Option<String> {
        let is_lost = |id: &&String| rules.is_lost_from_book(id);
        let lost = Vec::from_iter(self.listed.keys().filter(is_lost).map(|id| display_name(id)));
        if lost.is_empty() {
            return None;
        }
        let effect = match rules.adds_nothing(&self.listed) {
            true => "adds nothing, though the attempt has its usual price and risk",
            false => "adds only its other enchantments",
        };
        if self.levels == LevelSource::Stated {
            let mut kept = self.listed.clone();
            kept.retain(|id, _| !rules.is_lost_from_book(id));
            let name = std::mem::take(&mut self.name);
            *self = ItemStack { name, ..ItemStack::new(kept, self.levels, None, rules) };
        }
        let (lost, name) = (listed(usize::MAX, lost), &self.name);
        Some(format!("this server has {lost} switched off, so the book {name} {effect}"))
    }

    pub fn file(&self) -> Option<&str> {
        (self.levels != LevelSource::Stated).then_some(&self.name)
    }

    /// What this book adds to an item's weight.
    pub(super) fn added_weight(&self, rules: &EnchantmentRules) -> WeightRange {
        let mut transferred = Enchantments::new();
        add_levels(&mut transferred, &self.listed);
        self.levels.rules(rules).drop_weight(&transferred, self.levels == LevelSource::Scalable)
    }
}

/// Lists that add up exactly, with the rules to weigh their sum by. `None` if any level is drawn.
pub(super) fn exact_levels<'a>(
    stacks: &[&ItemStack],
    rules: &'a EnchantmentRules,
) -> Option<(Cow<'a, EnchantmentRules>, Vec<Enchantments>)> {
    let has = |levels| stacks.iter().any(|stack| stack.levels == levels);
    if has(LevelSource::Scalable) {
        None
    } else if has(LevelSource::Stated) {
        Some((
            LevelSource::Stated.rules(rules),
            stacks.iter().map(|stack| stack.highest.clone()).collect(),
        ))
    } else {
        Some((Cow::Borrowed(rules), stacks.iter().map(|stack| stack.listed.clone()).collect()))
    }
}

/// A book on an item, where the levels of either may be drawn at random.
pub struct Pairing {
    obstacles: Vec<Obstacle>,
    is_always_refused: bool,
    /// The lowest and the highest level that each enchantment can have afterwards.
    pub lowest: Enchantments,
    pub highest: Enchantments,
    pub weight: WeightRange,
}

impl Pairing {
    /// An item that is not known counts as one without enchantments, which any of them fits.
    fn new(item: Option<&ItemStack>, book: &ItemStack, rules: &EnchantmentRules) -> Pairing {
        let blank = ItemStack::new(Enchantments::new(), LevelSource::Fixed, None, rules);
        let item = item.unwrap_or(&blank);
        let (lowest, mut certain) = rules.combine(item.target, &item.lowest, &book.lowest);
        let (highest, possible) = rules.combine(item.target, &item.highest, &book.highest);
        // A scalable book can have no certain level and still never be empty.
        certain.retain(|obstacle| book.highest.is_empty() || *obstacle != Obstacle::EmptyBook);
        if certain.is_empty()
            && let Some(breach) = &item.breach
            && breach.in_every_drop
        {
            certain.clone_from(&breach.obstacles);
        }
        let weight = match exact_levels(&[item, book], rules) {
            Some((rules, mut lists)) => {
                let mut sum = lists.remove(0);
                add_levels(&mut sum, &lists[0]);
                rules.drop_weight(&sum, false)
            }
            None => item.weight.plus(book.added_weight(rules)),
        };
        let is_always_refused = !certain.is_empty();
        let obstacles = if is_always_refused { certain } else { possible };
        Pairing { obstacles, is_always_refused, lowest, highest, weight }
    }
}

/// Refuses books that cannot all go on the item.
pub(super) fn check_books(
    item: Option<&ItemStack>,
    books: &[ItemStack],
    rules: &EnchantmentRules,
) -> Result<(), Refused> {
    // Levels only grow, so the books fit in any order if they all fit together.
    let mut together = Enchantments::new();
    for book in books {
        let obstacles = rules.obstacles_to_book(&book.highest);
        if !obstacles.is_empty() {
            return Err(Refused::Book { name: book.name.clone(), obstacles });
        }
        add_levels(&mut together, &book.highest);
    }
    let pairing =
        Pairing::new(item, &ItemStack::new(together, LevelSource::Stated, None, rules), rules);
    if pairing.is_always_refused { Err(Refused::AllBooks(pairing.obstacles)) } else { Ok(()) }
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
    pub(super) fn of(
        item: Option<&ItemStack>,
        books: &[ItemStack],
        setup: &Setup,
    ) -> Option<Unchecked> {
        let Some(item) = item else { return (!books.is_empty()).then_some(Unchecked::Item) };
        let mut ids = books.iter().chain([item]).flat_map(|stack| stack.listed.keys());
        let must_fit = setup.era().does(ENCHANTMENT_DEFINITIONS) && ids.any(|id| !is_native(id));
        (must_fit && item.target.is_none()).then_some(Unchecked::Material)
    }
}

/// The item and the book of an attempt. Either may be unknown.
pub struct Ingredients {
    pub item: Option<ItemStack>,
    /// Without an item, the pairing holds what the book adds.
    pub book: Option<(ItemStack, Pairing)>,
    pub unchecked: Option<Unchecked>,
}

impl Ingredients {
    pub fn new(item: Option<ItemStack>, book: Option<ItemStack>, setup: &Setup) -> Ingredients {
        let unchecked = Unchecked::of(item.as_ref(), book.as_slice(), setup);
        let pairing =
            book.as_ref().map(|book| Pairing::new(item.as_ref(), book, &setup.enchantments));
        Ingredients { item, book: book.zip(pairing), unchecked }
    }

    pub fn is_known(&self) -> bool {
        self.item.is_some() || self.book.is_some()
    }

    /// Why the server refuses every drop before payment.
    pub fn refusal(&self) -> Option<Refused> {
        if let Some((_, pairing)) = &self.book {
            return pairing.is_always_refused.then(|| Refused::Pair(pairing.obstacles.clone()));
        }
        let breach = self.item.as_ref()?.breach.as_ref()?;
        breach.in_every_drop.then(|| Refused::Item(breach.obstacles.clone()))
    }

    /// Why the server refuses some drops, where it takes others.
    pub fn partial_refusal(&self) -> Option<Refused> {
        let obstacles = match &self.book {
            Some((_, pairing)) => &pairing.obstacles,
            None => &self.item.as_ref()?.breach.as_ref()?.obstacles,
        };
        (!obstacles.is_empty() && self.refusal().is_none())
            .then(|| Refused::Pair(obstacles.clone()))
    }

    /// The weight after a success. An unknown book has one level.
    pub(super) fn weight_after(&self, before: WeightRange) -> WeightRange {
        match &self.book {
            Some((_, pairing)) if self.item.is_some() => pairing.weight,
            Some((_, pairing)) => before.plus(pairing.weight),
            None => before.plus(WeightRange { min: 1, max: 1 }),
        }
    }
}

/// Whether a book's text can only be a file, and no list of enchantments.
fn is_file(book: &str) -> bool {
    let lower = book.to_lowercase();
    book.contains(['/', '\\']) || lower.ends_with(".yml") || lower.ends_with(".yaml")
}

impl Context<'_> {
    /// Runs a calculation at the enchanter, with the item and the books that the user gave.
    pub(super) fn at_enchanter<T>(
        &self,
        item: Option<&ItemChoice>,
        books: &[String],
        also_needs: &[Kind],
        calculate: impl FnOnce(
            &Calculator<'_>,
            Option<ItemStack>,
            Vec<ItemStack>,
        ) -> Result<T, NoFigures>,
    ) -> Result<Answer<T>, LoadError> {
        let near = match item {
            Some(ItemChoice::File(path)) => Some(path.as_path()),
            _ => books.iter().find(|book| is_file(book)).map(Path::new),
        };
        let needs: &[Kind] = match item.is_some() || !books.is_empty() {
            true => &[Kind::SpecialItems, Kind::ItemSettings, Kind::Enchantment],
            false => &[Kind::SpecialItems],
        };
        self.calculate(near, &[needs, also_needs].concat(), |calculator| {
            let item = item.map(|item| calculator.item_stack(item)).transpose()?;
            let mut stacks = Vec::new();
            for text in books {
                let mut book = calculator.book(text)?;
                if let Some(doubt) = book.drop_switched_off(&calculator.server.setup.enchantments)
                    && !calculator.doubts.contains(&doubt)
                {
                    calculator.doubts.push(doubt);
                }
                stacks.push(book);
            }
            calculate(calculator, item, stacks)
        })
    }
}

impl Calculator<'_> {
    fn item_stack(&mut self, choice: &ItemChoice) -> Result<ItemStack, NoFigures> {
        Ok(match choice {
            ItemChoice::File(path) => ItemStack::named(self.item(path)?, &self.server.setup)?,
            ItemChoice::Stated { enchantments, material } => {
                ItemStack::stated(enchantments, material.as_deref(), &self.server.setup)?
            }
        })
    }

    /// A book by its file name, by its enchantments or by its name in the game, in this order.
    fn book(&mut self, text: &str) -> Result<ItemStack, NoFigures> {
        if !is_file(text) && !self.has_item_file(text) {
            let stated = ItemStack::stated(&[text.to_owned()], None, &self.server.setup);
            let is_near_an_item = || {
                !lookup::near(std::slice::from_ref(&self.server), &[Kind::Item], text).is_empty()
            };
            let may_be_list = text.contains(typed::SEPARATORS) || text.contains([' ', ':']);
            if stated.is_ok() || (may_be_list && !is_near_an_item()) {
                return Ok(stated?);
            }
        }
        let (named, setup) = (self.item(Path::new(text))?, &self.server.setup);
        if !named.item.is_book(setup.era()) {
            return Err(Refused::NotABook { name: named.name, era: setup.era() }.into());
        }
        Ok(ItemStack::named(named, setup)?)
    }
}
