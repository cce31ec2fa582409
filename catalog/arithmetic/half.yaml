# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: half
doc: >-
  Arithmetic on f16 and bf16, singly or two to a register. Results round to nearest even.
  `.ftz` treats subnormal inputs and results as zeros of the same sign. `.sat` clamps the result to [0, 1] and turns NaN into +0.

entries:
  - ptx: add.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.4.1
    doc: >-
      Adds `a` and `b`, lane by lane if packed. Without `.rn`, it may be fused with a multiplication.
      `.ftz` flushes subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
    operands: &binary {d: out <type>, a: <type>, b: <type>}
    effects: pure
    variants: &fusable
      - {rnd: ["", rn], ftz: ["", ftz], sat: ["", sat], type: [f16, f16x2]}
      - {rnd: ["", rn], ftz: "", sat: "", type: [bf16, bf16x2]}

  - ptx: sub.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.4.2
    doc: >-
      Subtracts `b` from `a`, lane by lane if packed. Without `.rn`, it may be fused with a multiplication.
      `.ftz` flushes subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
    operands: *binary
    effects: pure
    variants: *fusable

  - ptx: mul.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.4.3
    doc: >-
      Multiplies `a` and `b`, lane by lane if packed. Without `.rn`, it may be fused with an addition.
      `.ftz` flushes subnormals to zero. `.sat` clamps to [0, 1], NaN to 0.
    operands: *binary
    effects: pure
    variants: *fusable

  - ptx: fma.rn.<ftz>.<clamp>.<type> $d, $a, $b, $c
    isa: 9.7.4.4
    doc: >-
      Computes `a * b + c` with a single rounding, lane by lane if packed.
      `.ftz` flushes subnormals to zero. `.sat` clamps to [0, 1], NaN to 0. `.relu` turns negatives into 0 and keeps NaN.
    operands: &ternary {d: out <type>, a: <type>, b: <type>, c: <type>}
    effects: pure
    variants:
      - {ftz: ["", ftz], clamp: ["", sat, relu], type: [f16, f16x2]}
      - {ftz: "", clamp: ["", relu], type: [bf16, bf16x2]}

  - ptx: fma.rn.oob.<relu>.<type> $d, $a, $b, $c
    isa: 9.7.4.4
    doc: >-
      Computes `a * b + c`, but gives +0 in a lane whose input is out-of-bounds fill.
      That is the special NaN which a tensor copy writes beyond a tensor's edge. `.relu` turns negatives into 0.
      The manual says either operand; Hopper looks for 0x7ff7, with either sign, in `a` and `b` but not in `c`.
    operands: *ternary
    effects: pure
    variants:
      - {relu: ["", relu], type: [f16, f16x2, bf16, bf16x2]}

  - ptx: neg.<ftz>.<type> $d, $a
    isa: 9.7.4.5
    doc: Flips the sign of `a`, lane by lane if packed. A NaN gives some NaN. `.ftz` flushes subnormals to zero.
    operands: &unary {d: out <type>, a: <type>}
    effects: pure
    variants: &signs
      - {ftz: ["", ftz], type: [f16, f16x2]}
      - {ftz: "", type: [bf16, bf16x2]}

  - ptx: abs.<ftz>.<type> $d, $a
    isa: 9.7.4.6
    doc: The magnitude of `a`, lane by lane if packed. A NaN gives some NaN. `.ftz` flushes subnormals to zero.
    operands: *unary
    effects: pure
    variants: *signs

  - ptx: min.<ftz>.<nan>.<xorsign>.<type> $d, $a, $b
    isa: 9.7.4.7
    doc: >-
      The smaller of `a` and `b`, lane by lane if packed. A lone NaN is ignored, or with `.NaN` makes the result NaN.
      `.xorsign.abs` gives the smaller magnitude, with the sign of `a * b`.
    operands: *binary
    effects: pure
    variants: &extremes
      - {ftz: ["", ftz], nan: ["", NaN], xorsign: ["", xorsign.abs], type: [f16, f16x2]}
      - {ftz: "", nan: ["", NaN], xorsign: ["", xorsign.abs], type: [bf16, bf16x2]}

  - ptx: max.<ftz>.<nan>.<xorsign>.<type> $d, $a, $b
    isa: 9.7.4.8
    doc: >-
      The larger of `a` and `b`, lane by lane if packed. A lone NaN is ignored, or with `.NaN` makes the result NaN.
      `.xorsign.abs` gives the larger magnitude, with the sign of `a * b`.
    operands: *binary
    effects: pure
    variants: *extremes
