name: '&3The Sunken Crypt'
contentType: INSTANCED_DUNGEON
worldName: em_sunken_crypt
dungeonConfigFolderName: em_sunken_crypt
startLocation: em_sunken_crypt,1207,64,-3318,0,0
dungeonObjectives:
- filename=crypt_warden.yml
difficulties:
- name: normal
  id: 0
  levelSync: 45
- name: hard
  id: 1
  levelSync: 40
