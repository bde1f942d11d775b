entityType: HUSK
name: '$minibossLevel &2Marsh Giant'
level: 25
healthMultiplier: 4
isRegionalBoss: true
spawnCooldown: 30
spawnLocations:
- world,4821,70,977,0,0
uniqueLootList:
- warden_helm.yml:0.02
