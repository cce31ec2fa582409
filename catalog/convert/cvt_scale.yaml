# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cvt_scale
doc: >-
  Conversions to and from the unsigned 8-bit formats that hold block scales: ue8m0, where the byte s stands for 2^(s - 127),
  and ue5m3. The result's type is named first.
isa: 9.7.10.24

entries:
  - ptx: cvt.<rnd>.<satfinite>.ue8m0x2.f32 $d, $a, $b
    doc: >-
      Rounds two floats down (`.rz`) or up (`.rp`) to powers of two, with `a` in the upper byte.
      `.satfinite` turns overflow into 2^127. NaN gives 0xff.
    operands: {d: out ue8m0x2, a: f32, b: f32}
    effects: pure
    variants: &powers
      - {rnd: [rz, rp], satfinite: ["", satfinite]}

  - ptx: cvt.<rnd>.<satfinite>.ue8m0x2.bf16x2 $d, $a
    doc: >-
      Rounds a pair of bf16 down (`.rz`) or up (`.rp`) to powers of two, keeping the order of the lanes.
      `.satfinite` turns overflow into 2^127. NaN gives 0xff.
    operands: {d: out ue8m0x2, a: bf16x2}
    effects: pure
    variants: *powers

  - ptx: cvt.rn.bf16x2.ue8m0x2 $d, $a
    doc: Widens two power-of-two scales to bf16, keeping the order of the lanes. The byte 0xff gives NaN.
    operands: {d: out bf16x2, a: ue8m0x2}
    effects: pure

  - ptx: cvt.<rnd>.<satfinite>.<scaled>.ue5m3x2.f32 $d, $a, $b, $scale
    doc: >-
      Packs two floats as ue5m3 scales, with `a` in the upper byte.
      A `.scaled` form flushes subnormal inputs and divides by 2^(`scale` - 127). `.satfinite` turns overflow into the largest value.
    operands: {d: out ue5m3x2, a: f32, b: f32, scale: b8 if <scaled>}
    effects: pure
    variants:
      - {rnd: [rn, rz, rp], satfinite: ["", satfinite], scaled: ""}
      - {rnd: [rn, rz], satfinite: ["", satfinite], scaled: scaled::n1::ue8m0}

  - ptx: cvt.<rnd>.<satfinite>.<scaled>.ue5m3x2.<halves> $d, $a, $scale
    doc: >-
      Narrows a pair of 16-bit floats to ue5m3 scales, keeping the order of the lanes.
      A `.scaled` form flushes subnormal inputs and divides by 2^(`scale` - 127). `.satfinite` turns overflow into the largest value.
    operands: {d: out ue5m3x2, a: <halves>, scale: b8 if <scaled>}
    effects: pure
    variants:
      - {rnd: [rn, rz, rp], satfinite: ["", satfinite], scaled: "", halves: [f16x2, bf16x2]}
      - {rnd: [rn, rz], satfinite: ["", satfinite], scaled: scaled::n1::ue8m0, halves: [f16x2, bf16x2]}

  - ptx: cvt.rn.f16x2.ue5m3x2 $d, $a
    doc: Widens two ue5m3 scales to f16, keeping the order of the lanes.
    operands: {d: out f16x2, a: ue5m3x2}
    effects: pure

  - ptx: cvt.rn.<satfinite>.<scaled>.bf16x2.ue5m3x2 $d, $a, $scales
    doc: >-
      Widens two ue5m3 scales to bf16, keeping the order of the lanes.
      A `.scaled` form multiplies each lane by 2^(s - 127), where s is the matching byte of `scales`.
      `.satfinite` turns overflow into the largest finite value.
    operands: {d: out bf16x2, a: ue5m3x2, scales: ue8m0x2 if <scaled>}
    effects: pure
    variants:
      - {satfinite: ["", satfinite], scaled: ["", scaled::n2::ue8m0]}
