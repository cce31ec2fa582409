# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cvt_fp4
doc: >-
  Conversions to and from FP4 (e2m1), whose magnitudes are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.
  The result's type is named first.
isa: 9.7.10.24
omits: "`.pzo` together with `.relu`, which leaves it no negative results to act on."

entries:
  - ptx: cvt.<rnd>.satfinite.<zero>.e2m1x2.f32 $d, $a, $b
    doc: >-
      Packs two floats as FP4, with `a` in the upper four bits.
      Overflow gives 6 or -6, and NaN gives 6. `.relu` turns negatives into 0, and `.pzo` -0 into +0.
    operands: {d: out b8, a: f32, b: f32}
    effects: pure
    variants: &from_floats
      - {rnd: [rn, rz], zero: ["", relu, pzo]}

  - ptx: cvt.<rnd>.satfinite.<zero>.e2m1x2.<halves> $d, $a
    doc: >-
      Narrows a pair of 16-bit floats to FP4, keeping the order of the lanes.
      Overflow gives 6 or -6, and NaN gives 6. `.relu` turns negatives into 0, and `.pzo` -0 into +0.
    operands: {d: out e2m1x2, a: <halves>}
    effects: pure
    variants: &from_halves
      - {rnd: [rn, rz], zero: ["", relu, pzo], halves: [f16x2, bf16x2]}

  - ptx: cvt.<rnd>.satfinite.<zero>.scaled::n1::ue8m0.e2m1x2.f32 $d, $a, $b, $scale
    doc: >-
      Divides two floats by 2^(`scale` - 127) and packs them as FP4, with `a` in the upper four bits.
      Subnormal inputs count as zero. Otherwise it acts as the unscaled form.
    operands: {d: out e2m1x2, a: f32, b: f32, scale: b8}
    effects: pure
    variants: *from_floats

  - ptx: cvt.<rnd>.satfinite.<zero>.scaled::n1::ue8m0.e2m1x2.<halves> $d, $a, $scale
    doc: >-
      Divides a pair of 16-bit floats by 2^(`scale` - 127) and narrows it to FP4.
      Subnormal inputs count as zero. Otherwise it acts as the unscaled form.
    operands: {d: out e2m1x2, a: <halves>, scale: b8}
    effects: pure
    variants: *from_halves

  - ptx: cvt.rs.<relu>.satfinite.<pzo>.e2m1x4.f32 $d, {$a, $b, $e, $f}, $rbits
    doc: >-
      Packs four floats as FP4 with stochastic rounding, from `a` in the highest four bits down to `f`.
      Bytes 1 and 3 of `rbits` hold the random bits for `a` and `b`, and bytes 0 and 2 those for `e` and `f`.
      Overflow gives 6 or -6, and NaN gives 6. `.relu` turns negatives into 0.
    operands: {d: out e2m1x4, a: f32, b: f32, e: f32, f: f32, rbits: b32}
    effects: pure
    variants:
      - {relu: ["", relu], pzo: ""}
    rejects:
      - where: {relu: "", pzo: pzo}
        because: The manual allows `.pzo` with `.rs`, but ptxas does not.

  - ptx: cvt.rn.<relu>.f16x2.e2m1x2 $d, $a
    doc: Widens a pair of FP4 values to f16 exactly, keeping the order of the lanes. `.relu` turns negatives into 0.
    operands: {d: out f16x2, a: e2m1x2}
    effects: pure
    variants:
      - {relu: ["", relu]}

  - ptx: cvt.rn.<relu>.<satfinite>.<scaled>.bf16x2.e2m1x2 $d, $a, $scales
    doc: >-
      Widens a pair of FP4 values to bf16, keeping the order of the lanes.
      A `.scaled` form multiplies each lane by 2^(s - 127), where s is the matching byte of `scales`.
      `.relu` turns negatives into 0, and `.satfinite` infinities into the largest finite value.
    operands: {d: out bf16x2, a: e2m1x2, scales: ue8m0x2 if <scaled>}
    effects: pure
    variants:
      - {relu: ["", relu], satfinite: ["", satfinite], scaled: ["", scaled::n2::ue8m0]}
