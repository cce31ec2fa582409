# yaml-language-server: $schema=../../generated/shared.schema.json
format: 1
lists:
  half_floats: [f16, f16x2, bf16, bf16x2]
  packed_integers: [u16x2, s16x2, u8x4, s8x4]
  fp8_quads: [e5m2x4, e4m3x4]
  small_quads: [$fp8_quads, e3m2x4, e2m3x4, e2m1x4, e2m1p4x4, ue8m0x4]
  plain_comparisons: [eq, ne, lt, le, gt, ge]
  unsigned_comparisons: [lo, ls, hi, hs]
  nan_comparisons: [equ, neu, ltu, leu, gtu, geu, num, nan]
  comparisons: [$plain_comparisons, $unsigned_comparisons, $nan_comparisons]
  comparison_rules:
    - {when: {type: $bits}, only: {cmp: [eq, ne]}, because: Bits have only `.eq` and `.ne`.}
    - when: {cmp: $unsigned_comparisons}
      only: {type: [u16, u32, u64, u16x2, u8x4]}
      because: "`.lo`, `.ls`, `.hi` and `.hs` are for unsigned integers."
    - {when: {cmp: $nan_comparisons}, only: {type: [f32, f64, $half_floats]}, because: Only floats can be NaN.}
    - {never: {negated: negated, op: ""}, because: "Only `.and`, `.or` and `.xor` have a `c` to negate."}
  flush_rule:
    - {when: {ftz: ftz}, only: {type: [f32, f32x2, f16, f16x2]}, because: Only f32 and f16 values take `.ftz` here.}
  float_rules:
    - $flush_rule
    - {never: {sat: sat, type: [f32x2, f64, bf16, bf16x2]}, because: "Of floats, only f32, f16 and f16x2 take `.sat`."}
  narrowing_rule:
    - only: [{dtype: f16x2, ftz: ftz}, {dtype: bf16x2, ftz: ""}]
      because: Narrowing to `.f16x2` needs `.ftz`, and narrowing to `.bf16x2` doesn't take it.
  wide_rule: [{never: {mode: wide, type: [u64, s64]}, because: "`.wide` is for 16- and 32-bit factors."}]
prose:
  float_rnd: It rounds to nearest even (`.rn`), towards zero (`.rz`), down (`.rm`) or up (`.rp`).
  float_ftz: "`.ftz` treats subnormal inputs and results as zeros of the same sign."
  fast_ftz: <prose.float_ftz> That often saves instructions.
  float_sat: "`.sat` clamps the result to [0, 1], and turns NaN into +0."
  float_fuses: With no rounding named, it rounds to nearest even, and ptxas may fuse a multiplication with an addition.
  float_modes: <prose.float_rnd> <prose.float_fuses> <prose.float_ftz> <prose.float_sat>
  half_modes: It rounds to nearest even. Without `.rn`, ptxas may fuse a multiplication with an addition.
    <prose.float_ftz> <prose.float_sat>
  quad_modes: Overflow gives the largest finite value with `.satfinite`; without it, e4m3 gives NaN.
    Each lane is the low bits of a byte, except in `e2m1x4`, which packs four nibbles into 16 bits.
  quad_fuses: Without `.rn`, ptxas may fuse a multiplication with an addition. <prose.quad_modes>
  compare_unsigned: "`lo`, `ls`, `hi` and `hs` are the unsigned `lt`, `le`, `gt` and `ge`."
  compare: <prose.compare_unsigned> A NaN makes `nan` and the comparisons ending in `u` true, and the rest false.
    `num` asks that neither be NaN. `.ftz` reads subnormals as zero.
    `.and`, `.or` and `.xor` combine the answer with <negated.c_doc>.
tables:
  dtype, atype, btype: {u32: {byte_lanes: u8x4, half_lanes: u16x2}, s32: {byte_lanes: s8x4, half_lanes: s16x2},
    e5m2x4: {quad: e5m2x4}, e4m3x4: {quad: e4m3x4}, e3m2x4: {quad: e3m2x4}, e2m3x4: {quad: e2m3x4},
    e2m1x4: {quad: e2m1x4}, e2m1p4x4: {quad: b32}, ue8m0x4: {quad: b32}}
  mode: {hi: {product: <type>}, lo: {product: <type>}, wide: {product: <type.product>}}
  type: {u16: {product: u32}, u32: {product: u64}, s16: {product: s32}, s32: {product: s64}}
  negated: {"": {c_sign: "", c_doc: the predicate `c`}, negated: {c_sign: "!", c_doc: the opposite of `c`}}
  vop: {vadd: {doc: Adds `a` and `b`}, vsub: {doc: Subtracts `b` from `a`}, vmin: {doc: The smaller of `a` and `b`},
    vmax: {doc: The larger of `a` and `b`}, vabsdiff: {doc: The distance between `a` and `b`},
    vavrg: {doc: "The mean of `a` and `b`, with halves rounded away from zero"}}
