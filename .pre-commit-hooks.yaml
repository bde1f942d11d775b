- id: em-items
  name: em-items
  description: Checks EliteMobs files before the server loads them.
  language: rust
  entry: em-items lint
  # One run reads the folder around the changed files once.
  require_serial: true
  files: |
    (?x)(^|/)(
      custom(items|bosses|quests|arenas|treasurechests)/.*\.(?i:ya?ml)(\.txt)?
      |EliteMobs/([^./][^/]*/)*[^./][^/]*\.yml
      |SpecialItemSystems\.yml
    )$
  exclude: (^|/)(world_blueprints|enchantment_recovery|MagmaCore)/
