# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: prmt
effects: pure
prose:
  run: Four bytes of `a` (0 to 3) and `b` (4 to 7) in a row, as for an unaligned read. With s the low two bits of
    `selector`, byte i of the result is byte
  byte: The low two bits of `selector` name the byte. `b` is not used.
tables:
  mode:
    "":
      doc: Builds a word from any four of the eight bytes of `a` (0 to 3) and `b` (4 to 7). Nibble i of `selector` names
        the source of byte i, so 0x3210 gives `a`. Adding 8 to a nibble fills the byte with its source's top bit.
    f4e: {doc: <prose.run> s + i.}
    b4e: {doc: <prose.run> s - i modulo 8.}
    rc8: {doc: Repeats one byte of `a` across the word. <prose.byte>}
    ecl: {doc: Copies one byte of `a` over the bytes below it. <prose.byte>}
    ecr: {doc: Copies one byte of `a` over the bytes above it. <prose.byte>}
    rc16: {doc: Repeats one half of `a` across the word. The lowest bit of `selector` names the half. `b` is not used.}
entries:
  - ptx: prmt.b32.<mode> $d, $a, $b, $selector
    isa: 9.7.10.7
    doc: <mode.doc>
    operands: {d: out b32, a: b32, b: b32, selector: b32}
    axes: {mode: ["", f4e, b4e, rc8, ecl, ecr, rc16]}

search:
  words:
    prmt: [permute, byte permute, shuffle bytes, select bytes, byte swap, swap bytes, bswap, endianness,
      rearrange bytes, reorder bytes, extract byte, interleave bytes]
  intrinsics:
    __byte_perm: prmt.b32
