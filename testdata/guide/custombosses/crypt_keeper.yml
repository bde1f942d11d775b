entityType: SKELETON
name: '$normalLevel &7Key Keeper'
level: 38
isRegionalBoss: true
instanced: true
spawnLocations:
- em_sunken_crypt,1219,60,-3310,0,0
- em_sunken_crypt,1226,60,-3305,0,0
uniqueLootList:
- crypt_key.yml:0.5
