- id: truco-validate
  name: truco validate
  description: Check Truco rule and scenario files.
  # The whole repository, since a change to one file can break those that extend it.
  entry: truco validate --strict .
  pass_filenames: false
  language: python
  types: [yaml]
