# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: f32x2
doc: Arithmetic on two floats packed in 64 bits. `mov.b64` packs and unpacks them.

entries:
  - ptx: add.<rnd>.<ftz>.f32x2 $d, $a, $b
    isa: 9.7.3.3
    doc: >-
      Adds two pairs of floats, lane by lane.
      With no rounding named, it rounds to nearest and may be fused with a multiplication. `.ftz` flushes subnormals to zero.
    operands: &binary {d: out f32x2, a: f32x2, b: f32x2}
    effects: pure
    variants: &fusable
      - {rnd: ["", rn, rz, rm, rp], ftz: ["", ftz]}

  - ptx: sub.<rnd>.<ftz>.f32x2 $d, $a, $b
    isa: 9.7.3.4
    doc: >-
      Subtracts the pair of floats `b` from the pair `a`, lane by lane.
      With no rounding named, it rounds to nearest and may be fused with a multiplication. `.ftz` flushes subnormals to zero.
    operands: *binary
    effects: pure
    variants: *fusable

  - ptx: mul.<rnd>.<ftz>.f32x2 $d, $a, $b
    isa: 9.7.3.5
    doc: >-
      Multiplies two pairs of floats, lane by lane.
      With no rounding named, it rounds to nearest and may be fused with an addition. `.ftz` flushes subnormals to zero.
    operands: *binary
    effects: pure
    variants: *fusable

  - ptx: fma.<rnd>.<ftz>.f32x2 $d, $a, $b, $c
    isa: 9.7.3.6
    doc: Computes `a * b + c` on pairs of floats, with a single rounding in each lane. `.ftz` flushes subnormals to zero.
    operands: {d: out f32x2, a: f32x2, b: f32x2, c: f32x2}
    effects: pure
    variants:
      - {rnd: [rn, rz, rm, rp], ftz: ["", ftz]}
