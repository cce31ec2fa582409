# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: cvt_pack
isa: 9.7.10.25
effects: pure
wider: [$widenable, u16x2, s16x2]
meanings: {d: integer}
entries:
  - ptx: cvt.pack.sat.<type>.s32 $d, $a, $b
    doc: Clamps two integers to 16 bits and packs them, with `a` in the upper half.
    operands: {d: out <type>x2, a: s32, b: s32}
    axes: {type: [u16, s16]}

  - ptx: cvt.pack.sat.<type>.s32.b32 $d, $a, $b, $c
    doc: >-
      Clamps two integers to a narrow type, and shifts them into `c` from below. `b` lands in the lowest field, `a` in
      the next, and the low bits of `c` above them. Chain calls to fill a word, highest pair first.
    operands: {d: out b32, a: s32, b: s32, c: b32}
    axes: {type: [u2, s2, u4, s4, u8, s8]}

search:
  words:
    cvt.pack: [pack integers, saturating pack, narrow and pack]
    cvt.pack.{s4,u4}: [to int4, to s4, to 4 bit, quantize int4]
  usual: [cvt.pack.sat.s8.s32.b32]
