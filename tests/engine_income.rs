//! The income of a kill, against recorded fractions and against rolled kills.

use std::collections::HashMap;

use em_items::engine::{IncomeRules, Kill, Mob, MobKind, Player, Simulation};

#[derive(Debug)]
struct Row(HashMap<String, String>);

impl Row {
    fn is(&self, column: &str) -> bool {
        self.0[column] == "true"
    }

    fn get<T: std::str::FromStr>(&self, column: &str) -> Option<T> {
        self.0[column].parse().ok()
    }

    fn fraction(&self, column: &str) -> f64 {
        let (above, below) = self.0[column].split_once('/').unwrap_or((&self.0[column], "1"));
        above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()
    }

    fn rules(&self) -> IncomeRules {
        let mut rules = IncomeRules::for_release(self.get("elitemobs").unwrap());
        rules.drops_loot = self.is("doEliteMobsLoot");
        rules.drops_coins = self.is("enableCurrencyShower");
        rules.coin_multiplier = self.get("currencyShowerTierMultiplier").unwrap();
        rules.maximum_item_level = self.get("maximumItemLevel").unwrap();
        rules.level_lockout = self.get("lootLevelDifferenceLockout").unwrap();
        rules.straight_to_inventory = self.is("putLootDirectlyIntoPlayerInventory");
        rules.limits_by_rank = self.is("limitLootBasedOnGuildTier");
        rules.farming_protection = self.is("enableFarmingProtection");
        rules.special_loot.enabled = self.is("dropSpecialLoot");
        rules
    }

    fn kill(&self) -> Kill {
        let kind = match self.0["kind"].as_str() {
            "boss" => MobKind::Boss,
            "regional" => MobKind::RegionalBoss,
            "arena" => MobKind::ArenaBoss,
            "natural" => MobKind::Natural,
            "spawner" => MobKind::FromSpawner,
            other => panic!("{other}"),
        };
        let mut mob = Mob::new(kind, self.get("level").unwrap());
        mob.health_multiplier = self.get("healthMultiplier").unwrap();
        mob.drops_elite_loot = self.is("dropsEliteMobsLoot");
        mob.drops_random_loot = self.is("dropsRandomLoot");
        mob.bonus_coins = self.get("bonus_coins");
        mob.bonus_loot = self.is("bonus_loot");
        mob.hyper_loot = self.is("hyper_loot");
        mob.is_scaled = self.is("scaled");
        mob.is_summoned = self.is("summoned");
        let mut player = Player::of_level(self.get("player_level").unwrap());
        player.guild_rank = self.get("guild_rank");
        player.prestige = self.get("prestige").unwrap_or(0);
        let mut kill = Kill::alone(mob, player);
        kill.damage_share = self.get("damage_share").unwrap();
        kill.triggered_anti_exploit = self.is("anti_exploit");
        kill
    }
}

fn rows() -> Vec<Row> {
    let text = std::fs::read_to_string("testdata/cases/economy/income.csv").unwrap();
    let mut lines = text.lines().map(|line| line.split(',').map(str::to_owned));
    let columns = lines.next().unwrap();
    let rows: Vec<Row> = lines.map(|cells| Row(columns.clone().zip(cells).collect())).collect();
    assert_eq!(rows.len(), 92);
    rows
}

#[test]
fn every_recorded_row() {
    for row in rows() {
        let rules = row.rules();
        let income = rules.per_kill(&row.kill());
        let special = |start: &str| {
            income.special_loot * rules.special_loot.share_of(|stem| stem.starts_with(start))
        };
        for (column, found) in [
            ("passes", f64::from(income.passes)),
            ("coins", income.coins),
            ("special", income.special_loot),
            ("books", special("enchanted_book_")),
            ("tickets", special("elite_lucky_ticket")),
            ("gear", income.gear),
        ] {
            // Only the last bits of a double may differ from the fraction.
            let expected = row.fraction(column);
            assert!((found - expected).abs() <= expected * 1e-14, "{column}: {found} in {row:?}");
        }
    }
}

#[test]
fn rolled_kills_agree_with_the_means() {
    const KILLS: u64 = 10_000;
    for (seed, row) in (1..).zip(rows()) {
        let (rules, kill) = (row.rules(), row.kill());
        let totals = Simulation::new(KILLS, seed).kills(&rules, &kill, |_| {});
        let exact = rules.per_kill(&kill);
        let rolls = (KILLS * u64::from(exact.passes)) as f64;
        // A pass draws among four neighbouring tiers, so its coins spread over at most this.
        let step = rules.coin_multiplier * rules.prestige_factor(kill.player.prestige);
        let spread = 2.0 * step * if rules.straight_to_inventory { step } else { 1.0 };
        for (found, mean, deviation) in [
            (totals.coins as f64, exact.coins, spread / 2.0 * rolls.sqrt()),
            (totals.special_loot as f64, exact.special_loot, (exact.special_loot * 1e4).sqrt()),
            (totals.gear as f64, exact.gear, (exact.gear * 1e4).sqrt()),
        ] {
            let miss = (found - mean * KILLS as f64).abs();
            assert!(miss <= 4.0 * deviation, "{found} against {mean} a kill in {row:?}");
        }
    }
}

#[test]
fn an_arena_pays_for_the_waves_near_the_players_level() {
    let pays = |release: &str, wave_level, guild_rank| {
        let mut player = Player::of_level(30);
        player.guild_rank = guild_rank;
        IncomeRules::for_release(release.parse().unwrap()).pays_wave(wave_level, &player)
    };
    assert!(pays("9.1.3", 90, Some(1)));
    assert!(pays("9.6.3", 20, None) && pays("9.6.3", 40, None) && pays("9.6.3", 39, Some(3)));
    assert!(!pays("9.6.3", 19, None) && !pays("9.6.3", 41, None) && !pays("9.6.3", 40, Some(3)));
    assert!(pays("10.7.2", 40, Some(1)) && pays("10.7.2", -1, None));
}

#[test]
fn the_best_level_reaches_the_most_coins() {
    let rules = IncomeRules::for_release("10.7.2".parse().unwrap());
    assert_eq!(rules.best_level(&[]), None);
    assert_eq!(rules.best_level(&[(25, 1.0), (20, 9.0)]), Some(25));
    assert_eq!(rules.best_level(&[(10, 5.0), (30, 5.0), (31, 1.0), (90, 9.0)]), Some(20));
}

#[test]
fn weak_natural_elites_paid_nothing_for_a_while() {
    let passes = |release: &str, level| {
        let kill = Kill::alone(Mob::new(MobKind::Natural, level), Player::of_level(20));
        IncomeRules::for_release(release.parse().unwrap()).per_kill(&kill).passes
    };
    assert_eq!([passes("10.4.0", 14), passes("10.4.0", 15), passes("10.5.0", 14)], [0, 1, 1]);
}
