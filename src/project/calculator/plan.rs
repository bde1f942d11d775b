//! The cost and the risk of a whole upgrade.

use super::farming::Farming;
use super::ingredients::{check_books, exact_levels};
use super::loading::Calculator;
use super::{
    Answer, Calculation, Context, Ingredients, ItemChoice, ItemStack, LoadError, NoFigures,
    Refused, Unchecked,
};
use crate::engine::{Enchanter, EnchantmentRules, Plan, PlanError, Planner, Prices, Roll, Tickets};
use crate::server::Kind;
use crate::server::loot::income::PlayerChoice;

pub enum Goal {
    /// This weight, with books of one level.
    Weight(u32),
    /// Books of these levels.
    Levels(Vec<u32>),
    /// Books by their files or their enchantments, as typed.
    Books(Vec<String>),
}

pub struct PlanRequest {
    /// The weight to start from. An item's own weight replaces it.
    pub from: u32,
    pub item: Option<ItemChoice>,
    pub goal: Goal,
    pub tickets: Tickets,
    pub challenge_win_rate: f64,
    pub prices: Option<Prices>,
    /// Who would have to earn it. `None` leaves that question out, and the bosses unread.
    pub player: Option<PlayerChoice>,
}

/// A plan with what it was made from.
pub struct PlannedUpgrade {
    /// One for each roll that the server may have, newest first, and never empty.
    pub by_roll: Vec<Plan>,
    /// `None` if the menu's figures would never finish the item.
    menu_plan: Option<Plan>,
    pub from: u32,
    pub ingredients: Ingredients,
    /// In the order given, where the books are more than levels.
    pub books: Vec<ItemStack>,
    /// The books were put in their best order.
    pub is_ordered: bool,
    /// A market price was given.
    pub has_prices: bool,
    /// `None` where the folder cannot tell.
    pub installed_challenges: Option<usize>,
    /// Some are installed, or the folder lacks their worlds and has them switched on.
    pub may_have_challenges: bool,
    /// For the newest roll.
    pub farming: Option<Farming>,
}

impl From<PlanError> for NoFigures {
    fn from(error: PlanError) -> NoFigures {
        match error {
            PlanError::Refused(refusal) => Refused::Quote(refusal).into(),
            other => other.to_string().into(),
        }
    }
}

/// Plans exactly where no level is drawn, and otherwise with each book at its heaviest.
fn plan_books(
    planner: &Planner,
    from: u32,
    item: Option<&ItemStack>,
    books: &[ItemStack],
    rules: &EnchantmentRules,
) -> Result<Plan, PlanError> {
    let stacks = Vec::from_iter(item.into_iter().chain(books));
    if item.is_some()
        && let Some((rules, lists)) = exact_levels(&stacks, rules)
    {
        return planner.with_books_on_item(&rules, &lists[0], &lists[1..]);
    }
    planner.with_books(from, &Vec::from_iter(books.iter().map(|book| book.added_weight(rules).max)))
}

impl Calculation for PlanRequest {
    type Figures = PlannedUpgrade;

    fn answer(&self, context: &Context<'_>) -> Result<Answer<PlannedUpgrade>, LoadError> {
        let books = if let Goal::Books(books) = &self.goal { &books[..] } else { &[] };
        let sources = self.player.map(|_| Kind::Boss);
        context.at_enchanter(
            self.item.as_ref(),
            books,
            sources.as_slice(),
            |calculator, item, books| self.plan(calculator, item, books),
        )
    }
}

impl PlanRequest {
    /// From a bare weight, with every challenge won and no market prices.
    pub fn new(from: u32, goal: Goal, tickets: Tickets) -> PlanRequest {
        PlanRequest {
            from,
            item: None,
            goal,
            tickets,
            challenge_win_rate: 1.0,
            prices: None,
            player: None,
        }
    }

    fn plan(
        &self,
        calculator: &Calculator<'_>,
        item: Option<ItemStack>,
        books: Vec<ItemStack>,
    ) -> Result<PlannedUpgrade, NoFigures> {
        let PlanRequest { challenge_win_rate, tickets, prices, .. } = *self;
        let setup = &calculator.server.setup;
        let unchecked = Unchecked::of(item.as_ref(), &books, setup);
        let ingredients = Ingredients { item, book: None, unchecked };
        if let Some(refusal) = ingredients.refusal() {
            return Err(refusal.into());
        }
        let item = ingredients.item.as_ref();
        let from = item.map_or(self.from, |item| item.weight.max);
        if let Goal::Weight(to) = self.goal
            && to < from
        {
            return Err(format!(
                "the target weight {to} is below the start, {from}, and enchanting only adds levels"
            )
            .into());
        }
        if !books.is_empty() {
            check_books(item, &books, &setup.enchantments)?;
        }
        let plan = |enchanter: Enchanter| {
            let planner = Planner {
                enchanter,
                challenge_win_rate,
                tickets,
                prices: prices.unwrap_or_default(),
            };
            match &self.goal {
                Goal::Weight(to) => planner.to_weight(from, *to),
                Goal::Levels(levels) => planner.with_books(from, levels),
                Goal::Books(_) => plan_books(&planner, from, item, &books, &setup.enchantments),
            }
        };
        let enchanters = setup.enchanters();
        let by_roll: Vec<Plan> = enchanters.iter().copied().map(plan).collect::<Result<_, _>>()?;
        let menu_plan = match enchanters[..] {
            [only] if only.roll == Roll::Old => {
                plan(Enchanter { roll: Roll::FollowsMenu, ..only }).ok()
            }
            _ => by_roll.first().cloned(),
        };
        let (server, installed_challenges) =
            (&calculator.server, calculator.installed_challenges());
        let is_any_on =
            || server.dungeons().iter().any(|it| it.is_enabled && server.is_challenge(it));
        Ok(PlannedUpgrade {
            may_have_challenges: installed_challenges.map_or_else(is_any_on, |count| count > 0),
            farming: self.player.and_then(|it| Farming::of(server, &by_roll[0], &books, it)),
            by_roll,
            menu_plan,
            from,
            ingredients,
            books,
            is_ordered: !matches!(self.goal, Goal::Weight(_)),
            has_prices: prices.is_some(),
            installed_challenges,
        })
    }
}

impl PlannedUpgrade {
    /// The plan under the newest roll.
    pub fn newest(&self) -> &Plan {
        &self.by_roll[0]
    }

    /// What the menu's figures would give, where that is not what this plan gives.
    pub fn by_menu(&self, plan: &Plan) -> Option<&Plan> {
        self.menu_plan.as_ref().filter(|menu| menu.steps != plan.steps)
    }

    /// The weight of the finished item.
    pub fn to(&self) -> u32 {
        self.newest().steps.last().map_or(self.from, |step| step.weight.saturating_add(step.levels))
    }
}
