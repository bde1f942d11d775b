entityType: DROWNED
name: '$bossLevel &3Crypt Warden'
level: 40
healthMultiplier: 12
isRegionalBoss: true
instanced: true
spawnLocations:
- em_sunken_crypt,1240,58,-3301,0,0
onDeathCommands:
- say The crypt falls silent
uniqueLootList:
- filename: tide_blade.yml
  chance: 0.1
  difficultyID: 0
- filename: tide_blade.yml
  chance: 0.25
  difficultyID: 1
- warden_helm.yml:0.05:crypt.veteran
