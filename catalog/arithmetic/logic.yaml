# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: logic
doc: Bitwise logic, three-input truth tables (`lop3`), shifts and funnel shifts.

entries:
  - ptx: and.<type> $d, $a, $b
    isa: 9.7.9.1
    doc: The bits that are set in both `a` and `b`.
    operands: &binary {d: out <type>, a: <type>, b: <type>}
    effects: pure
    variants: &types
      - {type: [pred, b16, b32, b64]}

  - ptx: or.<type> $d, $a, $b
    isa: 9.7.9.2
    doc: The bits that are set in `a`, in `b` or in both.
    operands: *binary
    effects: pure
    variants: *types

  - ptx: xor.<type> $d, $a, $b
    isa: 9.7.9.3
    doc: The bits in which `a` and `b` differ.
    operands: *binary
    effects: pure
    variants: *types

  - ptx: not.<type> $d, $a
    isa: 9.7.9.4
    doc: Flips every bit of `a`.
    operands: {d: out <type>, a: <type>}
    effects: pure
    variants: *types

  - ptx: cnot.<type> $d, $a
    isa: 9.7.9.5
    doc: Gives 1 where `a` is zero, and 0 otherwise.
    operands: {d: out <type>, a: <type>}
    effects: pure
    variants:
      - {type: [b16, b32, b64]}

  - ptx: lop3.b32 $d, $a, $b, $c, $lut
    isa: 9.7.9.6
    doc: >-
      Any bitwise function of three inputs, given by its truth table `lut`.
      To get `lut`, apply the function to a = 0xf0, b = 0xcc and c = 0xaa: `(a & b) | c` is 0xea, and `a ^ b ^ c` is 0x96.
    operands: {d: out b32, a: b32, b: b32, c: b32, lut: imm 0..255}
    effects: pure

  - ptx: lop3.<op>.b32 $d|$p, $a, $b, $c, $lut, $q
    isa: 9.7.9.6
    doc: >-
      A bitwise function of three inputs, and whether its result is non-zero.
      `lut` is the function applied to a = 0xf0, b = 0xcc and c = 0xaa. `p` is `d != 0` combined with `q` by `.and` or `.or`.
    operands: {d: out b32, p: out pred, a: b32, b: b32, c: b32, lut: imm 0..255, q: pred}
    effects: pure
    variants:
      - {op: [or, and]}

  - ptx: lop3.<op>.b32 _|$p, $a, $b, $c, $lut, $q
    suffix: sink
    isa: 9.7.9.6
    doc: >-
      Whether a bitwise function of three inputs is non-zero, combined with `q` by `.and` or `.or`.
      `lut` is the function applied to a = 0xf0, b = 0xcc and c = 0xaa.
    operands: {p: out pred, a: b32, b: b32, c: b32, lut: imm 0..255, q: pred}
    effects: pure
    variants:
      - {op: [or, and]}

  - ptx: shf.<direction>.<mode>.b32 $d, $lo, $hi, $shift
    isa: 9.7.9.7
    doc: >-
      Shifts the 64 bits `hi:lo`, and keeps the upper word (`.l`, left) or the lower (`.r`, right).
      `.clamp` caps `shift` at 32, and `.wrap` takes it modulo 32. Pass one value as both words to rotate it.
    operands: {d: out b32, lo: b32, hi: b32, shift: u32}
    effects: pure
    variants:
      - {direction: [l, r], mode: [clamp, wrap]}

  - ptx: shl.<type> $d, $a, $shift
    isa: 9.7.9.8
    doc: Shifts `a` left. Unlike in C++, a `shift` of the type's width or more is defined, and gives 0.
    operands: {d: out <type>, a: <type>, shift: u32}
    effects: pure
    variants:
      - {type: [b16, b32, b64]}

  - ptx: shr.<type> $d, $a, $shift
    isa: 9.7.9.9
    doc: >-
      Shifts `a` right, filling with its sign for signed types and with zeros for the others.
      Unlike in C++, a `shift` of the type's width or more is defined, and leaves only the fill.
    operands: {d: out <type>, a: <type>, shift: u32}
    effects: pure
    variants:
      - {type: [b16, b32, b64, u16, u32, u64, s16, s32, s64]}
