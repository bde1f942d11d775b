material: ENCHANTED_BOOK
name: '&5Book of Keen Edges'
enchantments:
- SHARPNESS,2
scalability: FIXED
itemType: UNIQUE
soulbound: false
