name: The Crypt
contentType: INSTANCED_DUNGEON
worldName: crypt
dungeonConfigFolderName: crypt
startLocation: crypt,0,64,0,0,0
dungeonLockoutMinutes: 0
difficulties:
- name: normal
  id: 0
dungeonObjectives:
- filename=crypt_lich.yml
