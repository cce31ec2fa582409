# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: elect
doc: Choosing one lane of a warp, as for starting a bulk copy.
isa: 9.7.15.15

entries:
  - ptx: elect.sync $lane|$elected, $membermask
    doc: >-
      Elects one lane of `membermask`, and returns its number and whether it is this one. Those lanes, the caller
      among them, must all call it. The same mask always elects the same lane.
    operands: {lane: out u32, elected: out pred, membermask: b32}
    effects: state
    converges: warp

  - ptx: elect.sync _|$elected, $membermask
    suffix: sink
    doc: >-
      True in exactly one lane of `membermask`. Those lanes, the caller among them, must all call it. The same mask
      always elects the same lane.
    operands: {elected: out pred, membermask: b32}
    effects: state
    converges: warp
