luckyTicketMultiplier: 2.0
criticalFailureChanceV2: 0.01
challengeChance: 0.3
