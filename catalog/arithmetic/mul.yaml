# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: mul
effects: pure
axes: {mode: [hi, lo], rnd: ["", rn], satfinite: ["", satfinite], dtype: [f16x2, bf16x2], ctype: [f16x2, bf16x2]}
constraints: [$float_rules, $narrowing_rule]
entries:
  - ptx: mul.<mode>.<type> $d, $a, $b
    isa: 9.7.1.3
    doc: The upper half (`.hi`), the lower half (`.lo`) or all (`.wide`) of the double-width product of `a` and `b`.
    operands: {d: out <mode.product>, a: <type>, b: <type>}
    axes: {mode: [hi, lo, wide], type: $integers}
    constraints: [$wide_rule]
  - ptx: mul24.<mode>.<type> $d, $a, $b
    isa: 9.7.1.6
    doc: Multiplies two 24-bit values. Of the 48-bit product, `.hi` gives bits 16 to 47 and `.lo` bits 0 to 31.
    operands: &binary {d: out <type>, a: <type>, b: <type>}
    axes: {type: [u32, s32]}
  - ptx: mul.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.3.5
    doc: Multiplies `a` and `b`, lane by lane if packed. <prose.float_modes>
    operands: *binary
    axes: {rnd: ["", $roundings], type: [f32, f32x2, f64]}
  - ptx: mul.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.4.3
    doc: Multiplies `a` and `b`, lane by lane if packed. <prose.half_modes>
    operands: *binary
    axes: {type: $half_floats}
  - ptx: mul.<ftz>.rz.<dtype>.f32x2.f32x2 $d, $a, $c
    isa: 9.7.5.4
    doc: Multiplies two pairs of floats, and narrows the products to 16 bits towards zero. <prose.float_ftz>
    operands: {d: out <dtype>, a: f32x2, c: f32x2}
  - ptx: mul.<dtype>.<dtype>.<ctype> $d, $a, $c
    isa: 9.7.5.4
    doc: Converts the pair `c` to the 16-bit format of `a`, and multiplies them lane by lane.
    operands: {d: out <dtype>, a: <dtype>, c: <ctype>}
    constraints: [{never: {ctype: <dtype>}, because: "For factors of one format, name the type only once."}]
  - ptx: mul.<rnd>.<satfinite>.<dtype>.<atype>.<btype> $d, $a, $b
    isa: 9.7.6.3
    doc: Multiplies four pairs of small floats, rounding to the nearest FP8. <prose.quad_fuses>
    operands: {d: out <dtype>, a: <atype.quad>, b: <btype.quad>}
    axes: {dtype: $fp8_quads, atype: $small_quads, btype: $small_quads}

search:
  words:
    mul: [multiply, multiplication, product, times]
    mul.hi: [mulhi, multiply high, high half, upper bits]
    mul.wide: [widening multiply, full product]
    mul24: [24 bit multiply]
    mul24.u32: [umul24]
  intrinsics:
    __fmul_r{n,z,d,u}: mul.r{n,z,m,p}.f32
    __dmul_r{n,z,d,u}: mul.r{n,z,m,p}.f64
    __hmul{,2}: mul.f16{,x2}
    __hmul{,2}_{rn,sat}: mul.{{rn,sat}.f16,{rn,sat}.f16x2}
    __fmul2_r{n,z,d,u}: mul.r{n,z,m,p}.f32x2
    __{,u}mul{,64}hi: mul.hi.{s,u}{32,64}
  usual: ["mul.{f32,lo.s32}", mul24.lo.s32]
