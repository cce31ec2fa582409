# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: redux
doc: Integer reductions across a warp.
isa: 9.7.15.13

entries:
  - ptx: redux.sync.<op>.<type> $d, $a, $membermask
    doc: >-
      Reduces `a` over the lanes in `membermask`, which all receive the result. Those lanes, the caller among them,
      must all call it with that mask. A sum wraps around.
    operands: {d: out <type>, a: <type>, membermask: b32}
    effects: state
    converges: warp
    variants:
      - {op: [add, min, max], type: [u32, s32]}
      - {op: [and, or, xor], type: b32}
