name: '&eOld Ferryman'
interactionType: CUSTOM_QUEST_GIVER
questFileName:
- low_water.yml
spawnLocation: world,4790,64,1002,0,0
