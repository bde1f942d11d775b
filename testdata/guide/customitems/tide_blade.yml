material: DIAMOND_SWORD
name: '&bTide Blade'
lore:
- '&7Drawn from the crypt at low water.'
- '&3It never quite dries.'
enchantments:
- SHARPNESS,5
- UNBREAKING,3
potionEffects:
- SLOWNESS,0,target,onHit
itemType: UNIQUE
scalability: FIXED
