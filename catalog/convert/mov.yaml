# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mov
doc: Copying registers, and packing them into wider ones or taking those apart.
equivalents: {u16: b16, s16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  type:
    b16: {half: b8}
    b32: {half: b16}
    b64: {half: b32}
    b128: {half: b64}
  wide:
    b32: {quarter: b8}
    b64: {quarter: b16}
    b128: {quarter: b32}

entries:
  - ptx: mov.<width> $d, $a
    isa: 9.7.10.3
    doc: Copies `a`, whatever type its bits stand for.
    operands: {d: out <width>, a: <width>}
    effects: pure
    variants:
      - {width: [pred, b16, b32, b64]}
    omits: Taking the address of a variable or function, which needs its PTX name rather than an operand.

  - ptx: mov.v<n>.<width> $d, $a
    isa: 9.7.10.3
    doc: Copies a short vector of registers.
    operands: {d: out <width> x <n>, a: <width> x <n>}
    effects: pure
    variants:
      - {n: 2, width: [b16, b32, b64]}
      - {n: 4, width: [b16, b32]}

  - ptx: mov.<type> $d, {$lo, $hi}
    suffix: pack
    isa: 9.7.10.4
    doc: Joins two halves into one value, with `lo` in the lower bits.
    operands: {d: out <type>, lo: <type.half>, hi: <type.half>}
    effects: pure
    variants: &halves
      - {type: [b16, b32, b64, b128]}

  - ptx: mov.<type> {$lo, $hi}, $a
    suffix: unpack
    isa: 9.7.10.4
    doc: Splits `a` into its halves, the lower one first.
    operands: {lo: out <type.half>, hi: out <type.half>, a: <type>}
    effects: pure
    variants: *halves

  - ptx: mov.<wide> $d, {$x, $y, $z, $w}
    suffix: pack4
    isa: 9.7.10.4
    doc: Joins four quarters into one value, from `x` in the lowest bits to `w` in the highest.
    operands: {d: out <wide>, x: <wide.quarter>, y: <wide.quarter>, z: <wide.quarter>, w: <wide.quarter>}
    effects: pure
    variants: &quarters
      - {wide: [b32, b64, b128]}

  - ptx: mov.<wide> {$x, $y, $z, $w}, $a
    suffix: unpack4
    isa: 9.7.10.4
    doc: Splits `a` into its quarters, the lowest one first.
    operands: {x: out <wide.quarter>, y: out <wide.quarter>, z: out <wide.quarter>, w: out <wide.quarter>, a: <wide>}
    effects: pure
    variants: *quarters
