# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: dp4a
doc: Dot products of packed 8- and 16-bit integers, accumulated in 32 bits.

tables:
  atype, btype:
    u32: {bytes: u8x4, halves: u16x2}
    s32: {bytes: s8x4, halves: s16x2}

entries:
  - ptx: dp4a.<atype>.<btype> $d, $a, $b, $c
    isa: 9.7.1.24
    doc: >-
      Adds the dot product of the four bytes of `a` and of `b` to `c`.
      The two types say whether the bytes of `a` and of `b` are signed.
    operands: {d: out <sum>, a: <atype.bytes>, b: <btype.bytes>, c: <sum>}
    effects: pure
    variants:
      - {atype: u32, btype: u32, sum: u32}
      - {atype: u32, btype: s32, sum: s32}
      - {atype: s32, btype: [u32, s32], sum: s32}

  - ptx: dp2a.<half>.<atype>.<btype> $d, $a, $b, $c
    isa: 9.7.1.25
    doc: >-
      Adds the dot product of the two halves of `a` and two bytes of `b` to `c`.
      `.lo` takes bytes 0 and 1 of `b`, and `.hi` bytes 2 and 3. The two types say whether the lanes of `a` and of `b` are signed.
    operands: {d: out <sum>, a: <atype.halves>, b: <btype.bytes>, c: <sum>}
    effects: pure
    variants:
      - {half: [lo, hi], atype: u32, btype: u32, sum: u32}
      - {half: [lo, hi], atype: u32, btype: s32, sum: s32}
      - {half: [lo, hi], atype: s32, btype: [u32, s32], sum: s32}
    rejects:
      - where: {half: "", atype: s32, btype: s32, sum: s32}
        because: There is no default half of `b`.
