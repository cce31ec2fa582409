# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tensormap_ext
doc: The tensor map fields and values that came after Hopper. Edits need the same fences as those of `tensormap`.
isa: 9.7.10.29
equivalents: {shared: shared::cta}

tables:
  space:
    global: {kind: global}
    shared::cta: {kind: shared}
    "": {kind: generic}

entries:
  - ptx: tensormap.replace.tile.elemtype.<space>.b1024.b32 [$tensor_map], $element
    suffix: sub_byte
    doc: >-
      Sets a tensor map's element type to one of 4 or 6 bits. They are b4x16 (13), b4x16_p64 (14), and b6x16_p32 or
      b6p2x16 (15). Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, element: imm 13..15}
    effects: read_write
    variants: &spaces
      - {space: [global, shared::cta, ""]}

  - ptx: tensormap.replace.tile.swizzle_mode.<space>.b1024.b32 [$tensor_map], 4
    suffix: 96B
    doc: Sets a tensor map's swizzle to 96 bytes. Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64}
    effects: read_write
    variants: *spaces

  - ptx: tensormap.replace.tile.swizzle_atomicity.<space>.b1024.b32 [$tensor_map], $unit
    doc: >-
      Sets the size of the pieces that a tensor map's swizzle moves. They are 16 bytes (0), 32 (1), 32 with their
      8-byte parts flipped (2) or 64 (3). Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, unit: imm 0..3}
    effects: read_write
    variants: *spaces

  - ptx: tensormap.replace.tile.global_address.<alloc>.<space>.b1024.b64 [$tensor_map], $address
    doc: >-
      Points a tensor map at another tensor, and sets or keeps its allocation size class. `address` is aligned to
      16 bytes. Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64, address: const global align 16}
    effects: read_write
    variants:
      - {alloc: [alloc_small, alloc_large, alloc_same], space: [global, shared::cta, ""]}

  - ptx: tensormap.replace.tile.<alloc>.<space>.b1024 [$tensor_map]
    doc: Sets the size class of the allocation that holds a map's tensor. Tensor map fences must follow.
    operands: {tensor_map: <space.kind> align 64}
    effects: read_write
    variants:
      - {alloc: [alloc_small, alloc_large], space: [global, shared::cta, ""]}

  - ptx: tensormap.query.alloc_class_large.<space>.b1024 $large, [$tensor_map]
    doc: Tells whether a tensor map's allocation size class is the large one.
    operands: {large: out pred, tensor_map: const <space.kind> align 64}
    effects: read
    omits: The query in `shared::cta`, where ptxas 13.5 refuses a 32-bit address. The generic form reaches it.
    variants:
      - {space: [global, ""]}
