material: TRIPWIRE_HOOK
name: '&eRusted Key'
itemType: UNIQUE
