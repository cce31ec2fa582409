# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cvt_s2f6
doc: Conversions to and from s2f6, a signed fixed-point byte with six bits of fraction. The result's type is named first.
isa: 9.7.10.24

entries:
  - ptx: cvt.<rnd>.satfinite.<relu>.<scaled>.s2f6x2.f32 $d, $a, $b, $scales
    doc: >-
      Packs two floats as fixed-point bytes, with `a` in the upper byte.
      A `.scaled` form first divides each by 2^(s - 127), where s is the matching byte of `scales`.
      Overflow clamps, and NaN gives the largest value. `.relu` turns negatives into 0.
    operands: {d: out s2f6x2, a: f32, b: f32, scales: ue8m0x2 if <scaled>}
    effects: pure
    variants: &narrowing
      - {rnd: [rn, rz], relu: ["", relu], scaled: ["", scaled::n2::ue8m0]}

  - ptx: cvt.<rnd>.satfinite.<relu>.<scaled>.s2f6x2.bf16x2 $d, $a, $scales
    doc: >-
      Narrows a pair of bf16 to fixed-point bytes, keeping the order of the lanes.
      A `.scaled` form first divides each by 2^(s - 127), where s is the matching byte of `scales`.
      Overflow clamps, and NaN gives the largest value. `.relu` turns negatives into 0.
    operands: {d: out s2f6x2, a: bf16x2, scales: ue8m0x2 if <scaled>}
    effects: pure
    variants: *narrowing

  - ptx: cvt.rn.<satfinite>.<relu>.<scaled>.bf16x2.s2f6x2 $d, $a, $scales
    doc: >-
      Widens two fixed-point bytes to bf16, keeping the order of the lanes.
      A `.scaled` form multiplies each by 2^(s - 127), where s is the matching byte of `scales`.
      `.satfinite` turns overflow into the largest finite value, and `.relu` negatives into 0.
    operands: {d: out bf16x2, a: s2f6x2, scales: ue8m0x2 if <scaled>}
    effects: pure
    variants:
      - {satfinite: ["", satfinite], relu: ["", relu], scaled: ["", scaled::n2::ue8m0]}
