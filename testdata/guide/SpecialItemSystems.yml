luckyTicketMultiplier: 1.8
challengeChance: 0.25
