# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: rcp_sqrt
effects: pure
axes: {rnd: $roundings, type: [f32, f64]}
prose:
  seed: to seed Newton's method. Only the upper 32 bits of `a` are read, and the lower 32 of the result are zero.
    Subnormals are flushed to zero.
entries:
  - ptx: rcp.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.13
    doc: The reciprocal of `a`, within 1 ulp. <prose.fast_ftz>
    operands: &single {d: out f32, a: f32}
  - ptx: rcp.<rnd>.<ftz>.<type> $d, $a
    isa: 9.7.3.13
    doc: The reciprocal of `a`, correctly rounded. <prose.float_rnd> <prose.float_ftz>
      The manual defines `.ftz` for f32 alone, and on f64 it changes nothing.
    operands: &unary {d: out <type>, a: <type>}
  - ptx: rcp.approx.ftz.f64 $d, $a
    isa: 9.7.3.14
    doc: A rough reciprocal of a double, <prose.seed>
    operands: &double {d: out f64, a: f64}
  - ptx: sqrt.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.15
    doc: The square root of `a`, with a relative error of at most 2^-23. <prose.fast_ftz>
    operands: *single
  - ptx: sqrt.<rnd>.<ftz>.<type> $d, $a
    isa: 9.7.3.15
    doc: The square root of `a`, correctly rounded. An `a` below zero gives NaN. <prose.float_rnd> <prose.float_ftz>
    operands: *unary
    constraints: [$flush_rule]
  - ptx: rsqrt.approx.<ftz>.f32 $d, $a
    isa: 9.7.3.16
    doc: One over the square root of `a`, with a relative error of at most 2^-22.9. <prose.fast_ftz>
    operands: *single
  - ptx: rsqrt.approx.f64 $d, $a
    isa: 9.7.3.16
    doc: One over the square root of a double. It expands to a routine, so it is much slower than the `.ftz` form.
    operands: *double
  - ptx: rsqrt.approx.ftz.f64 $d, $a
    isa: 9.7.3.17
    doc: A rough value of one over the square root of a double, <prose.seed>
    operands: *double

search:
  words:
    rcp: [reciprocal, inverse, one over, 1/x]
    sqrt: [square root]
    rsqrt: [reciprocal square root, inverse square root, inverse sqrt, reciprocal sqrt, 1/sqrt, frsqrt_rn]
  intrinsics:
    __{f,d}rcp_r{n,z,d,u}: rcp.{r{n,z,m,p}.f32,r{n,z,m,p}.f64}
    __{f,d}sqrt_r{n,z,d,u}: sqrt.{r{n,z,m,p}.f32,r{n,z,m,p}.f64}
    sqrtf: sqrt.rn.f32
    rsqrtf: rsqrt.approx.f32
  usual: ["{rcp,sqrt}.{rn,approx}.f32"]
