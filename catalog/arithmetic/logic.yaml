# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: logic
effects: pure
axes: {type: [pred, $bits]}
prose: {lut: "To get `lut`, apply the function to a = 0xf0, b = 0xcc and c = 0xaa: `(a & b) | c` is 0xea, and
  `a ^ b ^ c` is 0x96."}
tables:
  sink: {"": {d: $d}, sink: {d: _}}
entries:
  - ptx: and.<type> $d, $a, $b
    isa: 9.7.9.1
    doc: The bits that are set in both `a` and `b`.
    operands: &binary {d: out <type>, a: <type>, b: <type>}
  - ptx: or.<type> $d, $a, $b
    isa: 9.7.9.2
    doc: The bits that are set in `a`, in `b` or in both.
    operands: *binary
  - ptx: xor.<type> $d, $a, $b
    isa: 9.7.9.3
    doc: The bits in which `a` and `b` differ.
    operands: *binary
  - ptx: not.<type> $d, $a
    isa: 9.7.9.4
    doc: Flips every bit of `a`.
    operands: &unary {d: out <type>, a: <type>}
  - ptx: cnot.<type> $d, $a
    meanings: {d: integer}
    isa: 9.7.9.5
    doc: Gives 1 where `a` is zero, and 0 otherwise.
    operands: *unary
    axes: {type: $bits}
  - ptx: lop3.b32 $d, $a, $b, $c, $lut
    isa: 9.7.9.6
    doc: Any bitwise function of three inputs, given by its truth table `lut`. <prose.lut>
    operands: {d: out b32, a: b32, b: b32, c: b32, lut: imm 0..255}
  - ptx: lop3.<op>.b32 <sink.d>|$p, $a, $b, $c, $lut, $q
    suffix: <sink>
    isa: 9.7.9.6
    doc: Whether a bitwise function of three inputs is non-zero, combined with `q` by `.and` or `.or`.
      Without `sink`, the function's value is returned before that answer. <prose.lut>
    operands: {d: out b32 if not <sink>, p: out pred, a: b32, b: b32, c: b32, lut: imm 0..255, q: pred}
    axes: {op: [or, and], sink: ["", sink]}

search:
  words:
    and: [bitwise and, logical and, mask]
    or: [bitwise or, logical or]
    xor: [bitwise xor, exclusive or, toggle bits]
    not: [bitwise not, complement, invert bits]
    cnot: [logical not, is zero]
    lop3: [three input logic, ternary logic, truth table, lookup table, lut, boolean function, three way and or xor,
      combine three operands, bitwise select, blend bits]
    # PTX has no conversion from 4-bit integers. They are masked into the bits of a float, or extracted with `bfe`.
    lop3.b32: [int4 to, uint4 to, s4 to, u4 to, from int4, convert int4, dequantize int4, unpack int4]
