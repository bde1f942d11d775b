# What users stored with the first release. Never edit this folder; add another for a new format.
elitemobs: '10.9'
minecraft: 1.21.4
exclude: [customitems/pack]
rules:
  retired-key: off
  unknown-choice: note
ignore:
  'custombosses/*.yml': [loot-always-drops]
extra-materials: [RUBY]
extra-enchantments: ['gems:shine']
free-minecraft-models: true
baseline: .em-items-baseline.yml
