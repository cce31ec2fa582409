# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: set
doc: >-
  Comparisons that give a mask, or the float 1 or 0. The result's type is named first.
  `lo`, `ls`, `hi` and `hs` are the unsigned `lt`, `le`, `gt` and `ge`.
  A NaN makes a float comparison false, unless its name ends in `u`; `num` and `nan` ask whether neither or either operand is NaN.

entries:
  - ptx: set.<cmp>.<dtype>.<type> $d, $a, $b
    isa: 9.7.7.1
    doc: Compares the integers `a` and `b`. True is all ones, or 1.0 in a float result; false is 0.
    operands: &compare {d: out <dtype>, a: <type>, b: <type>}
    effects: pure
    variants:
      - {cmp: [eq, ne], dtype: u32, type: [b16, b32, b64]}
      - {cmp: &order [eq, ne, lt, le, gt, ge], dtype: u32, type: [u16, u32, u64, s16, s32, s64]}
      - {cmp: [lo, ls, hi, hs], dtype: u32, type: [u32, u64]}
      - {cmp: *order, dtype: [s32, f32], type: [u32, s32]}

  - ptx: set.<cmp>.<ftz>.<dtype>.<type> $d, $a, $b
    isa: 9.7.7.1
    doc: &floats >-
      Compares the floats `a` and `b`. True is all ones, or 1.0 in a float result; false is 0.
      A NaN makes only `nan` and the comparisons ending in `u` true.
    operands: *compare
    effects: pure
    variants:
      - {cmp: &float_order [eq, ne, lt, le, gt, ge, equ, neu, ltu, leu, gtu, geu, num, nan], ftz: "", dtype: [u32, s32, f32], type: f32}
      - {cmp: *order, ftz: ftz, dtype: [u32, f32], type: f32}
      - {cmp: *float_order, ftz: "", dtype: u32, type: f64}

  - ptx: set.<cmp>.<op>.u32.<type> $d, $a, $b, $c
    isa: 9.7.7.1
    doc: Compares `a` and `b`, and combines the answer with the predicate `c`. True is all ones, and false is 0.
    operands: {d: out u32, a: <type>, b: <type>, c: pred}
    effects: pure
    variants:
      - {cmp: *order, op: [and, or, xor], type: s32}
      - {cmp: *order, op: and, type: [u32, f32]}
    omits: >-
      A negated `c`, `s32` and `f32` results for 16- and 64-bit operands, and `.ftz`, `.and`, `.or` and `.xor` with the rarer
      types and comparisons. `setp` and `selp` do the same.

  - ptx: set.<cmp>.<type> $d, $a, $b
    isa: 9.7.7.1
    doc: Compares packed integers lane by lane. A true lane is all ones, and a false one 0.
    operands: {d: out <type>, a: <type>, b: <type>}
    effects: pure
    variants:
      - {cmp: *order, type: [u8x4, s8x4, u16x2, s16x2]}
    equivalents: {lo: lt, ls: le, hi: gt, hs: ge}

  - ptx: set.<cmp>.<dtype>.<type> $d, $a, $b
    isa: 9.7.8.1
    doc: *floats
    operands: *compare
    effects: pure
    variants:
      - {cmp: *float_order, dtype: [f16, u32], type: f16}
      - {cmp: *float_order, dtype: [bf16, u32], type: bf16}
      - {cmp: *order, dtype: u16, type: [f16, bf16]}
      - {cmp: *order, dtype: [f16, bf16], type: f32}
    equivalents: &masks {s16: u16, s32: u32}

  - ptx: set.<cmp>.<ftz>.<dtype>.<type> $d, $a, $b
    isa: 9.7.8.1
    doc: >-
      Compares two pairs of 16-bit floats, lane by lane. A true lane is 0xffff, or 1.0 in a float result; a false one is 0.
      A NaN makes only `nan` and the comparisons ending in `u` true.
    operands: *compare
    effects: pure
    variants:
      - {cmp: *float_order, ftz: "", dtype: [f16x2, u32], type: f16x2}
      - {cmp: *float_order, ftz: "", dtype: [bf16x2, u32], type: bf16x2}
      - {cmp: *order, ftz: ftz, dtype: [f16x2, u32], type: f16x2}
    equivalents: *masks
    omits: >-
      The forms with `.and`, `.or` or `.xor`, f16 and bf16 results for integer and f64 operands, and `.ftz` with the rarer
      types and comparisons. `setp` and `selp` do the same.
