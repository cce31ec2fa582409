format: 1
descriptors:
  window:
    doc: Some bits of a word.
    bits: 32
    fixed: {31: 1}
    fields:
      first: {doc: The lowest., bits: 0..7, values: 0..31}
      count: {doc: How many., bits: 8..15, minus: 1, default: 8}
