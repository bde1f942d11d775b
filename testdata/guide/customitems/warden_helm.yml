material: NETHERITE_HELMET
name: '&6Helm of the Warden'
lore:
- '&7Heavier than it looks.'
enchantments:
- PROTECTION,6
- RESPIRATION,2
itemType: UNIQUE
