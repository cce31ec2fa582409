# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: redux_f32
doc: The minimum or maximum of a float across a warp.
isa: 9.7.15.13

entries:
  - ptx: redux.sync.<op>.<abs>.<nan>.f32 $d, $a, $membermask
    doc: >-
      The least or greatest `a`, or magnitude with `abs`, over the lanes in `membermask`. Those lanes, the caller
      among them, must all call it with that mask. NaNs are skipped, unless the form says `NaN`; -0 is below +0.
    operands: {d: out f32, a: f32, membermask: b32}
    effects: state
    converges: warp
    variants:
      - {op: [min, max], abs: ["", abs], nan: ["", NaN]}
