# Findings that em-items lint leaves out. Update it with --write-baseline.
version: 1
findings:
- file: plugins/EliteMobs/Database.yml
  rule: unquoted-text
  subject: '@FAKE-pass'
