uniqueLootList:
- gone.yml:0.5
- gone.yml:0.1
- wand.yml:25
