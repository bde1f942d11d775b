entityType: HUSK
name: '&eFerry Warden'
level: 20
uniqueLootList:
- filename=keen_book.yml:chance=0.1
