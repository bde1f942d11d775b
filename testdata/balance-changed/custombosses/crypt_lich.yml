entityType: SKELETON
name: '&5Crypt Lich'
level: 50
healthMultiplier: 10
isRegionalBoss: true
instanced: true
spawnLocations:
- crypt,40,64,0,0,0
powers:
- bonus_loot.yml
