# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: st_volatile
doc: Stores that are never merged or dropped, for flags and for memory-mapped devices.
isa: 9.7.10.11
omits: Volatile stores of byte vectors.
equivalents:
  {shared::cta: shared, s8: b8, s16: b16, u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
    v2.b16: {reg: b16 x 2, bytes: 4}
    v4.b16: {reg: b16 x 4, bytes: 8}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v8.b32: {reg: b32 x 8, bytes: 32}
    v2.b64: {reg: b64 x 2, bytes: 16}
    v4.b64: {reg: b64 x 4, bytes: 32}
  space:
    "": {kind: generic}
    global: {kind: global}
    shared: {kind: shared}
    shared::cluster: {kind: cluster}
    local: {kind: local}

entries:
  - ptx: st.volatile.<space>.<width> [$addr], $value
    doc: >-
      Stores every time, like a relaxed store at system scope. It orders no other access: to publish data behind a
      flag, use a release store. `addr` must be aligned to the whole access, and a vector is atomic only element by
      element.
    operands:
      addr: <space.kind> align <width.bytes>
      value: <width.reg>
    effects: write
    variants:
      - {space: [global, shared, ""], width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v2.b64]}
      - {space: global, width: [v8.b32, v4.b64]}
      - {space: [global, ""], width: [v2.b16, v4.b16]}
      - {space: shared::cluster, width: [b32, b64, v2.b32, v4.b32]}
      - {space: local, width: [b32, b64]}

  - ptx: st.mmio.<order>.sys.<space>.<width> [$addr], $value
    doc: >-
      Writes a memory-mapped device register, exactly once. `addr` must lie in global memory and be aligned to the
      access. `release` also orders this thread's earlier accesses before the write.
    operands:
      addr: <space.kind> align <width.bytes>
      value: <width.reg>
    effects: write
    variants:
      - {order: [relaxed, release], space: global, width: [b8, b16, b32, b64, b128]}
      - {order: relaxed, space: "", width: [b32, b64]}
