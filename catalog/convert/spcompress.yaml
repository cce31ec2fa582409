# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: spcompress
doc: Converting registers between dense vectors and structured sparse ones with their indices.
omits: >-
  Repeat counts whose indices fill only part of a register, and all but the smallest other count for patterns besides 2:4.

tables:
  pattern:
    "1:2": {kept: 1, of: 2}
    "1:4": {kept: 1, of: 4}
    "1:8": {kept: 1, of: 8}
    "1:16": {kept: 1, of: 16}
    "2:4": {kept: 2, of: 4}
    "2:8": {kept: 2, of: 8}
    "2:16": {kept: 2, of: 16}
    "4:8": {kept: 4, of: 8}
    "4:16": {kept: 4, of: 16}

entries:
  - ptx: spcompress.b<element>.b<index>.sp::2:4.x<num> $indices, $values, $dense, $descriptor
    isa: 9.7.10.30
    doc: >-
      Keeps two of every four elements of `dense`, and returns their indices and values.
      Bits 0 and 1 of `descriptor` choose which: 0 the largest, 1 the largest magnitudes, 2 the smallest, 3 the smallest magnitudes.
      Bits 2 to 4 give the type, which must have the named width: 0 f16 or u8, 1 bf16 or s8, 2 e5m2, 3 e4m3, 4 e3m2, 5 e2m3.
      The other bits must be zero. NaNs are kept first, and ties may go either way.
    operands:
      indices: out b32 x <num * index / element>
      values: out b32 x <num>
      dense: b32 x <2 * num>
      descriptor: b32
    effects: pure
    variants:
      - {element: 8, index: 4, num: [2, 4, 8, 16, 32, 64]}
      - {element: 8, index: 2, num: [4, 8, 16, 32, 64]}
      - {element: 16, index: 4, num: [4, 8, 16, 32, 64]}
      - {element: 16, index: 2, num: [8, 16, 32, 64]}

  - ptx: spdecompress.b<element>.b<index>.sp::<pattern>.x<num> $dense, $indices, $values
    isa: 9.7.10.31
    doc: >-
      Spreads each group of `values` to the places that `indices` names, with zeros between.
      The pattern m:n turns m elements into n, and every index must be below n.
    operands:
      dense: out b32 x <pattern.of * element * num / 32>
      indices: b32 x <pattern.kept * index * num / 32>
      values: b32 x <pattern.kept * element * num / 32>
    effects: pure
    variants:
      - {element: [8, 16], index: 2, pattern: "2:4", num: [8, 16, 32, 64]}
      - {element: [8, 16], index: 4, pattern: "2:4", num: [4, 8, 16, 32, 64]}
      - {element: [8, 16], index: 2, pattern: ["1:2", "1:4"], num: 16}
      - {element: [8, 16], index: 4, pattern: ["1:2", "1:4", "1:8", "1:16"], num: 8}
      - {element: [8, 16], index: 4, pattern: ["2:8", "2:16"], num: 4}
      - {element: 8, index: 4, pattern: ["4:8", "4:16"], num: 2}
