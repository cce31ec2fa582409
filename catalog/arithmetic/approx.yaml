# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: approx
doc: >-
  Fast approximations of division, roots and transcendental functions.
  `.ftz` treats subnormal inputs and results as zeros of the same sign, which often saves instructions.

entries:
  - ptx: div.approx.<ftz>.f32 $d, $a, $b
    isa: 9.7.3.8
    doc: >-
      Divides `a` by `b` as `a * (1 / b)`, within 2 ulp while |b| is in [2^-126, 2^126].
      A larger finite `b` gives 0, or NaN for an infinite `a`. `.ftz` flushes subnormals to zero.
    operands: {d: out f32, a: f32, b: f32}
    effects: pure
    variants: &flush
      - {ftz: ["", ftz]}

  - ptx: div.full.<ftz>.f32 $d, $a, $b
    isa: 9.7.3.8
    doc: Divides `a` by `b`, within 2 ulp for all inputs. `.ftz` flushes subnormals to zero.
    operands: {d: out f32, a: f32, b: f32}
    effects: pure
    variants: *flush

  - ptx: rcp.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.13
    doc: The reciprocal of `a`, within 1 ulp. `.ftz` flushes subnormals to zero.
    operands: &single {d: out f32, a: f32}
    effects: pure
    variants: *flush

  - ptx: rcp.approx.ftz.f64 $d, $a
    isa: 9.7.3.14
    doc: >-
      A rough reciprocal of a double, to seed Newton's method.
      Only the upper 32 bits of `a` are read, and the lower 32 of the result are zero. Subnormals are flushed to zero.
    operands: &double {d: out f64, a: f64}
    effects: pure

  - ptx: sqrt.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.15
    doc: The square root of `a`, with a relative error of at most 2^-23. `.ftz` flushes subnormals to zero.
    operands: *single
    effects: pure
    variants: *flush

  - ptx: rsqrt.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.16
    doc: One over the square root of `a`, with a relative error of at most 2^-22.9. `.ftz` flushes subnormals to zero.
    operands: *single
    effects: pure
    variants: *flush

  - ptx: rsqrt.approx.f64 $d, $a
    isa: 9.7.3.16
    doc: One over the square root of a double. It expands to a routine, so it is much slower than the `.ftz` form.
    operands: *double
    effects: pure

  - ptx: rsqrt.approx.ftz.f64 $d, $a
    isa: 9.7.3.17
    doc: >-
      A rough value of one over the square root of a double, to seed Newton's method.
      Only the upper 32 bits of `a` are read, and the lower 32 of the result are zero. Subnormals are flushed to zero.
    operands: *double
    effects: pure

  - ptx: sin.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.18
    doc: >-
      The sine of `a` radians. The absolute error is at most 2^-20.5 up to |a| = 2 pi and 2^-14.7 up to 100 pi,
      with no bound beyond. `.ftz` flushes subnormals to zero.
    operands: *single
    effects: pure
    variants: *flush

  - ptx: cos.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.19
    doc: >-
      The cosine of `a` radians. The absolute error is at most 2^-20.5 up to |a| = 2 pi and 2^-14.7 up to 100 pi,
      with no bound beyond. `.ftz` flushes subnormals to zero.
    operands: *single
    effects: pure
    variants: *flush

  - ptx: lg2.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.20
    doc: >-
      The base-2 logarithm of `a`. The error is at most 2^-22: absolute for `a` between 0.5 and 2, relative elsewhere.
      Zero gives -infinity, and anything below it NaN. `.ftz` flushes subnormals to zero.
    operands: *single
    effects: pure
    variants: *flush

  - ptx: ex2.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.21
    doc: Two to the power `a`, within 2 ulp. An `a` of -infinity gives +0. `.ftz` flushes subnormals to zero.
    operands: *single
    effects: pure
    variants: *flush

  - ptx: tanh.approx.f32 $d, $a
    isa: 9.7.3.22
    doc: The hyperbolic tangent of `a`, with a relative error of at most 2^-11.
    operands: *single
    effects: pure

  - ptx: tanh.approx.<type> $d, $a
    isa: 9.7.4.9
    doc: >-
      The hyperbolic tangent of `a`, lane by lane if packed.
      The absolute error is at most 2^-10.987 for f16, and 2^-8 for bf16.
      Hopper just passes the manual's bound for bf16 at |a| = 0.74609375, with 2^-7.9999.
    operands: {d: out <type>, a: <type>}
    effects: pure
    variants:
      - {type: [f16, f16x2, bf16, bf16x2]}

  - ptx: ex2.approx.<ftz>.<type> $d, $a
    isa: 9.7.4.10
    doc: >-
      Two to the power `a`, lane by lane if packed.
      The relative error is at most 2^-9.9 for f16, and 2^-7 for bf16, which flushes subnormals to zero.
      On Hopper a subnormal f16 result is outside the manual's bound: it is rounded down, by up to 2^-24.
    operands: {d: out <type>, a: <type>}
    effects: pure
    variants:
      - {ftz: "", type: [f16, f16x2]}
      - {ftz: ftz, type: [bf16, bf16x2]}
    rejects:
      - where: {ftz: "", type: [bf16, bf16x2]}
        because: The bf16 forms always flush subnormals, and must say so.
