# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: st_shared
doc: Stores to the shared memory of this block, or of another in its cluster.
isa: 9.7.10.11
omits: >-
  Ordered stores to shared memory at scopes beyond the cluster, which no other thread can reach, and at the rarer
  widths.
equivalents:
  {weak: "", shared::cta: shared, s8: b8, s16: b16, u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
    v2.b8: {reg: b8 x 2, bytes: 2}
    v4.b8: {reg: b8 x 4, bytes: 4}
    v2.b16: {reg: b16 x 2, bytes: 4}
    v4.b16: {reg: b16 x 4, bytes: 8}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v2.b64: {reg: b64 x 2, bytes: 16}
  space:
    shared: {kind: shared}
    shared::cluster: {kind: cluster}

entries:
  - ptx: st.shared.<width> [$addr], $value
    doc: Stores to this block's shared memory, with no ordering. `addr` must be aligned to the whole access.
    operands:
      addr: shared align <width.bytes>
      value: <width.reg>
    effects: write
    variants:
      - {width: [b8, b16, b32, b64, b128, v2.b8, v4.b8, v2.b16, v4.b16, v2.b32, v4.b32, v2.b64]}
    guarded:
      - {width: [b16, b32, b64, v2.b32, v4.b32]}

  - ptx: st.shared::cluster.<width> [$addr], $value
    doc: >-
      Stores to the shared memory of any block in the cluster, with no ordering. `addr`, usually from `mapa`, must be
      aligned to the whole access, and its block must have started and not yet exited.
    operands:
      addr: cluster align <width.bytes>
      value: <width.reg>
    effects: write
    variants:
      - {width: [b8, b16, b32, b64, b128, v2.b16, v4.b16, v2.b32, v4.b32, v2.b64]}
    guarded:
      - {width: [b32, v4.b32]}

  - ptx: st.<order>.<scope>.<space>.<width> [$addr], $value
    doc: >-
      Stores to shared memory that other threads in the scope may be reading. `relaxed` orders nothing else; `release`
      publishes this thread's earlier accesses to whoever acquires the value. `addr` must be aligned to the whole
      access, and a vector is atomic only element by element.
    operands:
      addr: <space.kind> align <width.bytes>
      value: <width.reg>
    effects: write
    variants:
      - {order: [relaxed, release], scope: cta, space: shared, width: [b8, b16, b32, b64, v2.b32, v4.b32, v2.b64]}
      - {order: [relaxed, release], scope: cluster, space: [shared, shared::cluster], width: [b32, b64]}
