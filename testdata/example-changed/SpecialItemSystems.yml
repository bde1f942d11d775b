luckyTicketMultiplier: 2
criticalFailureChanceV2: 0.1
challengeChance: 0.3
