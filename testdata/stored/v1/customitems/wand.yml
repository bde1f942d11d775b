# em-items: ignore-file[unknown-key]
author: Reed
material: RUBY
weaponType: WANDS
customModelID: 5
scalability: static
enchantments:
- gems:shine,1
- GLOW,1
# em-items: ignore[unknown-potion-effect]
potionEffects:
- FLY,0
