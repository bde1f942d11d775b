entityType: ZOMBIE
name: Crypt Guard
level: 45
isRegionalBoss: true
instanced: true
spawnLocations:
- crypt,10,64,0,0,0
- crypt,20,64,4,0,0
- crypt,20,64,-4,0,0
- crypt,30,64,0,0,0
