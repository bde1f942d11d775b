entityType: WITCH
name: '&2Bog Hag'
level: 50
healthMultiplier: 4
isRegionalBoss: true
spawnCooldown: 30
spawnLocations:
- world,310,63,-85,0,0
