# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: selp
doc: Choosing between two values without a branch.

entries:
  - ptx: selp.<type> $d, $a, $b, $condition
    isa: 9.7.7.3
    doc: Returns `a` where `condition` holds, and `b` otherwise. It copies bits, so it serves any type of this width.
    operands: {d: out <type>, a: <type>, b: <type>, condition: pred}
    effects: pure
    variants:
      - {type: [b16, b32, b64]}
    equivalents: {u16: b16, s16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

  - ptx: slct.<type>.s32 $d, $a, $b, $c
    isa: 9.7.7.4
    doc: Returns `a` where the integer `c` is zero or more, and `b` where it is negative.
    operands: {d: out <type>, a: <type>, b: <type>, c: s32}
    effects: pure
    variants:
      - {type: &types [b16, b32, b64, u16, u32, u64, s16, s32, s64, f32, f64]}

  - ptx: slct.<ftz>.<type>.f32 $d, $a, $b, $c
    isa: 9.7.7.4
    doc: >-
      Returns `a` where the float `c` is zero or more, and `b` otherwise.
      A `c` of -0 picks `a`, and NaN picks `b`. With `.ftz`, a subnormal `c` counts as zero.
    operands: {d: out <type>, a: <type>, b: <type>, c: f32}
    effects: pure
    variants:
      - {ftz: ["", ftz], type: *types}
