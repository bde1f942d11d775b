version: 1
findings:
- file: custombosses/boss.yml
  rule: item-missing
  subject: gone.yml
  count: 2
- file: customitems/wand.yml
  rule: unknown-enchantment
  subject: GLOW
