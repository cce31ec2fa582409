# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: selp
effects: pure
meanings: {d: like a b}
axes: {type: [$bits, $integers, f32, f64]}
entries:
  - ptx: selp.<type> $d, $a, $b, $condition
    isa: 9.7.7.3
    doc: Returns `a` where `condition` holds, and `b` otherwise. It copies bits, so it serves any type of this width.
    operands: {d: out <type>, a: <type>, b: <type>, condition: pred}
    equivalents: {u16: b16, s16: b16, u32: b32, s32: b32, u64: b64, s64: b64}
    operator: {where: {type: [$bits, $integers, f32, f64]}, is: "?:"}
  - ptx: slct.<ftz>.<type>.<ctype> $d, $a, $b, $c
    isa: 9.7.7.4
    doc: Returns `a` where `c` is zero or more, and `b` otherwise.
      A float `c` of -0 picks `a`, and NaN picks `b`. With `.ftz`, a subnormal `c` counts as zero.
    operands: {d: out <type>, a: <type>, b: <type>, c: <ctype>}
    axes: {ctype: [s32, f32]}
    constraints: [{when: {ftz: ftz}, only: {ctype: f32}, because: Only a float `c` takes `.ftz`.}]

search:
  words:
    selp: [select, ternary, conditional move, cmov, choose, branchless, where, pick one of two, if else]
    selp.b32: [bool to, predicate to]
    slct: [select by sign]
