name: '&aLow Water'
questLore:
- '&7The ferryman wants the crypt quiet before the tide turns.'
questLevel: 40
customObjectives:
  Objective1:
    objectiveType: KILL_CUSTOM
    filename: crypt_warden.yml
  Objective2:
    objectiveType: FETCH_ITEM
    filename: crypt_key.yml
customRewards:
- currencyAmount=500:chance=1
questLockoutPermission: elitequest.low_water.yml
questLockoutMinutes: 1440
