format: 1
instruction: szext
entries:
  - ptx: szext.<mode>.<type> $d, $a, $bits
    doc: Extends the low `bits` bits of `a` with <type.fill>.
    operands: {d: out <type>, a: <type>, bits: u32}
    effects: pure
    axes: {mode: [clamp, wrap]}
    faults:
      - {where: {mode: wrap, type: s32}, what: An invented fault., affects: {cuda: [12.9], fixed: 13.0, rare: true}}
search:
  words:
    szext: [widen]
  usual: [szext.wrap.u32]
