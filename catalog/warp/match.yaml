# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: match
doc: Comparing a value across a warp.
isa: 9.7.15.11

entries:
  - ptx: match.any.sync.<type> $d, $a, $membermask
    doc: >-
      The mask of lanes in `membermask` whose `a` equals this lane's. Those lanes, the caller among them, must all
      call it with that mask.
    operands: {d: out b32, a: <type>, membermask: b32}
    effects: state
    converges: warp
    variants:
      - {type: [b32, b64]}

  - ptx: match.all.sync.<type> $d|$same, $a, $membermask
    suffix: <pred>
    doc: >-
      The mask of live lanes in `membermask` if all have the same `a`, and otherwise 0. Those lanes, the caller
      among them, must all call it with that mask.
    operands: {d: out b32, same: out pred if <pred>, a: <type>, membermask: b32}
    effects: state
    converges: warp
    variants:
      - {type: [b32, b64], pred: ["", pred]}
