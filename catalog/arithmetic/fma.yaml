# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: fma
effects: pure
axes: {rnd: ["", $roundings], oob: ["", oob], relu: ["", relu], satfinite: ["", satfinite]}
constraints: [$float_rules]
tables:
  oob:
    "": {doc: ""}
    oob:
      doc: A lane gives +0 where an input is the special NaN that a tensor copy writes beyond a tensor's edge.
        The manual says either operand; Hopper looks for 0x7ff7, with either sign, in `a` and `b` but not in `c`.
entries:
  - ptx: fma.<rnd>.<ftz>.<sat>.<type> $d, $a, $b, $c
    isa: 9.7.3.6
    doc: Computes `a * b + c` with a single rounding, lane by lane if packed.
      <prose.float_rnd> <prose.float_ftz> <prose.float_sat>
    operands: &ternary {d: out <type>, a: <type>, b: <type>, c: <type>}
    axes: {type: [f32, f32x2, f64]}
    constraints: &rounded [{never: {rnd: ""}, because: This `fma` has no default rounding.}]
  - ptx: fma.rn.<ftz>.<oob>.<sat>.<relu>.<type> $d, $a, $b, $c
    isa: 9.7.4.4
    doc: Computes `a * b + c` with a single rounding to nearest even, lane by lane if packed. <oob.doc>
      <prose.float_ftz> <prose.float_sat> `.relu` turns negatives into 0 and keeps NaN.
    operands: *ternary
    axes: {type: $half_floats}
    constraints:
      - {never: {sat: sat, relu: relu}, because: "A result is clamped by `.sat` or by `.relu`, not by both."}
      - {never: {ftz: ftz, oob: oob}, because: "`.oob` doesn't go with `.ftz`."}
  - ptx: fma.<rnd>.<sat>.f32.<atype> $d, $a, $b, $c
    isa: 9.7.5.3
    doc: Adds the exact product of two 16-bit floats to the float `c`, rounding once.
      <prose.float_rnd> <prose.float_sat>
    operands: {d: out f32, a: <atype>, b: <atype>, c: f32}
    axes: {atype: [f16, bf16]}
    constraints: *rounded
  - ptx: fma.<rnd>.f32x2.<atype>.f32x2.f32x2 $d, $a, $b, $c
    isa: 9.7.5.3
    doc: Computes `a * b + c` for a 16-bit pair `a` and pairs of floats, rounding once in each lane. <prose.float_rnd>
    operands: {d: out f32x2, a: <atype>, b: f32x2, c: f32x2}
    axes: {atype: [f16x2, bf16x2]}
    constraints: *rounded
  - ptx: fma.<rnd>.<satfinite>.<dtype>.<atype>.<btype> $d, $a, $b, $c
    isa: 9.7.6.4
    doc: Computes `a * b + c` in four lanes of small floats, rounding once to the nearest FP8. <prose.quad_modes>
    operands: {d: out <dtype>, a: <atype.quad>, b: <btype.quad>, c: <dtype>}
    axes: {rnd: ["", rn], dtype: $fp8_quads, atype: $small_quads, btype: $small_quads}
    equivalents: {rn: ""}

search:
  words:
    fma: [fused multiply add, multiply add, multiply accumulate, mac, a*b+c, x*y+z]
    fma.f32.{f16,bf16}: [mixed precision]
  intrinsics:
    fmaf: fma.rn.f32
    __fma{f,}_r{n,z,d,u}: fma.{r{n,z,m,p}.f32,r{n,z,m,p}.f64}
    __hfma{,2}: fma.rn.f16{,x2}
    __hfma_{sat,relu}: fma.rn.{sat,relu}.f16
    __hfma2_{sat,relu}: fma.rn.{sat,relu}.f16x2
    __ffma2_r{n,z,d,u}: fma.r{n,z,m,p}.f32x2
  usual: ["fma.rn.{f32,f16,bf16}"]
