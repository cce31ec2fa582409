# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cvt_from_int
doc: >-
  Conversions from integers to floats. The result's type is named first.
  The rounding is to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`) or up (`.rp`).
isa: 9.7.10.24

entries:
  - ptx: cvt.<rnd>.<dtype>.<atype> $d, $a
    doc: Converts an integer to a float, rounding where it has more bits than the mantissa.
    operands: {d: out <dtype>, a: <atype>}
    effects: pure
    variants:
      - {rnd: [rn, rz, rm, rp], dtype: [f16, bf16, f32, f64], atype: [u8, u16, u32, u64, s8, s16, s32, s64]}
    equivalents: {ftz: ""}
    omits: "`.sat` from an integer to a float, which can only give 0 or 1, and `.ftz`, as no integer is subnormal."
