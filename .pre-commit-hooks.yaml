# `language: system`: luria-hook must be on PATH. These runners cannot build C++, and a container would see neither
# the commit's index nor a linked work tree. The stages have their old names, which every version of pre-commit takes.
- id: luria-hook
  name: luria-hook
  description: Blocks a commit that adds errors to the decision record.
  entry: luria-hook run pre-commit
  language: system
  always_run: true
  pass_filenames: false
  verbose: true
  stages: [commit, merge-commit]

- id: luria-hook-push
  name: luria-hook-push
  description: Blocks a push of a branch that adds errors to the decision record.
  entry: luria-hook run pre-push
  language: system
  always_run: true
  pass_filenames: false
  verbose: true
  stages: [push]

- id: luria-hook-lint
  name: luria-hook-lint
  description: Reports every finding in the decision record, old ones too.
  entry: luria-hook lint
  language: system
  always_run: true
  pass_filenames: false
  verbose: true
  stages: [manual]
