//! The roll of EliteMobs 8.4.0 to 10.5.0, against recorded figures and the rule itself.

use em_items::engine::{Enchanter, Era, Interval, Planner, Quote, Roll, Simulation, Tickets};

fn old_enchanter() -> Enchanter {
    Enchanter::for_release("9.6.3".parse().unwrap())
}

#[test]
fn a_release_sets_the_era_and_the_roll() {
    for (release, era, roll, success) in [
        ("10.5.0", Era::Markers, Roll::Old, 0.56),
        ("10.6.0", Era::Markers, Roll::FollowsMenu, 0.36),
        ("10.9", Era::Consumables, Roll::FollowsMenu, 0.36),
    ] {
        let enchanter = Enchanter::for_release(release.parse().unwrap());
        assert_eq!((enchanter.era, enchanter.roll), (era, roll));
        let quote = enchanter.quote(10, false).unwrap();
        assert_eq!((quote.success, quote.menu.success), (success, 0.36));
    }
}

#[test]
fn every_recorded_row() {
    let text = std::fs::read_to_string("testdata/cases/economy/old-roll.csv").unwrap();
    let rows: Vec<Vec<&str>> = text.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.len(), 48);
    for row in rows {
        let mut enchanter = old_enchanter();
        enchanter.challenge_chance = row[2].parse().unwrap();
        let (weight, ticket) = (row[0].parse().unwrap(), row[1] == "true");
        let quote = enchanter.quote(weight, ticket).unwrap();
        let expected: Vec<f64> = row[3..].iter().map(|cell| cell.parse().unwrap()).collect();
        assert_eq!(quote.rolled_chances()[..], expected, "{row:?}");
        enchanter.roll = Roll::FollowsMenu;
        assert_eq!(quote.menu_chances(), enchanter.quote(weight, ticket).unwrap().rolled_chances());
    }
}

/// The server's comparisons, made for the middle of each hundredth.
fn by_comparison(quote: &Quote) -> [f64; 4] {
    let (menu, mut counts) = (quote.menu, [0.0; 4]);
    for number in (0..100).map(|hundredth| (f64::from(hundredth) + 0.5) / 100.0) {
        let hit = [menu.critical, menu.challenge, menu.failure].iter().position(|&c| number < c);
        counts[hit.map_or(0, |at| at + 1)] += 1.0;
    }
    counts.map(|count| count / 100.0)
}

#[test]
fn any_settings_follow_the_comparisons() {
    let values = [-1.0, 0.0, 0.01, 0.3, 0.5, 0.9, 1.0, 30.0, f64::INFINITY, f64::NAN];
    for (critical, challenge) in values.iter().flat_map(|&a| values.map(|b| (a, b))) {
        let mut enchanter = old_enchanter();
        (enchanter.critical_failure_chance, enchanter.challenge_chance) = (critical, challenge);
        for (weight, ticket) in [(0, false), (4, false), (10, true), (16, false), (300, true)] {
            let quote = enchanter.quote(weight, ticket).unwrap();
            assert_eq!(quote.rolled_chances(), by_comparison(&quote), "{quote:?}");
        }
    }
}

#[test]
fn from_weight_10_to_20_under_both_rolls() {
    let figures = |enchanter| {
        let plan = Planner::new(enchanter).to_weight(10, 20).unwrap();
        format!("{:.4} {:.2} {:.0}", plan.survival, plan.attempts, plan.coins)
    };
    assert_eq!(figures(old_enchanter()), "0.8676 13.24 915617");
    let mut era_alone = Enchanter::default();
    era_alone.era = Era::Markers;
    assert_eq!(figures(era_alone), "0.8141 18.59 1305261");
}

#[test]
fn simulations_agree_with_the_exact_figures() {
    const RUNS: u64 = 40_000;
    // Twice the 95% margin, so that many seeded checks can all pass.
    let agrees =
        |found: Interval, exact: f64| (found.estimate - exact).abs() <= found.high - found.low;
    let simulation = Simulation::new(RUNS, 7);
    let counts = simulation.attempts(&old_enchanter().quote(10, false).unwrap(), |_| {});
    let counts = [counts.success, counts.critical, counts.challenge, counts.failure];
    for (count, exact) in counts.into_iter().zip([0.56, 0.01, 0.18, 0.25]) {
        assert!(agrees(Interval::of_share(count, RUNS), exact), "{counts:?}");
    }
    for tickets in [Tickets::Never, Tickets::Always, Tickets::Limited(5)] {
        let mut planner = Planner::new(old_enchanter());
        (planner.challenge_win_rate, planner.tickets) = (0.5, tickets);
        let plan = planner.to_weight(2, 16).unwrap();
        let results = simulation.campaign(&plan, f64::INFINITY, |_| {});
        assert!(agrees(Interval::of_share(results.finished, RUNS), plan.survival), "{tickets:?}");
        assert!(agrees(results.coins.mean(), plan.coins), "{tickets:?}");
        assert!(agrees(results.tickets.mean(), plan.tickets), "{tickets:?}");
    }
}

#[test]
fn a_seed_gives_both_rolls_the_same_numbers() {
    // At weight 10 the old roll succeeds from 0.44 up, and a menu of 44% success below that.
    let simulation = Simulation::new(100_000, 3);
    let old = simulation.attempts(&old_enchanter().quote(10, false).unwrap(), |_| {});
    let menu = simulation.attempts(&Enchanter::default().quote(8, false).unwrap(), |_| {});
    assert_eq!(old.success + menu.success, 100_000);
}
