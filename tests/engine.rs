//! The public library against recorded results, brute force and its own simulations.

use em_items::engine::{
    Enchanter, Era, Interval, PlanError, Planner, Refusal, Scrapper, Simulation, SpecialLoot,
    Tickets, repair_price,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rows(file: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("testdata/cases/economy/{file}")).unwrap();
    text.lines().skip(1).map(|row| row.split(',').map(str::to_owned).collect()).collect()
}

fn close(actual: f64, expected: f64) -> bool {
    (actual - expected).abs() <= 1e-9 * expected.abs()
}

fn planner(win_rate: f64, tickets: Tickets) -> Planner {
    let mut planner = Planner::new(Enchanter::default());
    planner.challenge_win_rate = win_rate;
    planner.tickets = tickets;
    planner
}

#[test]
fn every_recorded_quote() {
    let rows = rows("quotes.csv");
    assert_eq!(rows.len(), 2922);
    for row in rows {
        let mut enchanter = Enchanter::default();
        enchanter.lucky_ticket_multiplier = row[2].parse().unwrap();
        enchanter.critical_failure_chance = row[3].parse().unwrap();
        enchanter.challenge_chance = row[4].parse().unwrap();
        let (weight, ticket) = (row[0].parse().unwrap(), row[1] == "true");
        let Ok(quote) = enchanter.quote(weight, ticket) else {
            assert_eq!(row[5], "refused", "{row:?}");
            continue;
        };
        let actual =
            [quote.price.into(), quote.success, quote.critical, quote.challenge, quote.failure];
        let expected: Vec<u64> =
            row[5..].iter().map(|cell| cell.parse::<f64>().unwrap().to_bits()).collect();
        assert_eq!(actual.map(f64::to_bits)[..], expected, "{row:?}");
        enchanter.era = Era::Markers;
        assert_eq!(enchanter.quote(weight, ticket), Ok(quote));
    }
}

#[test]
fn before_10_9_nothing_is_refused() {
    let mut enchanter = Enchanter::default();
    enchanter.era = Era::Markers;
    assert_eq!(enchanter.quote(u32::MAX, false).unwrap().price, 2_147_483_647);
    enchanter.challenge_chance = 30.0;
    let quote = enchanter.quote(10, false).unwrap();
    assert_eq!((quote.menu.challenge, quote.menu.failure), (18.9, -18.27));
    assert_eq!(quote.rolled_chances(), [0.36, 0.01, 0.63, 0.0]);
}

#[test]
fn every_recorded_campaign() {
    let rows = rows("campaigns.csv");
    assert!(rows.len() >= 40);
    for row in rows {
        let tickets = if row[2] == "true" { Tickets::Always } else { Tickets::Never };
        let planner = planner(row[3].parse().unwrap(), tickets);
        let plan = planner.to_weight(row[0].parse().unwrap(), row[1].parse().unwrap()).unwrap();
        for (actual, expected) in [plan.survival, plan.attempts, plan.coins].iter().zip(&row[4..]) {
            assert!(close(*actual, expected.parse().unwrap()), "{actual} in {row:?}");
        }
    }
}

#[test]
fn every_recorded_repair_price() {
    let rows = rows("repair-costs.csv");
    assert_eq!(rows.len(), 502);
    for row in rows {
        let [level, damage, durability] =
            [1, 2, 3].map(|at| row[at].parse::<i64>().unwrap().max(0) as u32);
        let price = repair_price(row[0].parse().unwrap(), level, damage, durability);
        assert_eq!(price.map_or("none".to_owned(), |price| price.to_string()), row[4], "{row:?}");
    }
}

#[test]
fn the_two_check_figures() {
    let plan = planner(0.5, Tickets::Limited(5)).to_weight(0, 20).unwrap();
    assert_eq!(format!("{:.8}", plan.survival), "0.59167791");
    let plan = planner(0.5, Tickets::Never).with_books(4, &[5, 1, 3, 2]).unwrap();
    assert_eq!(plan.steps.iter().map(|step| step.levels).collect::<Vec<_>>(), [1, 2, 3, 5]);
    assert_eq!(format!("{:.2}", plan.coins_per_finished_item), "42355.87");
}

