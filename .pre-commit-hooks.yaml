# Both hooks check the whole repository, as `em-items lint` does. No list of changed files would do:
# a deleted item breaks a boss that did not change, and no pattern tells EliteMobs' config.yml from another.

- id: em-items
  name: em-items
  description: Checks EliteMobs files before the server loads them.
  # pip builds with the versions in Cargo.lock, which pre-commit's own Rust support ignores.
  language: python
  entry: em-items lint
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]

- id: em-items-installed
  name: em-items
  description: The same check with the em-items that is already installed. It builds nothing.
  language: system
  entry: em-items lint
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
