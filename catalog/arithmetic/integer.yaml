# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: integer
doc: Integer arithmetic, on whole registers and on packed 16- and 8-bit lanes.

tables:
  narrow:
    u16: {wide: u32}
    u32: {wide: u64}
    s16: {wide: s32}
    s32: {wide: s64}

entries:
  - ptx: add.<sat>.<type> $d, $a, $b
    isa: 9.7.1.1
    doc: Adds `a` and `b`, lane by lane if packed. Overflow wraps, or with `.sat` clamps to the type's range.
    operands: &binary {d: out <type>, a: <type>, b: <type>}
    effects: pure
    variants:
      - {sat: "", type: [u16, u64, s16, s64]}
      - {sat: ["", sat], type: [u32, s32, u16x2, s16x2, u8x4, s8x4]}

  - ptx: sub.<sat>.<type> $d, $a, $b
    isa: 9.7.1.2
    doc: Subtracts `b` from `a`, lane by lane if packed. Overflow wraps, or with `.sat` clamps to the type's range.
    operands: *binary
    effects: pure
    variants:
      - {sat: "", type: [u16, u32, u64, s16, s64]}
      - {sat: ["", sat], type: [s32, u8x4, s8x4]}
    rejects:
      - where: {sat: "", type: [u16x2, s16x2]}
        because: Unlike `add`, `sub` has no form for 16-bit lanes.

  - ptx: mul.<half>.<type> $d, $a, $b
    isa: 9.7.1.3
    doc: The upper (`.hi`) or lower (`.lo`) half of the double-width product of `a` and `b`.
    operands: *binary
    effects: pure
    variants:
      - {half: [hi, lo], type: &scalars [u16, u32, u64, s16, s32, s64]}

  - ptx: mul.wide.<narrow> $d, $a, $b
    isa: 9.7.1.3
    doc: The whole double-width product of `a` and `b`.
    operands: {d: out <narrow.wide>, a: <narrow>, b: <narrow>}
    effects: pure
    variants:
      - {narrow: [u16, u32, s16, s32]}

  - ptx: mad.<half>.<sat>.<type> $d, $a, $b, $c
    isa: 9.7.1.4
    doc: Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`. The sum wraps, or with `.sat` clamps.
    operands: &ternary {d: out <type>, a: <type>, b: <type>, c: <type>}
    effects: pure
    variants:
      - {half: [hi, lo], sat: "", type: *scalars}
      - {half: hi, sat: sat, type: s32}

  - ptx: mad.wide.<narrow> $d, $a, $b, $c
    isa: 9.7.1.4
    doc: Adds the whole product `a * b` to the double-width `c`.
    operands: {d: out <narrow.wide>, a: <narrow>, b: <narrow>, c: <narrow.wide>}
    effects: pure
    variants:
      - {narrow: [u16, u32, s16, s32]}

  - ptx: clmad.<half>.u64 $d, $a, $b, $c
    isa: 9.7.1.5
    doc: >-
      Carry-less multiply-add, as in CRCs and GHASH.
      Multiplies `a` and `b` as polynomials over GF(2), and XORs `c` into the upper (`.hi`) or lower (`.lo`) 64 bits.
    operands: {d: out u64, a: u64, b: u64, c: u64}
    effects: pure
    variants:
      - {half: [hi, lo]}

  - ptx: mul24.<half>.<type> $d, $a, $b
    isa: 9.7.1.6
    doc: Multiplies two 24-bit values. Of the 48-bit product, `.hi` gives bits 16 to 47 and `.lo` bits 0 to 31.
    operands: *binary
    effects: pure
    variants:
      - {half: [hi, lo], type: [u32, s32]}

  - ptx: mad24.<half>.<sat>.<type> $d, $a, $b, $c
    isa: 9.7.1.7
    doc: >-
      Multiplies two 24-bit values and adds `c`.
      Of the 48-bit product, `.hi` takes bits 16 to 47 and `.lo` bits 0 to 31. The sum wraps, or with `.sat` clamps.
    operands: *ternary
    effects: pure
    variants:
      - {half: [hi, lo], sat: "", type: [u32, s32]}
      - {half: hi, sat: sat, type: s32}

  - ptx: sad.<type> $d, $a, $b, $c
    isa: 9.7.1.8
    doc: Adds the distance between `a` and `b` to `c`.
    operands: *ternary
    effects: pure
    variants:
      - {type: *scalars}

  - ptx: div.<type> $d, $a, $b
    isa: 9.7.1.9
    doc: The integer quotient of `a` and `b`. A zero `b` doesn't trap, and gives an arbitrary value.
    operands: *binary
    effects: pure
    variants:
      - {type: *scalars}

  - ptx: rem.<type> $d, $a, $b
    isa: 9.7.1.10
    doc: >-
      What is left of `a` after dividing by `b`.
      PTX leaves the sign open for negative operands. A zero `b` doesn't trap, and gives an arbitrary value.
    operands: *binary
    effects: pure
    variants:
      - {type: *scalars}

  - ptx: abs.<type> $d, $a
    isa: 9.7.1.11
    doc: The magnitude of `a`. That of the most negative value doesn't fit the type.
    operands: &unary {d: out <type>, a: <type>}
    effects: pure
    variants:
      - {type: [s16, s32, s64]}

  - ptx: neg.<type> $d, $a
    isa: 9.7.1.12
    doc: The two's complement of `a`, lane by lane if packed.
    operands: *unary
    effects: pure
    variants:
      - {type: [s16, s32, s64, s8x4]}

  - ptx: min.<relu>.<type> $d, $a, $b
    isa: 9.7.1.13
    doc: The smaller of `a` and `b`, lane by lane if packed. `.relu` turns a negative result into 0.
    operands: *binary
    effects: pure
    variants: &extremes
      - {relu: "", type: [u16, u32, u64, s16, s64, u16x2, u8x4]}
      - {relu: ["", relu], type: [s32, s16x2, s8x4]}

  - ptx: max.<relu>.<type> $d, $a, $b
    isa: 9.7.1.14
    doc: The larger of `a` and `b`, lane by lane if packed. `.relu` turns a negative result into 0.
    operands: *binary
    effects: pure
    variants: *extremes