#[test]
fn a_ticket_is_kept_on_a_tie() {
    let plan = planner(1.0, Tickets::Limited(1000)).to_weight(0, 8).unwrap();
    let spends: Vec<_> = plan.steps.iter().map(|step| step.spend_ticket_with.clone()).collect();
    assert!(spends[..7].iter().all(Vec::is_empty));
    assert_eq!(spends[7], [1..=1000]);
}

#[test]
fn impossible_plans_are_errors() {
    let mut planner = planner(0.0, Tickets::Never);
    assert_eq!(planner.to_weight(5, 4), Err(PlanError::TargetBelowStart));
    assert_eq!(planner.to_weight(0, u32::MAX), Err(PlanError::Refused(Refusal::PriceTooHigh)));
    assert_eq!(planner.with_books(200, &[20, 20]), Err(PlanError::Refused(Refusal::PriceTooHigh)));
    assert!(planner.with_books(200, &[20, 14]).is_ok());
    planner.tickets = Tickets::Always;
    planner.enchanter.lucky_ticket_multiplier = 1e-9;
    assert_eq!(planner.to_weight(3, 5), Err(PlanError::NeverFinishes(3)));
}

/// Survival and cost for books in a fixed order, by plain recursion over every choice.
fn brute_force(planner: &Planner, weight: u32, books: &[u32], in_hand: u32) -> (f64, f64) {
    let Some((first, rest)) = books.split_first() else { return (1.0, 0.0) };
    let attempt = |ticket: bool| {
        let quote = planner.enchanter.quote(weight, ticket).unwrap();
        let extras = planner.prices.book + f64::from(u8::from(ticket)) * planner.prices.ticket;
        (
            planner.enchanter.fate(&quote, planner.challenge_win_rate),
            f64::from(quote.price) + extras,
        )
    };
    let (fate, cost) = attempt(planner.tickets == Tickets::Always);
    let next = brute_force(planner, weight + first, rest, in_hand);
    let ends = fate.upgraded + fate.destroyed;
    let kept = (fate.upgraded * next.0 / ends, (cost + fate.upgraded * next.1) / ends);
    if in_hand == 0 {
        return kept;
    }
    let (fate, cost) = attempt(true);
    let next = brute_force(planner, weight + first, rest, in_hand - 1);
    let again = brute_force(planner, weight, books, in_hand - 1);
    let survival = fate.upgraded * next.0 + fate.unchanged * again.0;
    let spent = (survival, cost + fate.upgraded * next.1 + fate.unchanged * again.1);
    if spent.0 > kept.0 * (1.0 + 1e-12) { spent } else { kept }
}

fn orders(books: &[u32]) -> Vec<Vec<u32>> {
    if books.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |at: usize| {
        let rest = orders(&[&books[..at], &books[at + 1..]].concat());
        rest.into_iter().map(move |order| [&[books[at]], &order[..]].concat())
    };
    (0..books.len()).flat_map(starting_with).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_optimisers_agree_with_brute_force(
        from in prop_oneof![0..10_u32, 0..150_u32],
        books in prop::collection::vec(1..7_u32, 1..6),
        tickets in prop_oneof![Just(Tickets::Never), Just(Tickets::Always), (0..4_u32).prop_map(Tickets::Limited)],
        win_rate in prop::sample::select(vec![0.0, 0.3, 0.5, 1.0]),
        critical in prop::sample::select(vec![0.0, 0.01, 0.03, 0.4]),
        multiplier in prop::sample::select(vec![0.8, 1.1, 2.0, 5.0]),
        prices in prop::array::uniform3(prop::sample::select(vec![0.0, 500.0, 1e6])),
    ) {
        let mut planner = planner(win_rate, tickets);
        planner.enchanter.critical_failure_chance = critical;
        planner.enchanter.lucky_ticket_multiplier = multiplier;
        [planner.prices.item, planner.prices.book, planner.prices.ticket] = prices;
        let in_hand = if let Tickets::Limited(count) = tickets { count } else { 0 };
        let mut results: Vec<(f64, f64)> =
            orders(&books).iter().map(|order| brute_force(&planner, from, order, in_hand)).collect();
        let plan = planner.with_books(from, &books).unwrap();
        if matches!(tickets, Tickets::Limited(_)) {
            let safest = results.iter().map(|result| result.0).fold(0.0, f64::max);
            results.retain(|result| result.0 * (1.0 + 1e-12) >= safest);
            prop_assert!(close(plan.survival, safest));
        }
        let per_item = results.iter().map(|(survival, cost)| (prices[0] + cost) / survival);
        prop_assert!(close(plan.coins_per_finished_item, per_item.fold(f64::INFINITY, f64::min)));
    }
}

