# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: vote
doc: Combining a predicate across a warp.
isa: 9.7.15.10

entries:
  - ptx: vote.sync.<mode>.pred $d, $a, $membermask
    doc: >-
      Tells whether `a` is true in `all` lanes of `membermask`, in `any`, or alike in all (`uni`). Those lanes, the
      caller among them, must all call it with that mask.
    operands: {d: out pred, a: pred, membermask: b32}
    effects: state
    converges: warp
    variants:
      - {mode: [all, any, uni]}

  - ptx: vote.sync.ballot.b32 $d, $a, $membermask
    doc: >-
      The mask of lanes in `membermask` where `a` is true, with lane 0 in bit 0. Those lanes, the caller among them,
      must all call it with that mask.
    operands: {d: out b32, a: pred, membermask: b32}
    effects: state
    converges: warp
