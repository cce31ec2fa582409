# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: prmt
doc: Byte permutations of a pair of registers.
isa: 9.7.10.7

entries:
  - ptx: prmt.b32 $d, $a, $b, $selector
    doc: >-
      Builds a word from any four of the eight bytes of `a` (0 to 3) and `b` (4 to 7).
      Nibble i of `selector` names the source of byte i, so 0x3210 gives `a`. Adding 8 to a nibble
      fills the byte with the top bit of its source instead.
    operands: &operands {d: out b32, a: b32, b: b32, selector: b32}
    effects: pure

  - ptx: prmt.b32.<mode> $d, $a, $b, $selector
    doc: >-
      Four consecutive bytes of `a` (0 to 3) and `b` (4 to 7), as for an unaligned read.
      With s the low two bits of `selector`, byte i of the result is byte s + i for `.f4e`, and byte s - i modulo 8 for `.b4e`.
    operands: *operands
    effects: pure
    variants:
      - {mode: [f4e, b4e]}

  - ptx: prmt.b32.<mode> $d, $a, $b, $selector
    doc: >-
      Repeats one byte (`.rc8`) or one half (`.rc16`) of `a` across the word.
      The low two bits of `selector` name the byte, and its lowest bit names the half. `b` is not used.
    operands: *operands
    effects: pure
    variants:
      - {mode: [rc8, rc16]}

  - ptx: prmt.b32.<mode> $d, $a, $b, $selector
    doc: >-
      Copies one byte of `a` over the bytes below it (`.ecl`) or above it (`.ecr`).
      The low two bits of `selector` name the byte. `b` is not used.
    operands: *operands
    effects: pure
    variants:
      - {mode: [ecl, ecr]}