#[test]
fn ticket_advice_is_the_best_of_all_choices() {
    let mut planner = planner(0.5, Tickets::Never);
    planner.prices.ticket = 5000.0;
    let advice = planner.to_weight(4, 12).unwrap().ticket_advice();
    let cost_with = |choice: u32| {
        (4..12).fold(0.0, |cost, weight| {
            let mut single = planner;
            single.prices.item = cost;
            single.tickets =
                if choice >> (weight - 4) & 1 == 1 { Tickets::Always } else { Tickets::Never };
            single.to_weight(weight, weight + 1).unwrap().coins_per_finished_item
        })
    };
    let best = (0..256).min_by(|&a, &b| cost_with(a).total_cmp(&cost_with(b))).unwrap();
    assert!(close(advice.coins_per_finished_item, cost_with(best)));
    assert_eq!(advice.pays_at, (4..12).filter(|w| best >> (w - 4) & 1 == 1).collect::<Vec<_>>());
}

/// Twice the 95% margin, so that many seeded checks can all pass.
#[track_caller]
fn assert_agrees(interval: Interval, exact: f64) {
    assert!(
        (interval.estimate - exact).abs() <= interval.high - interval.low,
        "{interval:?} {exact}"
    );
}

#[test]
fn simulations_agree_with_the_exact_values() {
    const RUNS: u64 = 40_000;
    let simulation = Simulation::new(RUNS, 7);
    let quote = Enchanter::default().quote(10, false).unwrap();
    let counts = simulation.attempts(&quote, |_| {});
    let counts = [counts.success, counts.critical, counts.challenge, counts.failure];
    for (count, exact) in counts.into_iter().zip([0.36, 0.01, 0.19, 0.44]) {
        assert_agrees(Interval::of_share(count, RUNS), exact);
    }
    for tickets in [Tickets::Never, Tickets::Always, Tickets::Limited(5)] {
        let plan = planner(0.5, tickets).to_weight(2, 16).unwrap();
        let results = simulation.campaign(&plan, f64::INFINITY, |_| {});
        assert_agrees(Interval::of_share(results.finished, RUNS), plan.survival);
        assert_agrees(results.coins.mean(), plan.coins);
        assert_agrees(results.attempts.mean(), plan.attempts);
        assert_agrees(results.tickets.mean(), plan.tickets);
    }
    let scrap = simulation.scrap(&Scrapper::default(), 3, |_| {});
    assert_agrees(scrap.mean(), 2.25);
    assert_agrees(Interval::of_share(scrap.count_up_to(0), RUNS), 0.25_f64.powi(3));
    let loot = SpecialLoot::new(Era::Consumables);
    let drops = simulation.drops(&loot, true, |_| {});
    for (count, share) in drops.by_entry.iter().zip(loot.shares()) {
        assert_agrees(Interval::of_share(*count, RUNS), 0.109 * share);
    }
}

#[test]
fn a_certain_campaign_has_exact_percentiles_and_budget() {
    let plan = planner(1.0, Tickets::Always).to_weight(0, 8).unwrap();
    let results = |budget| Simulation::new(100, 1).campaign(&plan, budget, |_| {});
    assert_eq!(results(8772.0).coins.percentile(0.99), 8772);
    assert_eq!(results(8772.0).finished_within_budget, 100);
    assert_eq!(results(8771.0).finished_within_budget, 0);
}
