chestType: CHEST
facing: NORTH
chestTier: 4
instanced: true
locations:
- em_sunken_crypt,1244,58,-3299,0,0
lootList:
- currencyAmount=150:chance=1
- material=PRISMARINE_SHARD:amount=4:chance=0.5
