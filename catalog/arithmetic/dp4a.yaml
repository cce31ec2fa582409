# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: dp4a
effects: pure
axes: {atype: [u32, s32], btype: [u32, s32], half: [lo, hi]}
tables:
  atype: {u32: {sum: <btype>}, s32: {sum: s32}}
entries:
  - ptx: dp4a.<atype>.<btype> $d, $a, $b, $c
    isa: 9.7.1.24
    doc: Adds the dot product of the four bytes of `a` and of `b` to `c`. The types say whose bytes are signed.
    operands: {d: out <atype.sum>, a: <atype.byte_lanes>, b: <btype.byte_lanes>, c: <atype.sum>}
  - ptx: dp2a.<half>.<atype>.<btype> $d, $a, $b, $c
    isa: 9.7.1.25
    doc: Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.
      `.lo` takes bytes 0 and 1 of `b`, and `.hi` bytes 2 and 3. The types say whose lanes are signed.
    operands: {d: out <atype.sum>, a: <atype.half_lanes>, b: <btype.byte_lanes>, c: <atype.sum>}

search:
  words:
    dp4a: [dot product, int8 dot product, byte dot product, inner product, IDP]
    dp2a: [dot product, int16 dot product]
  intrinsics:
    __dp4a: dp4a
    __dp2a_{lo,hi}: dp2a.{lo,hi}
  usual: [dp2a.lo.s32.s32]
