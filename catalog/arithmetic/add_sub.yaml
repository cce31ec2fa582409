# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: add_sub
effects: pure
axes: {rnd: ["", $roundings], satfinite: ["", satfinite], type: [f32, f32x2, f64], dtype: [f16x2, bf16x2]}
constraints: [$float_rules, $narrowing_rule]
prose:
  add: Adds `a` and `b`, lane by lane if packed.
  sub: Subtracts `b` from `a`, lane by lane if packed.
  wraps: Overflow wraps, or with `.sat` clamps to the type's range.
  widens: <prose.float_rnd> <prose.float_fuses>
entries:
  - ptx: add.<sat>.<type> $d, $a, $b
    isa: 9.7.1.1
    doc: <prose.add> <prose.wraps>
    operands: &binary {d: out <type>, a: <type>, b: <type>}
    axes: {type: [$integers, $packed_integers]}
    constraints: [{never: {sat: sat, type: [u16, u64, s16, s64]}, because: Only 32-bit integer registers take `.sat`.}]
  - ptx: sub.<sat>.<type> $d, $a, $b
    isa: 9.7.1.2
    doc: <prose.sub> <prose.wraps>
    operands: *binary
    axes: {type: [$integers, $packed_integers]}
    constraints:
      - {never: {type: [u16x2, s16x2]}, because: "Unlike `add`, `sub` has no form for 16-bit integer lanes."}
      - {when: {sat: sat}, only: {type: [s32, u8x4, s8x4]}, because: "Of integers, only s32 and bytes take `.sat`."}
  - ptx: add.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.3.3
    doc: <prose.add> <prose.float_modes>
    operands: *binary
  - ptx: sub.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.3.4
    doc: <prose.sub> <prose.float_modes>
    operands: *binary
  - ptx: add.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.4.1
    doc: <prose.add> <prose.half_modes>
    operands: *binary
    axes: &halves {rnd: ["", rn], type: $half_floats}
  - ptx: sub.<rnd>.<ftz>.<sat>.<type> $d, $a, $b
    isa: 9.7.4.2
    doc: <prose.sub> <prose.half_modes>
    operands: *binary
    axes: *halves
  - ptx: add.<rnd>.<sat>.f32.<atype> $d, $a, $c
    isa: 9.7.5.1
    doc: Widens the 16-bit float `a` and adds the float `c`. <prose.widens> <prose.float_sat>
    operands: &widening {d: out f32, a: <atype>, c: f32}
    axes: {atype: [f16, bf16]}
  - ptx: sub.<rnd>.<sat>.f32.<atype> $d, $a, $c
    isa: 9.7.5.2
    doc: Widens the 16-bit float `a` and subtracts the float `c`. <prose.widens> <prose.float_sat>
    operands: *widening
    axes: {atype: [f16, bf16]}
  - ptx: add.<rnd>.f32x2.<atype>.f32x2 $d, $a, $c
    isa: 9.7.5.1
    doc: Widens the 16-bit pair `a` and adds the pair of floats `c`, lane by lane. <prose.widens>
    operands: &widening_pairs {d: out f32x2, a: <atype>, c: f32x2}
    axes: {atype: [f16x2, bf16x2]}
  - ptx: sub.<rnd>.f32x2.<atype>.f32x2 $d, $a, $c
    isa: 9.7.5.2
    doc: Widens the 16-bit pair `a` and subtracts the pair of floats `c`, lane by lane. <prose.widens>
    operands: *widening_pairs
    axes: {atype: [f16x2, bf16x2]}
  - ptx: add.rz.<ftz>.<dtype>.f32x2.f32x2 $d, $a, $c
    isa: 9.7.5.1
    doc: Adds two pairs of floats, and narrows the sums to 16 bits towards zero. <prose.float_ftz>
    operands: &narrowing {d: out <dtype>, a: f32x2, c: f32x2}
  - ptx: sub.rz.<ftz>.<dtype>.f32x2.f32x2 $d, $a, $c
    isa: 9.7.5.2
    doc: Computes `a - c` on pairs of floats, and narrows the results to 16 bits towards zero. <prose.float_ftz>
    operands: *narrowing
  - ptx: add.<rnd>.<satfinite>.<dtype>.<atype> $d, $a, $c
    isa: 9.7.6.1
    doc: Adds four small floats `a` to four FP8 values `c`, rounding to nearest. <prose.quad_fuses>
    operands: &quads {d: out <dtype>, a: <atype.quad>, c: <dtype>}
    axes: &small {rnd: ["", rn], dtype: $fp8_quads, atype: $small_quads}
  - ptx: sub.<rnd>.<satfinite>.<dtype>.<atype> $d, $a, $c
    isa: 9.7.6.2
    doc: Subtracts four FP8 values `c` from four small floats `a`, rounding to nearest. <prose.quad_fuses>
    operands: *quads
    axes: *small

search:
  words:
    add: [addition, plus, sum]
    sub: [subtract, subtraction, minus, difference]
    "{add,sub}.f32.{f16,bf16}": [mixed precision]
  intrinsics:
    __f{add,sub}_r{n,z,d,u}: "{add,sub}.r{n,z,m,p}.f32"
    __d{add,sub}_r{n,z,d,u}: "{add,sub}.r{n,z,m,p}.f64"
    __h{add,sub}{,2}{,_sat}: "{add.{f16,sat.f16,f16x2,sat.f16x2},sub.{f16,sat.f16,f16x2,sat.f16x2}}"
    __h{add,sub}{,2}_rn: "{add,sub}.rn.f16{,x2}"
    __fadd2_r{n,z,d,u}: add.r{n,z,m,p}.f32x2
    __vadd2: add.u16x2
  usual: ["{add,sub}.{f32,s32,f16,bf16}"]
