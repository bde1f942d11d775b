dropSpecialLoot: true
bossChanceToDrop: 0.1
