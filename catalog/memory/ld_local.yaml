# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_local
doc: Loads from a thread's local memory.
isa: 9.7.10.8
equivalents: {weak: "", u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
    s8: {reg: s32, bytes: 1}
    s16: {reg: s32, bytes: 2}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v2.b64: {reg: b64 x 2, bytes: 16}

entries:
  - ptx: ld.local.<width> $value, [$addr]
    doc: >-
      Loads from this thread's local memory. `addr` must be aligned to the whole access. `s8` and `s16` extend the
      sign to 32 bits.
    operands:
      value: out <width.reg>
      addr: const local align <width.bytes>
    effects: read
    variants:
      - {width: [b8, b16, b32, b64, b128, s8, s16, v2.b32, v4.b32, v2.b64]}
