# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: float
doc: >-
  Single- and double-precision arithmetic with a chosen rounding: to nearest even (`.rn`), towards zero (`.rz`),
  down (`.rm`) or up (`.rp`). `.ftz` treats subnormal inputs and results as zeros of the same sign.
  `.sat` clamps the result to [0, 1] and turns NaN into +0.

entries:
  - ptx: testp.<property>.<type> $p, $a
    isa: 9.7.3.1
    doc: Whether `a` is of the named class. `.number` is anything but NaN, and both zeros count as `.normal`.
    operands: {p: out pred, a: <type>}
    effects: pure
    variants:
      - {property: [finite, infinite, number, notanumber, normal, subnormal], type: [f32, f64]}

  - ptx: copysign.<type> $d, $sign, $magnitude
    isa: 9.7.3.2
    doc: Returns `magnitude` with the sign bit of `sign`. The operands are in the opposite order to C's `copysign`.
    operands: {d: out <type>, sign: <type>, magnitude: <type>}
    effects: pure
    variants:
      - {type: [f32, f64]}

  - ptx: add.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.3.3
    doc: >-
      Adds `a` and `b`. With no rounding named, it rounds to nearest and may be fused with a multiplication.
      `.ftz` flushes subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
    operands: &binary {d: out <type>, a: <type>, b: <type>}
    effects: pure
    variants: &fusable
      - {rnd: ["", rn, rz, rm, rp], ftz: ["", ftz], sat: ["", sat], type: f32}
      - {rnd: ["", rn, rz, rm, rp], ftz: "", sat: "", type: f64}

  - ptx: sub.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.3.4
    doc: >-
      Subtracts `b` from `a`. With no rounding named, it rounds to nearest and may be fused with a multiplication.
      `.ftz` flushes subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
    operands: *binary
    effects: pure
    variants: *fusable

  - ptx: mul.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.3.5
    doc: >-
      Multiplies `a` and `b`. With no rounding named, it rounds to nearest and may be fused with an addition.
      `.ftz` flushes subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
    operands: *binary
    effects: pure
    variants: *fusable

  - ptx: fma.<rnd>.<ftz>.<sat>.<type> $d, $a, $b, $c
    isa: 9.7.3.6
    doc: Computes `a * b + c` with a single rounding. `.ftz` flushes subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
    operands: &ternary {d: out <type>, a: <type>, b: <type>, c: <type>}
    effects: pure
    variants: &fused
      - {rnd: [rn, rz, rm, rp], ftz: ["", ftz], sat: ["", sat], type: f32}
      - {rnd: [rn, rz, rm, rp], ftz: "", sat: "", type: f64}

  - ptx: mad.<rnd>.<ftz>.<sat>.<type> $d, $a, $b, $c
    isa: 9.7.3.7
    doc: The older name of `fma`, which computes `a * b + c` with a single rounding.
    operands: *ternary
    effects: pure
    variants: *fused
    rejects:
      - where: {rnd: "", ftz: "", sat: "", type: f32}
        because: Only sm_1x had a `mad` without a rounding.

  - ptx: div.<rnd>.<ftz>.<type> $d, $a, $b
    isa: 9.7.3.8
    doc: Divides `a` by `b`, correctly rounded. `.ftz` flushes subnormals to zero.
    operands: *binary
    effects: pure
    variants: &exact
      - {rnd: [rn, rz, rm, rp], ftz: ["", ftz], type: f32}
      - {rnd: [rn, rz, rm, rp], ftz: "", type: f64}

  - ptx: abs.<ftz>.<type> $d, $a
    isa: 9.7.3.9
    doc: >-
      The magnitude of `a`. Don't rely on the sign or payload of a NaN. `.ftz` flushes subnormals to zero.
      The manual has `abs.f64` pass a NaN through unchanged; on Hopper it keeps the sign, but makes a signalling NaN quiet.
    operands: &unary {d: out <type>, a: <type>}
    effects: pure
    variants: &signs
      - {ftz: ["", ftz], type: f32}
      - {ftz: "", type: f64}

  - ptx: neg.<ftz>.<type> $d, $a
    isa: 9.7.3.10
    doc: Flips the sign of `a`. Don't rely on the sign or payload of a NaN. `.ftz` flushes subnormals to zero.
    operands: *unary
    effects: pure
    variants: *signs

  - ptx: min.<ftz>.<nan>.<xorsign>.<type> $d, $a, $b
    isa: 9.7.3.11
    doc: >-
      The smaller of `a` and `b`, with -0 below +0. A lone NaN is ignored, or with `.NaN` makes the result NaN.
      `.xorsign.abs` gives the smaller magnitude, with the sign of `a * b`.
    operands: *binary
    effects: pure
    variants: &of_two
      - {ftz: ["", ftz], nan: ["", NaN], xorsign: ["", xorsign.abs], type: f32}
      - {ftz: "", nan: "", xorsign: "", type: f64}

  - ptx: min.<ftz>.<nan>.<abs>.f32 $d, $a, $b, $c
    suffix: of3
    isa: 9.7.3.11
    doc: >-
      The smallest of three values, or with `.abs` of their magnitudes.
      NaNs are ignored unless all three are NaN; with `.NaN`, any one makes the result NaN.
    operands: {d: out f32, a: f32, b: f32, c: f32}
    effects: pure
    variants: &of_three
      - {ftz: ["", ftz], nan: ["", NaN], abs: ["", abs]}

  - ptx: max.<ftz>.<nan>.<xorsign>.<type> $d, $a, $b
    isa: 9.7.3.12
    doc: >-
      The larger of `a` and `b`, with +0 above -0. A lone NaN is ignored, or with `.NaN` makes the result NaN.
      `.xorsign.abs` gives the larger magnitude, with the sign of `a * b`.
    operands: *binary
    effects: pure
    variants: *of_two

  - ptx: max.<ftz>.<nan>.<abs>.f32 $d, $a, $b, $c
    suffix: of3
    isa: 9.7.3.12
    doc: >-
      The largest of three values, or with `.abs` of their magnitudes.
      NaNs are ignored unless all three are NaN; with `.NaN`, any one makes the result NaN.
    operands: {d: out f32, a: f32, b: f32, c: f32}
    effects: pure
    variants: *of_three

  - ptx: rcp.<rnd>.<ftz>.<type> $d, $a
    isa: 9.7.3.13
    doc: The reciprocal of `a`, correctly rounded. `.ftz` flushes subnormals to zero.
    operands: *unary
    effects: pure
    variants: *exact

  - ptx: sqrt.<rnd>.<ftz>.<type> $d, $a
    isa: 9.7.3.15
    doc: The square root of `a`, correctly rounded. An `a` below zero gives NaN. `.ftz` flushes subnormals to zero.
    operands: *unary
    effects: pure
    variants: *exact
