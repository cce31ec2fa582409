# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cvt_to_int
doc: >-
  Conversions from floats to integers. The result's type is named first.
  The rounding is to nearest even (`.rni`), towards zero (`.rzi`), down (`.rmi`) or up (`.rpi`).
isa: 9.7.10.24

entries:
  - ptx: cvt.<rnd>.<ftz>.<sat>.<dtype>.<atype> $d, $a
    doc: >-
      Rounds a float to an integer, clamped to the result's range with or without `.sat`.
      NaN gives 0, or only the top bit set where either type has 64 bits. `.ftz` flushes subnormals to zero.
    operands: {d: out <dtype>, a: <atype>}
    effects: pure
    variants:
      - {rnd: [rni, rzi, rmi, rpi], ftz: "", sat: "", dtype: &integers [u8, u16, u32, u64, s8, s16, s32, s64], atype: [f16, bf16, f32, f64]}
      - {rnd: [rni, rzi, rmi, rpi], ftz: ftz, sat: "", dtype: *integers, atype: f32}
      - {rnd: [rni, rzi], ftz: "", sat: sat, dtype: *integers, atype: [f16, f32, f64]}
    equivalents: {sat: ""}
    omits: "`.sat`, which changes nothing here, together with `.rmi`, `.rpi` or `.ftz`."
