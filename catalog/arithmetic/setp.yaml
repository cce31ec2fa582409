# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: setp
doc: >-
  Comparisons that give a predicate. `lo`, `ls`, `hi` and `hs` are the unsigned `lt`, `le`, `gt` and `ge`.
  A NaN makes a float comparison false, unless its name ends in `u`; `num` and `nan` ask whether neither or either operand is NaN.

entries:
  - ptx: setp.<cmp>.<type> $p, $a, $b
    isa: 9.7.7.2
    doc: Compares the integers `a` and `b`.
    operands: &compare {p: out pred, a: <type>, b: <type>}
    effects: pure
    variants:
      - {cmp: [eq, ne], type: [b16, b32, b64]}
      - {cmp: &order [eq, ne, lt, le, gt, ge], type: [u16, u32, u64, s16, s32, s64]}
      - {cmp: [lo, ls, hi, hs], type: [u16, u32, u64]}

  - ptx: setp.<cmp>.<ftz>.<type> $p, $a, $b
    isa: 9.7.7.2
    doc: &floats Compares the floats `a` and `b`. A NaN makes `nan` and the comparisons ending in `u` true, and the rest false.
    operands: *compare
    effects: pure
    variants:
      - {cmp: &float_order [eq, ne, lt, le, gt, ge, equ, neu, ltu, leu, gtu, geu, num, nan], ftz: ["", ftz], type: f32}
      - {cmp: *float_order, ftz: "", type: f64}

  - ptx: setp.<cmp>.<op>.<type> $p, $a, $b, $c
    isa: 9.7.7.2
    doc: Compares `a` and `b`, and combines the answer with the predicate `c`.
    operands: {p: out pred, a: <type>, b: <type>, c: pred}
    effects: pure
    variants:
      - {cmp: [eq, ne], op: [and, or, xor], type: b32}
      - {cmp: [eq, ne], op: [and, or], type: [b16, b64, u16]}
      - {cmp: *order, op: [and, or, xor], type: [u32, s32, f32]}
      - {cmp: *order, op: [and, or], type: [u64, s64]}
    omits: >-
      A second result for the opposite comparison, a negated `c`, and `.and`, `.or` and `.xor` with the rarer types and comparisons.
      Logic on the plain comparison's result does the same.

  - ptx: setp.<cmp>.<ftz>.<type> $p, $a, $b
    isa: 9.7.8.2
    doc: *floats
    operands: *compare
    effects: pure
    variants:
      - {cmp: *float_order, ftz: ["", ftz], type: f16}
      - {cmp: *float_order, ftz: "", type: bf16}

  - ptx: setp.<cmp>.<ftz>.<type> $lo|$hi, $a, $b
    isa: 9.7.8.2
    doc: >-
      Compares two pairs of 16-bit floats, and answers for the lower lane and then the upper.
      A NaN makes `nan` and the comparisons ending in `u` true, and the rest false.
    operands: {lo: out pred, hi: out pred, a: <type>, b: <type>}
    effects: pure
    variants:
      - {cmp: *float_order, ftz: ["", ftz], type: f16x2}
      - {cmp: *float_order, ftz: "", type: bf16x2}
    omits: The forms with `.and`, `.or` or `.xor`. Logic on the plain comparison's result does the same.
