# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mixed_precision
doc: Arithmetic that mixes f16 or bf16 with f32, converting as part of the operation.

entries:
  - ptx: add.<rnd>.<sat>.f32.<type> $d, $a, $c
    isa: 9.7.5.1
    doc: Widens the 16-bit float `a` and adds the float `c`. The default rounding is to nearest. `.sat` clamps to [0, 1], NaN to 0.
    operands: &widening {d: out f32, a: <type>, c: f32}
    effects: pure
    variants: &singles
      - {rnd: ["", rn, rz, rm, rp], sat: ["", sat], type: [f16, bf16]}

  - ptx: add.<rnd>.f32x2.<type>.f32x2 $d, $a, $c
    isa: 9.7.5.1
    doc: Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane. The default rounding is to nearest.
    operands: &widening_pairs {d: out f32x2, a: <type>, c: f32x2}
    effects: pure
    variants: &pairs
      - {rnd: ["", rn, rz, rm, rp], type: [f16x2, bf16x2]}

  - ptx: add.rz.<ftz>.<type>.f32x2.f32x2 $d, $a, $c
    isa: 9.7.5.1
    doc: Adds two pairs of floats, and narrows the sums to 16 bits towards zero. `.ftz` flushes subnormals to zero.
    operands: &narrowing {d: out <type>, a: f32x2, c: f32x2}
    effects: pure
    variants: &narrowed
      - {ftz: ftz, type: f16x2}
      - {ftz: "", type: bf16x2}

  - ptx: sub.<rnd>.<sat>.f32.<type> $d, $a, $c
    isa: 9.7.5.2
    doc: Widens the 16-bit float `a` and subtracts the float `c`. The default rounding is to nearest. `.sat` clamps to [0, 1], NaN to 0.
    operands: *widening
    effects: pure
    variants: *singles

  - ptx: sub.<rnd>.f32x2.<type>.f32x2 $d, $a, $c
    isa: 9.7.5.2
    doc: Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane. The default rounding is to nearest.
    operands: *widening_pairs
    effects: pure
    variants: *pairs

  - ptx: sub.rz.<ftz>.<type>.f32x2.f32x2 $d, $a, $c
    isa: 9.7.5.2
    doc: Computes `a - c` on pairs of floats, and narrows the results to 16 bits towards zero. `.ftz` flushes subnormals to zero.
    operands: *narrowing
    effects: pure
    variants: *narrowed

  - ptx: fma.<rnd>.<sat>.f32.<type> $d, $a, $b, $c
    isa: 9.7.5.3
    doc: Adds the exact product of two 16-bit floats to the float `c`, rounding once. `.sat` clamps to [0, 1], NaN to 0.
    operands: {d: out f32, a: <type>, b: <type>, c: f32}
    effects: pure
    variants:
      - {rnd: [rn, rz, rm, rp], sat: ["", sat], type: [f16, bf16]}
    rejects:
      - where: {rnd: "", sat: "", type: [f16, bf16]}
        because: The rounding has no default, though the manual's syntax shows it as optional.

  - ptx: fma.<rnd>.f32x2.<type>.f32x2.f32x2 $d, $a, $b, $c
    isa: 9.7.5.3
    doc: Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane.
    operands: {d: out f32x2, a: <type>, b: f32x2, c: f32x2}
    effects: pure
    variants:
      - {rnd: [rn, rz, rm, rp], type: [f16x2, bf16x2]}

  - ptx: mul.<ftz>.rz.<type>.f32x2.f32x2 $d, $a, $c
    isa: 9.7.5.4
    doc: Multiplies two pairs of floats, and narrows the products to 16 bits towards zero. `.ftz` flushes subnormals to zero.
    operands: *narrowing
    effects: pure
    variants: *narrowed

  - ptx: mul.<type>.<type>.<other> $d, $a, $c
    isa: 9.7.5.4
    doc: Converts the pair `c` to the 16-bit format of `a`, and multiplies them lane by lane.
    operands: {d: out <type>, a: <type>, c: <other>}
    effects: pure
    variants:
      - {type: bf16x2, other: f16x2}
      - {type: f16x2, other: bf16x2}
