# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_volatile
doc: Loads that are never merged or dropped, for polling and for memory-mapped devices.
isa: 9.7.10.8
omits: Volatile loads of byte vectors and signed types, and most widths with a prefetch size.
equivalents: {shared::cta: shared, u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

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
  - ptx: ld.volatile.<space>.<prefetch>.<width> $value, [$addr]
    doc: >-
      Loads afresh every time, like a relaxed load at system scope. It orders no other access: to read data behind a
      flag, use an acquire load. `addr` must be aligned to the whole access, and a vector is atomic only element by
      element.
    operands:
      value: out <width.reg>
      addr: const <space.kind> align <width.bytes>
    effects: read
    variants:
      - {space: [global, shared, ""], prefetch: "", width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v2.b64]}
      - {space: global, prefetch: "", width: [v8.b32, v4.b64]}
      - {space: [global, ""], prefetch: "", width: [v2.b16, v4.b16]}
      - {space: shared::cluster, prefetch: "", width: [b32, b64, v2.b32, v4.b32]}
      - {space: local, prefetch: "", width: [b32, b64]}
      - {space: global, prefetch: [L2::128B, L2::256B], width: v4.b32}

  - ptx: ld.mmio.<order>.sys.<space>.<width> $value, [$addr]
    doc: >-
      Reads a memory-mapped device register, exactly once. `addr` must lie in global memory and be aligned to the
      access. No clobber protects `__restrict__` data: a read through such a pointer after an acquire can become
      `ld.global.nc` and return stale data.
    operands:
      value: out <width.reg>
      addr: const <space.kind> align <width.bytes>
    effects: read_write
    variants:
      - {order: [relaxed, acquire], space: global, width: [b8, b16, b32, b64, b128]}
      - {order: relaxed, space: "", width: [b32, b64]}
