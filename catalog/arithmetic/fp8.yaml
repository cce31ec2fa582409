# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: fp8
doc: >-
  Arithmetic on four packed FP8, FP6 or FP4 values or power-of-two scales, with FP8 results.
  Each lane is the low bits of a byte, except in `e2m1x4`, which packs four nibbles into 16 bits.

tables:
  atype, btype:
    e5m2x4: {reg: e5m2x4}
    e4m3x4: {reg: e4m3x4}
    e3m2x4: {reg: e3m2x4}
    e2m3x4: {reg: e2m3x4}
    e2m1x4: {reg: e2m1x4}
    e2m1p4x4: {reg: b32}
    ue8m0x4: {reg: b32}

entries:
  - ptx: add.rn.<satfinite>.<dtype>.<atype> $d, $a, $c
    isa: 9.7.6.1
    doc: >-
      Adds four small floats `a` to four FP8 values `c`, rounding to nearest.
      Overflow gives the largest finite value with `.satfinite`; without it, e4m3 gives NaN.
    operands: &sum {d: out <dtype>, a: <atype.reg>, c: <dtype>}
    effects: pure
    variants: &sums
      - satfinite: ["", satfinite]
        dtype: [e5m2x4, e4m3x4]
        atype: [e5m2x4, e4m3x4, e3m2x4, e2m3x4, e2m1x4, e2m1p4x4, ue8m0x4]
    omits: &unrounded The spelling without `.rn`, which differs only in letting ptxas fuse it with a multiplication.

  - ptx: sub.rn.<satfinite>.<dtype>.<atype> $d, $a, $c
    isa: 9.7.6.2
    doc: >-
      Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest.
      Overflow gives the largest finite value with `.satfinite`; without it, e4m3 gives NaN.
    operands: *sum
    effects: pure
    variants: *sums
    omits: *unrounded

  - ptx: mul.rn.<satfinite>.<dtype>.<atype>.<btype> $d, $a, $b
    isa: 9.7.6.3
    doc: >-
      Multiplies four pairs of small floats, rounding to the nearest FP8.
      Overflow gives the largest finite value with `.satfinite`; without it, e4m3 gives NaN.
    operands: {d: out <dtype>, a: <atype.reg>, b: <btype.reg>}
    effects: pure
    variants: &products
      - {satfinite: ["", satfinite], dtype: [e5m2x4, e4m3x4], atype: [e5m2x4, e4m3x4], btype: [e5m2x4, e4m3x4]}
      - {satfinite: ["", satfinite], dtype: [e5m2x4, e4m3x4], atype: [e3m2x4, e2m3x4, e2m1x4, e2m1p4x4], btype: e4m3x4}
      - satfinite: ["", satfinite]
        dtype: [e5m2x4, e4m3x4]
        atype: [e5m2x4, e4m3x4, e3m2x4, e2m3x4, e2m1x4, e2m1p4x4]
        btype: ue8m0x4
    omits: &other_factors >-
      The spelling without `.rn`, and most of the 49 pairs of factor types.
      Those kept are FP8 times FP8, and any format times a scale in e4m3 or ue8m0, with the scale second.

  - ptx: fma.rn.<satfinite>.<dtype>.<atype>.<btype> $d, $a, $b, $c
    isa: 9.7.6.4
    doc: >-
      Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8.
      Overflow gives the largest finite value with `.satfinite`; without it, e4m3 gives NaN.
    operands: {d: out <dtype>, a: <atype.reg>, b: <btype.reg>, c: <dtype>}
    effects: pure
    variants: *products
    equivalents: {rn: ""}
    omits: *other_factors
