material: IRON_SWORD
name: '<g:#33AAFF:#33FFAA>Harbor Blade</g>'
lore:
- '&7Smells of salt.'
enchantments:
- SHARPNESS,7
- UNBREAKING,3
- elitemobs:lightning,1
potionEffects:
- WATER_BREATHING,0,self,continuous
itemType: UNIQUE
