# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: transcendental
effects: pure
axes: {type: $half_floats}
prose:
  wave: The absolute error is at most 2^-20.5 up to |a| = 2 pi and 2^-14.7 up to 100 pi, with no bound beyond.
entries:
  - ptx: sin.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.18
    doc: The sine of `a` radians. <prose.wave> <prose.fast_ftz>
    operands: &single {d: out f32, a: f32}
  - ptx: cos.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.19
    doc: The cosine of `a` radians. <prose.wave> <prose.fast_ftz>
    operands: *single
  - ptx: lg2.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.20
    doc: The base-2 logarithm of `a`. The error is at most 2^-22, absolute for `a` between 0.5 and 2 and relative
      elsewhere. Zero gives -infinity, and anything below it NaN. <prose.fast_ftz>
    operands: *single
  - ptx: ex2.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.21
    doc: Two to the power `a`, within 2 ulp. An `a` of -infinity gives +0. <prose.fast_ftz>
    operands: *single
  - ptx: tanh.approx.f32 $d, $a
    isa: 9.7.3.22
    doc: The hyperbolic tangent of `a`, with a relative error of at most 2^-11.
    operands: *single
  - ptx: tanh.approx.<type> $d, $a
    isa: 9.7.4.9
    doc: The hyperbolic tangent of `a`, lane by lane if packed. The absolute error is at most 2^-10.987 for f16, and
      2^-8 for bf16. Hopper just passes the manual's bound for bf16 at |a| = 0.74609375, with 2^-7.9999.
    operands: &unary {d: out <type>, a: <type>}
  - ptx: ex2.approx.<ftz>.<type> $d, $a
    isa: 9.7.4.10
    doc: Two to the power `a`, lane by lane if packed.
      The relative error is at most 2^-9.9 for f16, and 2^-7 for bf16, which flushes subnormals to zero.
      On Hopper a subnormal f16 result is outside the manual's bound, since it is rounded down, by up to 2^-24.
    operands: *unary
    constraints:
      - only: [{ftz: "", type: [f16, f16x2]}, {ftz: ftz, type: [bf16, bf16x2]}]
        because: The bf16 forms always flush subnormals and must say `.ftz`, and the f16 forms never do.

search:
  words:
    ex2: [exp, exp2, exponential, exponent, power of two, pow, powf, softmax, 2^x, e^x]
    ex2.f16: [hexp, hexp2, hexp10]
    ex2.f16x2: [h2exp, h2exp2]
    lg2: [log, log2, log10, logarithm, ln]
    sin: [sine, trigonometry, sincos]
    cos: [cosine, trigonometry, sincos]
    tanh: [hyperbolic tangent, activation, gelu, sigmoid]
  intrinsics:
    "{__expf,__exp10f,exp2f}": ex2.approx.f32
    __log{,2,10}f: lg2.approx.f32
    __{sin,cos,tanh}f: "{sin,cos,tanh}.approx.f32"
    h{,2}tanh_approx: tanh.approx.f16{,x2}
