# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ldu
doc: Loads of read-only data that a whole warp takes from one address.
isa: 9.7.10.10
omits: >-
  Narrow vectors, the signed types, and the rarer widths through a generic address.
equivalents: {u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v2.b64: {reg: b64 x 2, bytes: 16}
  space:
    "": {kind: generic}
    global: {kind: global}

entries:
  - ptx: ldu.<space>.<width> $value, [$addr]
    doc: >-
      Loads read-only global data from an address that is the same across the warp. Nothing may write the data while
      the kernel runs, and `addr` must be aligned to the whole access.
    operands:
      value: out <width.reg>
      addr: const <space.kind> align <width.bytes>
    effects: read
    variants:
      - {space: global, width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v2.b64]}
      - {space: "", width: [b32, b64, v4.b32]}
