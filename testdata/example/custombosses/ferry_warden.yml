entityType: HUSK
name: '&eFerry Warden'
level: 20
uniqueLootList:
- harbor_blade.yml:0.25
- filename=keen_bok.yml:chance=0.1
