# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cvt_int
doc: Conversions from one integer type to another, and packing with saturation. The result's type is named first.
isa: 9.7.10.24

entries:
  - ptx: cvt.<dtype>.<atype> $d, $a
    doc: Converts an integer as a C++ cast does. Narrowing keeps the low bits, and widening extends a signed `a`'s sign.
    operands: {d: out <dtype>, a: <atype>}
    effects: pure
    variants:
      - {dtype: [u8, u16, u32, u64, s8, s16, s32, s64], atype: [u8, u16, u32, u64, s8, s16, s32, s64]}

  - ptx: cvt.sat.<dtype>.<atype> $d, $a
    doc: Converts an integer, clamping it to the range of the result.
    operands: {d: out <dtype>, a: <atype>}
    effects: pure
    variants:
      - {dtype: [u8, u16, u32, u64], atype: [s8, s16, s32, s64]}
      - {dtype: u8, atype: [u16, u32, u64]}
      - {dtype: u16, atype: [u32, u64]}
      - {dtype: u32, atype: u64}
      - {dtype: s8, atype: [u8, u16, u32, u64, s16, s32, s64]}
      - {dtype: s16, atype: [u16, u32, u64, s32, s64]}
      - {dtype: s32, atype: [u32, u64, s64]}
      - {dtype: s64, atype: u64}
    rejects:
      - where: {dtype: [s32, s64], atype: [u16, s32]}
        because: "`.sat` is illegal where every value fits."

  - ptx: cvt.pack.sat.<type>.s32 $d, $a, $b
    isa: 9.7.10.25
    doc: Clamps two integers to 16 bits and packs them, with `a` in the upper half.
    operands: {d: out <type>x2, a: s32, b: s32}
    effects: pure
    variants:
      - {type: [u16, s16]}

  - ptx: cvt.pack.sat.<type>.s32.b32 $d, $a, $b, $c
    isa: 9.7.10.25
    doc: >-
      Clamps two integers to a narrow type, and shifts them into `c` from below.
      `b` lands in the lowest field, `a` in the next, and the low bits of `c` above them. Chain calls to fill a word, highest pair first.
    operands: {d: out b32, a: s32, b: s32, c: b32}
    effects: pure
    variants:
      - {type: [u2, s2, u4, s4, u8, s8]}
