# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cvt_fp6
doc: >-
  Conversions to and from FP6: e2m3, which reaches 7.5, and e3m2, which reaches 28. Neither has infinity or NaN.
  Each value takes the low six bits of a byte, whose other two bits must be zero.
  The result's type is named first.
isa: 9.7.10.24
omits: "`.pzo` together with `.relu`, which leaves it no negative results to act on."

entries:
  - ptx: cvt.<rnd>.satfinite.<zero>.<type>.f32 $d, $a, $b
    doc: >-
      Packs two floats as FP6, with `a` in the upper byte.
      Overflow gives the largest value of that sign, and NaN the largest positive one. `.relu` turns negatives into 0, and `.pzo` -0 into +0.
    operands: {d: out <type>, a: f32, b: f32}
    effects: pure
    variants: &from_floats
      - {rnd: [rn, rz], zero: ["", relu, pzo], type: [e2m3x2, e3m2x2]}

  - ptx: cvt.<rnd>.satfinite.<zero>.<type>.<halves> $d, $a
    doc: >-
      Narrows a pair of 16-bit floats to FP6, keeping the order of the lanes.
      Overflow gives the largest value of that sign, and NaN the largest positive one. `.relu` turns negatives into 0, and `.pzo` -0 into +0.
    operands: {d: out <type>, a: <halves>}
    effects: pure
    variants: &from_halves
      - {rnd: [rn, rz], zero: ["", relu, pzo], type: [e2m3x2, e3m2x2], halves: [f16x2, bf16x2]}

  - ptx: cvt.<rnd>.satfinite.<zero>.scaled::n1::ue8m0.<type>.f32 $d, $a, $b, $scale
    doc: >-
      Divides two floats by 2^(`scale` - 127) and packs them as FP6, with `a` in the upper byte.
      Subnormal inputs count as zero. Otherwise it acts as the unscaled form.
    operands: {d: out <type>, a: f32, b: f32, scale: b8}
    effects: pure
    variants: *from_floats

  - ptx: cvt.<rnd>.satfinite.<zero>.scaled::n1::ue8m0.<type>.<halves> $d, $a, $scale
    doc: >-
      Divides a pair of 16-bit floats by 2^(`scale` - 127) and narrows it to FP6.
      Subnormal inputs count as zero. Otherwise it acts as the unscaled form.
    operands: {d: out <type>, a: <halves>, scale: b8}
    effects: pure
    variants: *from_halves

  - ptx: cvt.rs.<relu>.satfinite.<pzo>.<type>.f32 $d, {$a, $b, $e, $f}, $rbits
    doc: >-
      Packs four floats as FP6 with stochastic rounding, from `a` in the highest byte down to `f`.
      The upper half of `rbits` holds the random bits for `a` and `b`, and the lower half those for `e` and `f`.
      Overflow gives the largest value of that sign, and NaN the largest positive one. `.relu` turns negatives into 0.
    operands: {d: out <type>, a: f32, b: f32, e: f32, f: f32, rbits: b32}
    effects: pure
    variants:
      - {relu: ["", relu], pzo: "", type: [e2m3x4, e3m2x4]}
    rejects:
      - where: {relu: "", pzo: pzo, type: [e2m3x4, e3m2x4]}
        because: The manual allows `.pzo` with `.rs`, but ptxas does not.

  - ptx: cvt.rn.<relu>.f16x2.<type> $d, $a
    doc: Widens a pair of FP6 values to f16 exactly, keeping the order of the lanes. `.relu` turns negatives into 0.
    operands: {d: out f16x2, a: <type>}
    effects: pure
    variants:
      - {relu: ["", relu], type: [e2m3x2, e3m2x2]}

  - ptx: cvt.rn.<relu>.<satfinite>.<scaled>.bf16x2.<type> $d, $a, $scales
    doc: >-
      Widens a pair of FP6 values to bf16, keeping the order of the lanes.
      A `.scaled` form multiplies each lane by 2^(s - 127), where s is the matching byte of `scales`.
      `.relu` turns negatives into 0, and `.satfinite` infinities into the largest finite value.
    operands: {d: out bf16x2, a: <type>, scales: ue8m0x2 if <scaled>}
    effects: pure
    variants:
      - {relu: ["", relu], satfinite: ["", satfinite], scaled: ["", scaled::n2::ue8m0], type: [e2m3x2, e3m2x2]}
