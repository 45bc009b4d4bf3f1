# This project's own record. Its prefix is not ADR, so the codes in the manual's examples and in comments mean nothing
# here. The tests, the rule catalogue and the scanner quote faulty text, and are not scanned.
vocabularies:
  states:
    Active: {label: In force, blurb: the code follows it}
    Superseded: {blurb: a later decision replaced it}
schemes:
  DD:
    title: Design decisions
    dir: record/decisions.d
    output: docs/decisions
    fields:
      status: {vocabulary: states}
journals: {}
fragments: {}
site:
  publish: false
code:
  globs: ['src/**/*.{h,cpp}']
lint:
  exclude: ['tests/**', 'src/catalogue/**', 'src/scan/**']
  fail_on: [retired-citations, unresolved-codes]
